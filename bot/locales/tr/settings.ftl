### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Dil ve diğer ayarlar

## Settings

toast-saved = Kaydedildi.
admins-only = Grup ayarlarını yalnızca yöneticiler değiştirebilir.
group-settings =
    ⚙️ <b>Grup ayarları</b>
    Tahta <b>Küçük</b> (3×3), <b>Klasik</b> (4×4) ya da <b>Büyük</b> (5×5) olur.
    <b>Rahat</b>: süreler üç katına çıkar, çocuklar için.
    <b>Büyük masa</b>: sekiz kişiye kadar yer var.
    <b>Eşit sıra</b>: hedeften sonra oyun, herkes eşit sayıda çevirene kadar sürer.
    <b>Her bulana puan</b>: +2, ilk bulana +1 daha. Yavaş parmaklar da puan alır.

    Dil ve oyunları kimin açacağı hemen değişir. Gerisi sonraki /play, /party veya /longgame ile geçerli olur.
button-pace-normal = Normal tempo
button-pace-relaxed = Rahat
button-target = { $target } puan
button-seats = { $seats } kişilik
button-big-table = Büyük masa ({ $seats })
button-first-to-target = Hedefte biter
button-equal-turns = Eşit sıra
button-first-finder = İlk bulana puan
button-every-finder = Her bulana puan
button-anyone-opens = Herkes oyun açar
button-admins-open = Yalnız yöneticiler
own-settings =
    ⚙️ <b>Ayarların</b>
    Saat dilimi: <b>{ $zone }</b>
    Sessiz saatler: <b>{ $quiet }</b>

    Sessiz saatlerde mesajlarım sessiz gelir, hatırlatmayı da bu saatler başlamadan gönderirim.
quiet-none = yok
button-zone = Saat dilimi
button-quiet = Sessiz saatler
button-no-quiet = Yok
button-language-auto = Telegram ile aynı
ask-region = 🌍 Neredesin?
region =
    { $region ->
        [europe] Avrupa
        [americas] Amerika
        [asia] Asya
        [africa] Afrika
       *[oceania] Avustralya ve Pasifik
    }
ask-city = 🕰 Bu şehirlerden hangisinin saati seninkiyle aynı? Hiçbiri değilse yakınındaki büyük bir şehri yaz: <code>/settings Ankara</code>
unknown-zone = “{ $zone }” için bir saat dilimi bilmiyorum. Büyük bir şehir, bir ülke ya da /settings menüsündeki düğmeleri dene.
ask-quiet-from = 🌙 Sessiz saatlerin kaçta başlasın?
ask-quiet-until = ☀️ Peki kaçta bitsin?

## Choosing a language

ask-language =
    🌐 <b>Hangi dilde konuşayım?</b>
    İngilizce dışındakiler makine çevirisidir.

## A group's settings

button-plans = 🗓 Oyun geceleri
plans =
    🗓 <b>Oyun geceleri</b>
    Saat dilimi: <b>{ $zone }</b>
