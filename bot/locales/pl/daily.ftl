### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = Zagadka dnia, około dwóch minut
daily-title = Zagadka dnia
daily-label = zagadka dnia { $tag }
button-daily = Rozwiąż zagadkę dnia
daily-heading = 🧩 <b>Zagadka dnia nr { $number }</b> · { $day }
daily-days =
    { $count ->
        [one] 1 dzień
        [few] { $count } dni
       *[many] { $count } dni
    }

## Zaproszenie

daily-about = Pięć razy po kryjomu odwracam ciastko. Znajdź je i zgadnij, co było tam wcześniej. To około dwóch minut, a podejście jest tylko jedno.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Ukończ ją, aby zacząć serię.
       *[other] 🔥 Twoja seria: <b>{ daily-days }</b>. Ukończ zagadkę, aby ją przedłużyć!
    }
daily-is-on = Masz rozpoczętą zagadkę. Najpierw ją dokończ.
daily-once = Tę zagadkę masz już za sobą.
daily-used = 🧩 Zagadkę nr { $number } przerwano przed końcem, a podejście jest jedno na dzień.
daily-set-aside = ⚠️ Coś poszło nie tak po mojej stronie, więc zagadkę nr { $number } odłożono. Przepraszam!

## Rundy

daily-study =
    👀 <b>Zagadka nr { $number }: przyjrzyj się planszy.</b> Zapamiętaj, gdzie leży które ciastko: po kryjomu odwrócę jedno z nich. Rund jest pięć, a podejście jedno na dzień.
    Już pamiętasz? Naciśnij <b>Gotowe</b>. Zaczynamy najpóźniej { $when }.
daily-waiting =
    ⏸ <b>Zagadka nr { $number } czeka na ciebie.</b>
    Przed tobą runda { $round } z { $rounds }, twój wynik: <b>{ $score }</b>. Naciśnij <b>{ button-im-back }</b>, aby grać dalej.
daily-lapsed = 🧩 Zagadki nr { $number } nie dokończono, a jej dzień już minął. Dzisiejsza jest pod /daily.
daily-stopped = 🛑 Zagadkę nr { $number } przerwano, więc się nie liczy. /daily powie, kiedy będzie następna.
daily-not-used = 🛑 Przerwano przed pierwszym odwróceniem, więc podejście nie przepadło. /daily zaczyna od nowa.

## Wynik

daily-score = <b>{ $score } na { $best }</b>, w { $time }
daily-miss-time = <i>Pudło lub pas liczy się jako { $seconds } s.</i>
daily-streak = 🔥 Seria: <b>{ daily-days }</b>
daily-next = Następna zagadka: { $when }
daily-next-is-here = Nowa zagadka już czeka: /daily
daily-share = Cookieflip, zagadka nr { $number }: { $score }/{ $best }
picture-daily = Zagadka dnia nr { $number }
figure-time = Czas
figure-daily-streak = Seria
figure-place = Obecne miejsce
daily-place-figure = { $place } z { $count }

## Karta w grupie

daily-card = Pięć rund, dwie minuty, po jednym podejściu w czacie prywatnym ze mną. Kto z was będzie najbliżej { $best } punktów?
daily-nobody-yet = Tu pojawi się tabela. Zagrajcie, aby się w niej znaleźć!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …i jeszcze { $count }.
daily-card-moved = 🧩 Zagadkę dnia wysłano ponownie.

## /top i /me

button-daily-board = Zagadka
daily-week = Ten tydzień
daily-board = { $span } · zagadka dnia
daily-board-empty = Nikt jeszcze nie rozwiązał zagadki. Kto pierwszy? /daily
daily-board-rules = <i>Wyniki z kolejnych dni się sumują. Remis rozstrzyga krótszy czas.</i>
figure-days = Dni
figure-average = Średnia
figure-best-streak = Rekord serii
figure-puzzles = Zagadki
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>Na obrazku ostatnia zagadka.</i>

## A group's settings

plan-no-card =
    🧩 Zagadka dnia: <b>wyłączona</b>
    Mogę ją tu codziennie wstawiać, z waszą tabelą.
plan-card = 🧩 Zagadka codziennie: <b>{ $time }</b>
button-card = 🧩 Zagadka dnia

## A person's settings

button-nudge = 🔔 Przypomnienie
ask-nudge =
    🔔 <b>O której przypominać o zagadce dnia?</b>
    Raz dziennie i tylko wtedy, gdy jeszcze na ciebie czeka.
    Strefa czasowa: { $zone }
plan-nudge = 🔔 Codzienne przypomnienie: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 Dzisiejsza zagadka czeka. To tylko dwie minuty.
       *[other] 🔔 Dzisiejsza zagadka czeka. Twoja seria: 🔥 { $streak }
    }
crowning-daily = 👑 Korona zagadek: <b>{ $names }</b>!
rules-daily = Grasz pięć rund w pojedynkę, od 0 punktów. Przy remisie wygrywa krótszy czas.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 Przypominaj mi
daily-will-remind = 🔔 Przypomnę codziennie o { $time } ({ $place }), jeśli zagadka wciąż będzie czekać. W /settings zmienisz godzinę lub to wyłączysz.
picture-fortnight = Ostatnie dwa tygodnie
daily-score-untimed = <b>{ $score } na { $best }</b>
daily-unranked = 🔊 <i>Z planszą opisaną słowami jest więcej czasu, więc takie wyniki są podane osobno, bez miejsca i korony. Liczą się do serii.</i>
achievement-puzzle-perfect = Zagadka bez błędu
achievement-puzzle-perfect-how = zdobądź 20 na 20 w zagadce dnia.
achievement-puzzle-week = Pełny tydzień
achievement-puzzle-week-how = ukończ zagadkę dnia przez siedem dni z rzędu.
achievement-puzzle-regular = Pasja do zagadek
achievement-puzzle-regular-how = ukończ 30 zagadek dnia.
