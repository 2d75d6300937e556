### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time.

## A group's settings

button-plans = 🗓 Wieczory gier
plans =
    🗓 <b>Wieczory gier</b>
    Strefa czasowa: <b>{ $zone }</b>
plan-no-night =
    🎉 Wieczór gier: <b>wyłączony</b>
    Mogę co tydzień otwierać tu grę.
plan-night =
    { $mode ->
        [party] 🎉 Impreza co tydzień: <b>{ $day }, { $time }</b>
       *[live] 🎉 Gra na żywo co tydzień: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Zagadka dnia: <b>wyłączona</b>
    Mogę ją tu codziennie wstawiać, z waszym rankingiem.
plan-card = 🧩 Zagadka codziennie: <b>{ $time }</b>
plan-next = Następnym razem: { $when }
button-night = 🎉 Wieczór gier
button-card = 🧩 Zagadka dnia
button-turn-off = Wyłącz
button-announce-champion = Ogłaszaj mistrza miesiąca
ask-night-mode =
    🎉 <b>Co mam otwierać?</b>
    Impreza zaczyna się sama i mieści wszystkich. Gra na żywo otwiera zapisy do jednego stołu.
button-night-of =
    { $mode ->
        [party] Imprezę
       *[live] Grę na żywo
    }
ask-weekday = 🗓 W który dzień?
ask-hour =
    🕗 <b>O której?</b>
    Strefa czasowa: { $zone }

## A person's settings

button-nudge = 🔔 Przypomnienie
ask-nudge =
    🔔 <b>O której przypominać o zagadce dnia?</b>
    Raz dziennie i tylko wtedy, gdy jeszcze na ciebie czeka.
    Strefa czasowa: { $zone }
plan-nudge = 🔔 Codzienne przypomnienie: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Wieczór gier!</b> Impreza zacznie się tu { $when }. Grać może każdy: wystarczy nacisnąć przycisk, gdy pojawi się plansza.
       *[live] 🎉 <b>Wieczór gier!</b> Zapisy ruszą tu { $when }. Zajmijcie miejsca.
    }
night-called-off = Zapowiedziany wieczór gier jest odwołany.
night-did-not-open = Nie udało się otworzyć tego wieczoru gier. { $why }
night-missed = Nie było mnie o tej porze, przepraszam.
night-already-playing = Trwa tu już inna gra, więc bawcie się dobrze!
nudge =
    { $streak ->
        [0] 🔔 Dzisiejsza zagadka czeka. To tylko dwie minuty.
       *[other] 🔔 Dzisiejsza zagadka czeka. Twoja seria: 🔥 { $streak }
    }
button-no-more =
    { $kind ->
        [night] Wyłącz wieczory gier
        [nudge] Nie przypominaj
       *[champion] Nie ogłaszaj mistrzów
    }
toast-turned-off = Wyłączone. Włączysz to znowu w /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Na ostatnich trzech wieczorach gier nikt nie grał, więc je wyłączam.
        [card] 💤 Od tygodnia nikt tu nie rozwiązuje zagadki, więc przestaję ją wstawiać. Nadal jest pod /daily.
       *[nudge] 💤 Siedem ostatnich przypomnień zostało bez odpowiedzi, więc je wyłączam. Zagadka nadal jest pod /daily.
    }
button-turn-on = Włącz ponownie
