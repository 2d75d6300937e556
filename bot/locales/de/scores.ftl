### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Jemand
former-player = Ehemaliges Mitglied
no-record = Es gibt noch kein beendetes Spiel. Starte eins mit /play in einer Gruppe.

## /top

span =
    { $span ->
        [month] Monat
        [all] Gesamt
       *[champions] Champions
    }
button-mode =
    { $mode ->
        [live] Live
       *[long] Lang
    }
button-older = Frühere Monate
top-board =
    { $mode ->
        [live] { $span } · Live-Spiele
       *[long] { $span } · lange Spiele
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
champion-line = { $label }: 👑 { $name } · { win-count }
top-players =
    { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }
top-empty = Hier steht noch niemand. Spiel ein Spiel zu Ende und mach den Anfang!
provisional-rating = <i>? heißt vorläufige Wertung, aus weniger als fünf gewerteten Spielen.</i>
top-order = <i>Wer fünf gewertete Spiele hat, steht weiter oben.</i>
top-unrated = <i>– heißt: noch kein gewertetes Spiel. Spiele mit Computer sind ungewertet.</i>
top-only-practice = Fürs Training gibt es keine Rangliste, aber /me zeigt deine Statistik. Sende /play in einer Gruppe, um auf ihre Rangliste zu kommen.
top-not-a-member = Du bist nicht mehr in dieser Gruppe, darum siehst du nur deine eigene Statistik.
top-unchecked = Ich konnte nicht prüfen, ob du noch in dieser Gruppe bist, darum siehst du nur deine eigene Statistik. Für die Rangliste sende dort /top.

## The month's points, and its champion

points-rules =
    <i>Du bekommst einen Punkt für jede Person, die du schlägst, und { $first } extra für Platz 1. Allein gegen Computer bringt ein Sieg +{ $alone }.
    Es zählen deine besten { $games } Spiele des Monats.
    Die meisten Punkte holen die Krone, bei Gleichstand entscheiden weniger Niederlagen.</i>
points-earned = 👑 Monatspunkte (deine besten { $games } Spiele zählen): { $scorers }
champions-about = Die meisten Punkte jedes Monats
champions-by-rating = Die meisten Punkte jedes Monats. Die ersten Kronen gab es nach Wertung.
champions-empty = Die erste Krone gibt es am Ende eines Monats, in dem jemand gepunktet hat.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Champion des Monats
       *[other] Champions des Monats
    }
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] holt
       *[other] teilen
    } sich die Krone für { $mode ->
        [live] Live-Spiele
       *[long] lange Spiele
    }!
crowning-and-more =
    { $names } und { $more ->
        [one] noch jemand
       *[other] { $more } weitere
    }
crowning-points =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } · { win-count }
crowning-next = Ein neuer Monat hat begonnen, und seine Krone ist noch zu haben: /play

## Parties, in /top and /me

button-parties = Partys
top-parties = { $span } · Partys
top-parties-empty = Hier steht noch niemand. Sende /party, und die ganze Gruppe spielt mit!
parties-rules = <i>Du bekommst einen Punkt für jede Person, die du schlägst, und { $first } extra für einen Sieg. Ein Sieg zählt ab { $fewest } Personen.</i>
parties-best = <i>Es zählen deine besten { $games } Partys des Monats.</i>
parties-latest = Letzte Partys
parties-finish = { $day }: Platz <b>{ $place }</b> von { $count } · Ergebnis { $score }
figure-parties = Partys
figure-month-points = Monatspunkte
figure-best-score = Rekord
figure-score = Ergebnis
figure-players = Personen

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Spiele
figure-wins = Siege
figure-rating = Wertung
figure-points = Punkte
figure-month = Monat
figure-streak = Siegesserie
figure-pointing = Zeigen
figure-voting = Tippen
figure-fastest = Bestzeit
streak = { $now } (max. { $best })
mode-rating =
    { $mode ->
        [live] Wertung in Live-Spielen: { $rating }
       *[long] Wertung in langen Spielen: { $rating }
    }
picture-plot = Verlauf der Wertung
picture-no-plot = Noch kein gewertetes Spiel
rivalries = <b>Direkter Vergleich</b> (vorn–gleich–hinten)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Erfolge: { $earned } von { $total }
me-no-figure = <i>– heißt: noch nichts zu messen.</i>
button-record = Spiele und Wertungen
button-achievements = So holst du Erfolge

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = Erster Bissen
achievement-first-bite-how = Spiel ein Spiel zu Ende.
achievement-first-win = Schlauer Keks
achievement-first-win-how = Gewinn ein Spiel.
achievement-perfect-round = Perfekte Runde
achievement-perfect-round-how = Triff Karte, Form und Farbe in einer Runde.
achievement-lightning = Blitz
achievement-lightning-how = Finde die Karte in unter zwei Sekunden.
achievement-sharp-eye = Adlerauge
achievement-sharp-eye-how = Finde vier Karten in einem Spiel.
achievement-flawless = Kein Krümel
achievement-flawless-how = Gewinn mit lauter richtigen Tipps und ohne falsche Karte.
achievement-comeback = Aufholjagd
achievement-comeback-how = Gewinn nach fünf Punkten Rückstand.
achievement-photo-finish = Fotofinish
achievement-photo-finish-how = Gewinn mit einem Punkt Vorsprung.
achievement-hat-trick = Hattrick
achievement-hat-trick-how = Gewinn drei Spiele in Folge.
achievement-full-table = Voller Tisch
achievement-full-table-how = Schlag mindestens drei Personen in einem Spiel.
achievement-slow-bake = Lange Backzeit
achievement-slow-bake-how = Spiel ein langes Spiel zu Ende.
achievement-robot-tamer = Robo-Schreck
achievement-robot-tamer-how = Schlag den Computer auf „Schwer“.
