### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Die Rangliste
command-me = Deine Statistik und Erfolge

## A group's settings

button-announce-champion = Monats-Champion verkünden

## General

no-record = Es gibt noch kein beendetes Spiel. Starte eins mit /play in einer Gruppe.

## /top

button-older = Frühere Monate
champion-line = { $label }: 👑 { $name } · { win-count }
top-only-practice = Fürs Training gibt es keine Rangliste, aber /me zeigt deine Statistik. Sende /play in einer Gruppe, um auf ihre Rangliste zu kommen.
top-not-a-member = Du bist nicht mehr in dieser Gruppe, darum siehst du nur deine eigene Statistik.
top-unchecked = Ich konnte nicht prüfen, ob du noch in dieser Gruppe bist, darum siehst du nur deine eigene Statistik. Für die Rangliste sende dort /top.

## The month's points, and its champion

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

## /me

figure-month = Monat
