### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Wieczór gier: <b>wyłączony</b>
    Mogę co tydzień otwierać tu grę.
plan-night =
    { $mode ->
        [party] 🎉 Impreza co tydzień: <b>{ $day }, { $time }</b>
       *[live] 🎉 Gra na żywo co tydzień: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Wieczór gier
ask-night-mode =
    🎉 <b>Co mam otwierać?</b>
    Impreza zaczyna się sama i mieści wszystkich. Gra na żywo otwiera zapisy do jednego stołu.
button-night-of =
    { $mode ->
        [party] Imprezę
       *[live] Grę na żywo
    }
ask-weekday = 🗓 W który dzień?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Wieczór gier!</b> Impreza dla wszystkich: wystarczy nacisnąć przycisk, gdy pojawi się plansza.
       *[live] 🎉 <b>Wieczór gier!</b> Gra na żywo: zajmijcie miejsca.
    }
night-called-off = Zapowiedziany wieczór gier jest odwołany.
night-did-not-open = Nie udało się otworzyć tego wieczoru gier.
night-missed = Nie było mnie o tej porze, przepraszam.
night-already-playing = Trwa tu już inna gra, więc bawcie się dobrze!

## The offer after a good game

button-night-weekly = 🗓 Grajmy co tydzień o tej porze
night-needs-an-admin = Wieczór gier może ustawić tylko administrator. Poproś, by nacisnął ten przycisk lub wysłał /settings.
night-is-set = 🎉 Wieczór gier jest co tydzień! Najbliższy: { $when }. Administrator może to zmienić w /settings.
