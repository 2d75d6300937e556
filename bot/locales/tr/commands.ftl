### Machine-made translation from English, which no native speaker has checked yet.
###
### Commands, their replies and the settings.

## The command menus

command-start = Antrenman yap ya da beni bir gruba ekle
command-play = Canlı oyun başlat, yaklaşık beş dakika
command-longgame = Günlere yayılan bir oyun başlat
command-board = Oyunu yeniden göster
command-pause = Canlı oyuna mola ver
command-leave = Oyundan ayrıl
command-kick = Bir oyuncuyu oyundan çıkar
command-stop = Oyunu bitir
command-top = Sıralama
command-me = İstatistiklerin ve başarımların
command-games = Oyunların ve bekleyen sıraların
command-settings = Dil ve diğer ayarlar
command-rules = Nasıl oynanır
command-help = Neler yapabilirim
command-privacy = Hakkında neler saklanıyor
command-forgetme = Verilerini sil

## Guides

welcome =
    🍪 <b>Cookieflip oyununa hoş geldin!</b>
    Bir oyuncu gizlice bir kurabiye çevirir. Diğerleri onu bulmak için yarışır, sonra orada önceden ne olduğunu oylar.

    Burada bilgisayara karşı veya günün bulmacasında dene. Ya da beni bir gruba ekleyip orada /play, /party veya /longgame yaz.
button-practise = Antrenman yap
button-add-to-group = Gruba ekle
button-private = Özel sohbeti aç
greeting =
    🍪 <b>Merhaba! Ben Cookieflip,</b> çevrilen tek kurabiyeyi bulmaya çalıştığınız bir hafıza oyunuyum.

    /play@{ $bot } birkaç kişilik, beş dakikalık bir oyun başlatır. /party@{ $bot } bütün grup içindir, /longgame@{ $bot } ise günlere yayılır. /rules@{ $bot } nasıl oynandığını gösterir. Yönetici yetkisine ihtiyacım yok.
help-group =
    🍪 <b>Cookieflip</b>
    /play canlı oyun başlatır, yaklaşık beş dakika
    /party bütün grubun birlikte oynadığı bir oyun başlatır
    /longgame günlere yayılan bir oyun başlatır
    /daily günün bulmacasını ve sıralamanızı gönderir
    /board oyunu yeniden gösterir
    /pause canlı oyuna tur arasında mola verir
    /leave ile oyundan ayrılırsın, /kick bir oyuncuyu çıkarır
    /stop oyunu bitirir (yönetici ya da oyuncuların çoğu isterse)
    /top sıralamayı, /me istatistiklerini gösterir
    /settings dili, tempoyu ve ev kurallarını ayarlar (yöneticiler için)
    /rules oyunu anlatır
    /privacy nelerin saklandığını söyler

    Bir komutu kaçırırsam sonuna adımı ekle: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> gruplarda oynanır: beni bir gruba ekle ve orada /play, /party veya /longgame yaz. Bu sohbette kart çevirir, oy verir ve uzun oyunlardaki sıranı oynarsın.

    /daily günün bulmacasını, /play antrenmanı açar
    /games oyunlarını listeler, bekleyen sıranı açar
    /leave ile bir oyundan ayrılırsın
    /me istatistiklerini, /top gruplarının sıralamalarını gösterir
    /settings dilini, saat dilimini ve sessiz saatlerini ayarlar
    /rules oyunu anlatır
    /privacy nelerin saklandığını söyler, /forgetme bunları siler
rules =
    🍪 <b>Nasıl oynanır?</b>
    16 kartın her birinin iki yüzünde de birer kurabiye var. Herkes 2 puanla başlar.

    <b>1. Çevir.</b> Tahta örtülür, bir oyuncu gizlice bir kart çevirir.
    <b>2. Göster.</b> Diğerleri değişen karta dokunmak için yarışır. Doğru <b>+2</b>, yanlış <b>−1</b>, Pas 0. Bir kartı yalnızca ona ilk dokunan alır.
    <b>3. Oy ver.</b> Sonra orada önceden hangi kurabiyenin olduğunu gizlice oylarlar. Şekil <b>+1</b>, renk <b>+1</b>.

    Çeviren puan almaz, çevirme sırası sonraki oyuncuya geçer. Biri { $target } puana ulaşınca en yüksek puan kazanır. Puanlar sıfırın altına inmez.

    <i>Piotr Siłka tarafından tasarlanan ve Egmont Polska tarafından yayımlanan bir kutu oyununun resmî olmayan uyarlamasıdır.</i>
