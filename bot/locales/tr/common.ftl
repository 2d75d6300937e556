### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>Cookieflip oyununa hoş geldin!</b>
    Çevrilen kurabiyeyi bul! Burada bir oyun seç ya da beni bir gruba ekle.
button-add-to-group = Gruba ekle
button-private = Özel sohbeti aç
button-cancel = Vazgeç
not-understood = Bunu anlamadım. Neler yapabildiğimi görmek için /help yaz.
in-private = Bu komut özel sohbetimde çalışır.
in-a-group = Bu komut gruplarda çalışır.
not-allowed = Bu bot özeldir. Botu çalıştıran kişi bu sohbete şu kimlikle izin verebilir: { $chat }.
needs-photo-rights = 🖼 Burada fotoğraf gönderme iznim yok, tahta da bir fotoğraf. Bir yöneticiden izin vermesini isteyin, oyun devam etsin.

## Games

already-on = Burada zaten bir oyun var.
admins-open = Bu grupta oyunları yalnızca yöneticiler açar. Birinden rica et!
needs-own-name = Anonim yazdığın sürece kim olduğunu bilemem.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ Kronometren işliyor! Yeni tahta yukarıda.

## Settings

rank-unknown = Burada kimin yönetici olduğunu kontrol edemedim. Lütfen tekrar dene.
button-settings-back = ‹ Geri

## A group's settings

plan-next = Sonraki: { $when }
button-turn-off = Kapat
ask-hour =
    🕗 <b>Saat kaçta?</b>
    Saat dilimi: { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] Oyun gecelerini kapat
        [nudge] Hatırlatmaları kapat
       *[champion] Şampiyon duyurusunu kapat
    }
toast-turned-off = Kapatıldı. /settings ile yeniden açabilirsin.
plan-given-up =
    { $kind ->
        [night] 💤 Son üç oyun gecesinde kimse oynamadı, ben de onları kapattım.
        [card] 💤 Burada bir haftadır kimse bulmacayı oynamadı, ben de göndermeyi bıraktım. /daily ile yine gelir.
       *[nudge] 💤 Son yedi hatırlatmam yanıtsız kaldı, ben de onları durdurdum. Bulmaca /daily ile yine gelir.
    }
button-turn-on = Yeniden aç
topic-is-shut = 📌 Yazdığım konu kapatılmış ya da silinmiş, artık buraya yazacağım.

## General

a-player = Bir oyuncu
former-player = Eski bir oyuncu

## /top

span =
    { $span ->
        [last_week] Geçen hafta
        [last_month] Geçen ay
        [month] Bu ay
        [all] Genel
       *[champions] Şampiyonlar
    }
top-board =
    { $mode ->
        [live] { $span } · canlı oyunlar
       *[long] { $span } · uzun oyunlar
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count = { $wins } galibiyet
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
top-players = { $count } oyuncu
top-empty = Bu sıralamada henüz kimse yok. Bir oyunu tamamla, ilk sen ol!

## Parties, in /top and /me

figure-best-score = En iyi skor

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Oyun
figure-wins = Galibiyet
figure-points = Puan

## Limits and trouble

trouble-set-aside = ⚠️ { $tag } oyununda benden kaynaklanan bir sorun çıktı, oyunu askıya aldım. Kimsenin suçu değil, süre de işlemiyor. Beni çalıştıran kişi sorunu giderirse oyunu geri getireceğim. Bu arada yeni bir oyun başlatılabilir.
trouble-resumed = ✅ { $tag } oyunu devam ediyor. Kimse süre kaybetmedi.
trouble-aside-toast = Benden kaynaklanan bir sorun çıktı. Sorun giderilene kadar bu oyun askıda. Yeni bir oyun başlatabilirsin.
trouble-taken-down = Bu oyun silindi.
trouble-stale-opening = /{ $command } gönderildiğinde burada değildim. Hâlâ oynamak istiyorsan yeniden gönder.

share-of-person =
    { $pool ->
        [lobby] { $most } açık lobiye katıldın, kişi başına sınır bu. Önce birini başlat ya da birinden ayrıl.
        [long] Katıldığın { $most } uzun oyun hâlâ sürüyor, kişi başına sınır bu. Biri bitince tekrar dene.
       *[live] Katıldığın { $most } canlı oyun hâlâ sürüyor, kişi başına sınır bu. Biri bitince tekrar dene.
    }
share-of-chat =
    { $pool ->
        [lobby] Bu grupta { $most } açık lobi var, grup başına sınır bu. Önce birini başlat ya da /stop ile kapat.
        [long] Bu grupta { $most } uzun oyun sürüyor, grup başına sınır bu. Biri bitince tekrar dene.
       *[live] Bu grupta { $most } canlı oyun sürüyor, grup başına sınır bu. Biri bitince tekrar dene.
    }
rules-start = Herkes 2 puanla başlar.
answered-in-private = 👀 Oyun sırasında, kartlar görünsün diye özelden yanıt veriyorum.
toast-between-rounds = Turlar arasında yanıt vereceğim.
no-answer-waiting = Seni bekleyen bir yanıt yok. Buraya /rules veya /help yazabilirsin.
button-in-full = Ayrıntılar
turn-in-line = Şu an çok fazla kişi tek başına oynuyor. Sıran yaklaşık { $minutes } dk sonra gelecek. O zaman tekrar dokun.
share-of-another = { $name } bu tür oyunlarda kişi başı sınıra ulaştı ({ $most }). Biri bitince ya da bu oyuncu olmadan başlat.
