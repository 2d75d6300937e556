### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Die Rangliste
command-me = Deine Statistik und Erfolge

## A group's settings

button-announce-champion = Monats-Champions verkünden

## General

no-record = Es gibt noch kein beendetes Spiel. Starte eins mit /play in einer Gruppe.

## /top

button-older = Frühere Monate
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = Du bist nicht mehr in dieser Gruppe, darum siehst du nur deine eigene Statistik.
top-unchecked = Ich konnte nicht prüfen, ob du noch in dieser Gruppe bist, darum siehst du nur deine eigene Statistik. Für die Rangliste sende dort /top.

## The month's points, and its champion

champions-about = Die meisten Punkte jedes Monats
champions-by-rating = Die meisten Punkte jedes Monats. Die ersten Kronen gab es nach Wertung.
champions-empty = Noch kein Champion. Wer am Monatsende die meisten Punkte hat, wird gekrönt.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Champion des Monats
       *[other] Champions des Monats
    }
crowning-more =
    { $more ->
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
button-strike = Streichen
strike-whom = Wer soll aus den Ranglisten dieser Gruppe gestrichen werden und alle Kronen verlieren? Die Ergebnisse der anderen bleiben, und du kannst es zurücknehmen.
struck = 🚫 Ein Admin hat <b>{ $name }</b> aus den Ranglisten und der Liste der Champions dieser Gruppe gestrichen.
struck-back = ✅ Ein Admin hat <b>{ $name }</b> wieder in die Ranglisten dieser Gruppe aufgenommen.
button-put-back = ↩ Zurückholen: { $name }
strike-cancelled = Die Ranglisten bleiben, wie sie sind.
strike-admins-only = Nur Admins können jemanden, der schummelt, aus den Ranglisten streichen.
strike-nobody = Auf dieser Rangliste steht niemand.
strike-too-many = Das Limit von { $most } Gestrichenen ist erreicht. Hol zuerst jemanden zurück.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = Ranglisten gibt es für Gruppen, aber /me zeigt deine Statistik. Spiel in einer Gruppe, um auf ihre Rangliste zu kommen.
no-record-here = Du hast in dieser Gruppe noch keine Statistik. Spiel hier ein Spiel zu Ende, dann beginnt sie: /play