not-understood = Bunu anlamadım. Neler yapabildiğimi görmek için /help yaz.
in-private = Bu komut özel sohbetimde çalışır.
in-a-group = Bu komut gruplarda çalışır.
not-allowed = Bu bot özeldir. Sahibi bu sohbete şu kimlikle izin verebilir: { $chat }.
needs-photo-rights = 🖼 Burada fotoğraf gönderme iznim yok, tahta da bir fotoğraf. Bir yöneticiden izin vermesini isteyin, oyun devam etsin.

## Games

already-on = Burada zaten bir oyun var.
already-on-join = Burada zaten bir oyun var. Masada yer var: tur arasında Katıl düğmesine bas.
board-is-in-use = Yukarıda bir tur oynanıyor. Cevapla birlikte tahtayı aşağı getireceğim.
admins-open = Bu grupta oyunları yalnızca yöneticiler açar. Birinden rica et!
refusal-no-room = Fırınlarım dolu! Lütfen birkaç dakika sonra tekrar dene.
no-game = Burada öyle bir oyun yok. Başlatmak için /play yaz.
nothing-to-leave = Burada ayrılabileceğin bir oyun yok.
needs-own-name = Anonim yazdığın sürece kim olduğunu bilemem.
which-game =
    { $command ->
        [board] Hangi oyunu göstereyim?
        [leave] Hangi oyundan ayrılmak istiyorsun?
       *[stop] Hangi oyunu bitirmek istiyorsun?
    }
button-which-game =
    { $mode ->
        [live] Canlı oyun
        [party] Parti
        [daily] Günün bulmacası
       *[long] Uzun oyun
    }
player-left = 👋 { $name } oyundan ayrıldı.
you-left = 👋 <b>{ $group }</b> sohbetindeki oyundan ayrıldın.
may-not-stop = Oyunu yalnızca bir yönetici ya da oyuncuların çoğu bitirebilir.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } oyunu bitirmek istiyor. Bir oyuncu daha ya da bir yönetici /stop yazmalı.
       *[other] 🛑 { $name } oyunu bitirmek istiyor. { $missing } oyuncu daha ya da bir yönetici /stop yazmalı.
    }
will-pause = ⏸ { $name } mola istiyor. Mola bu tur bitince başlayacak.
will-not-pause = ▶️ { $name } molayı iptal etti.
kick-whom = 🚪 Oyundan kimi çıkarayım? Bir yöneticinin ya da diğer oyuncuların çoğunun onayı gerekir.
nobody-to-kick = Çıkarılacak başka kimse yok.
may-not-kick = Birini yalnızca bir yönetici ya da oyundaki oyuncular çıkarabilir.
kick-requested =
    { $missing ->
        [one] 🚪 { $name }, { $target } oyundan çıkarılsın istiyor. Bir oyuncu daha ya da bir yönetici onaylamalı.
       *[other] 🚪 { $name }, { $target } oyundan çıkarılsın istiyor. { $missing } oyuncu daha ya da bir yönetici onaylamalı.
    }
button-agree-to-kick = Onaylıyorum
kicked =
    { $admin ->
        [1] 🚪 { $name } bir yöneticinin kararıyla oyundan çıkarıldı. Oyun onun için sayılmıyor.
       *[other] 🚪 { $name } diğer oyuncuların kararıyla oyundan çıkarıldı. Oyun onun için sayılmıyor.
    }
