### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 Oyun geceleri
plans =
    🗓 <b>Oyun geceleri</b>
    Saat dilimi: <b>{ $zone }</b>
plan-no-night =
    🎉 Oyun gecesi: <b>kapalı</b>
    Her hafta burada kendiliğimden bir oyun açabilirim.
plan-night =
    { $mode ->
        [party] 🎉 Her hafta parti: <b>{ $day }, { $time }</b>
       *[live] 🎉 Her hafta canlı oyun: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Günün bulmacası: <b>kapalı</b>
    Her gün sıralamanızla birlikte buraya gönderebilirim.
plan-card = 🧩 Her gün bulmaca: <b>{ $time }</b>
plan-next = Sonraki: { $when }
button-night = 🎉 Oyun gecesi
button-card = 🧩 Bulmaca
button-turn-off = Kapat
button-announce-champion = Ayın şampiyonunu duyur
ask-night-mode =
    🎉 <b>Ne açayım?</b>
    Parti kendiliğinden başlar, herkese yer vardır. Canlı oyun tek masalık bir lobi açar.
button-night-of =
    { $mode ->
        [party] Parti
       *[live] Canlı oyun
    }
ask-weekday = 🗓 Hangi gün?
ask-hour =
    🕗 <b>Saat kaçta?</b>
    Saat dilimi: { $zone }

## A person's settings

button-nudge = 🔔 Hatırlatma
ask-nudge =
    🔔 <b>Günün bulmacasını ne zaman hatırlatayım?</b>
    Günde bir kez, o da henüz oynamadıysan.
    Saat dilimi: { $zone }
plan-nudge = 🔔 Günlük hatırlatma: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Oyun gecesi!</b> Burada { $when } parti başlıyor. Herkes oynayabilir: tahta çıkınca dokunmanız yeter.
       *[live] 🎉 <b>Oyun gecesi!</b> Burada { $when } lobi açılıyor. Gelin, yerinizi alın.
    }
night-called-off = Duyurduğum oyun gecesi iptal edildi.
night-did-not-open = Bu oyun gecesini açamadım. { $why }
night-missed = Vakti geldiğinde burada değildim, kusura bakmayın.
night-already-playing = Burada zaten bir oyun var, onun tadını çıkarın!
nudge =
    { $streak ->
        [0] 🔔 Günün bulmacası seni bekliyor. İki dakika sürer.
       *[other] 🔔 Günün bulmacası seni bekliyor. Mevcut serin: 🔥 { $streak }
    }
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
