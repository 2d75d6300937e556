### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Oyun gecesi: <b>kapalı</b>
    Her hafta burada kendiliğimden bir oyun açabilirim.
plan-night =
    { $mode ->
        [party] 🎉 Her hafta parti: <b>{ $day }, { $time }</b>
       *[live] 🎉 Her hafta canlı oyun: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Oyun gecesi
ask-night-mode =
    🎉 <b>Ne açayım?</b>
    Parti kendiliğinden başlar, herkese yer vardır. Canlı oyun tek masalık bir lobi açar.
button-night-of =
    { $mode ->
        [party] Parti
       *[live] Canlı oyun
    }
ask-weekday = 🗓 Hangi gün?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Oyun gecesi!</b> Herkes için parti: tahta çıkınca dokunmanız yeter.
       *[live] 🎉 <b>Oyun gecesi!</b> Canlı oyun: gelin, yerinizi alın.
    }
night-called-off = Duyurduğum oyun gecesi iptal edildi.
night-did-not-open = Bu oyun gecesini açamadım.
night-missed = Vakti geldiğinde burada değildim, kusura bakmayın.
night-already-playing = Burada zaten bir oyun var, onun tadını çıkarın!

## The offer after a good game

button-night-weekly = 🗓 Her hafta bu saatte oynayalım
night-needs-an-admin = Oyun gecesini yalnızca yöneticiler ayarlayabilir. Bir yöneticiden buna dokunmasını ya da /settings göndermesini iste.
night-is-set = 🎉 Her hafta oyun gecesi var! Sıradaki: { $when }. Yöneticiler /settings ile değiştirebilir.