games-heading = 🍪 <b>Oyunların</b>
games-none = Şu an hiçbir oyunda değilsin. Bir grupta /play veya /longgame yaz ya da burada antrenman yap.
games-line = <b>{ $group }</b> · { $game }
games-in-lobby = Başlamayı bekliyor.
games-your-turn = ▶️ <b>Sıra sende!</b> Bitiş: { $when }
games-away = 💤 Uzaktasın. Dönmek için oyunu aç.
games-not-your-turn = { $round }. tur.
games-more = …ve { $count } oyun daha.
all-set = ✅ Her şey hazır: sıran gelince buraya yazacağım. Şimdi <b>{ $group }</b> sohbetine dön.
nothing-to-do = Şu an burada yapman gereken bir şey yok. Oyun <b>{ $group }</b> sohbetinde sürüyor.
not-your-game = O oyun bitti ya da sen o oyunda değilsin. Oyunların için /games yaz.
stopwatch-running = ⏱ Kronometren işliyor! Yeni tahta yukarıda.

## Settings

toast-saved = Kaydedildi.
admins-only = Grup ayarlarını yalnızca yöneticiler değiştirebilir.
rank-unknown = Burada kimin yönetici olduğunu kontrol edemedim. Lütfen tekrar dene.
group-settings =
    ⚙️ <b>Grup ayarları</b>
    <b>Rahat</b>: süreler üç katına çıkar, çocuklar için.
    <b>Büyük masa</b>: sekiz kişiye kadar yer var.
    <b>Eşit sıra</b>: hedeften sonra oyun, herkes eşit sayıda çevirene kadar sürer.
    <b>Her bulana puan</b>: +2, ilk bulana +1 daha. Yavaş parmaklar da puan alır.

    Dil ve oyunları kimin açacağı hemen değişir. Gerisi sonraki /play veya /longgame ile geçerli olur.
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
button-settings-back = ‹ Geri
ask-region = 🌍 Neredesin?
region =
    { $region ->
        [europe] Avrupa
        [americas] Amerika
        [asia] Asya
        [africa] Afrika
       *[oceania] Avustralya ve Pasifik
    }
ask-city = 🕰 Hangisinin saati seninkiyle aynı? Başka bir saat dilimi için adını yaz: <code>/settings America/Boise</code>
unknown-zone = “{ $zone }” diye bir saat dilimi bilmiyorum. Europe/Istanbul gibi bir ad ya da /settings menüsündeki düğmeleri dene.
ask-quiet-from = 🌙 Sessiz saatlerin kaçta başlasın?
ask-quiet-until = ☀️ Peki kaçta bitsin?

## Privacy

privacy =
    🔒 <b>Neleri saklıyorum?</b>
    • Oynarsan ya da bana yazarsan: Telegram kimliğin, adın, dilin ve ayarların (örneğin bir grubun sonraki oyunundan haberdar olma isteğin).
    • Oyunların: her çevirme, kart gösterme süresi ve oy; bunlardan doğan puanlar, reytingler ve başarımlar.
    • Günlük bulmacaların; oynadığın ya da bulmaca açtığın her grubun sıralamasına girer.
    • Gruplar için: kimliği, adı ve ayarları.
    • İşleyene kadar her komut ve dokunuş. İşleyemediklerim iki gün saklanır.

    Gruptaki konuşmaların hiçbirini saklamam. Bu botu çalıştıran kişi veritabanını okuyabilir.

    /forgetme verilerini siler.
forget-ask =
    ⚠️ <b>Cookieflip verilerin silinsin mi?</b>
    Oyunlarından ayrılırsın; bütün gruplardaki reytinglerin, başarımların ve ayarların silinir. Başkalarının oyunlarında senin yerinde adsız bir oyuncu kalır. Sohbetlere gönderilmiş mesajlar yerinde durur. Bu işlem geri alınamaz.
button-erase = Evet, sil
button-cancel = Vazgeç
not-your-menu = Bu soru başkasına soruldu.
forget-done = 🧹 Tamam. Artık kim olduğunu bilmiyorum.
forget-cancelled = Hiçbir şey silinmedi.
