### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = Das Tagesrätsel, etwa zwei Minuten
daily-title = Tagesrätsel
daily-label = Tagesrätsel { $tag }
button-daily = Tagesrätsel spielen
daily-heading = 🧩 <b>Tagesrätsel { $number }</b> · { $day }
daily-days =
    { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }

## The offer

daily-about = Fünfmal drehe ich heimlich einen Keks um. Finde ihn und rate, welcher vorher dort lag. Das dauert etwa zwei Minuten, und du hast einen Versuch.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Spiel es zu Ende und starte eine Serie.
       *[other] 🔥 Deine Serie: <b>{ daily-days }</b>. Spiel es zu Ende, damit sie hält!
    }
daily-is-on = Du hast schon ein Rätsel angefangen. Spiel erst das zu Ende.
daily-once = Dieses Rätsel hast du schon gespielt.
daily-used = 🧩 Du hast Rätsel { $number } abgebrochen, und es gibt nur einen Versuch pro Tag.
daily-set-aside = ⚠️ Bei mir ist etwas schiefgegangen, deshalb liegt Rätsel { $number } auf Eis. Tut mir leid!

## Rounds

daily-study =
    👀 <b>Rätsel { $number }: Merk dir, wo welcher Keks liegt.</b> Gleich drehe ich heimlich einen um. Es gibt fünf Runden und einen Versuch pro Tag.
    Drück <b>Bereit</b>, sonst geht’s { $when } los.
daily-waiting =
    ⏸ <b>Rätsel { $number } wartet auf dich.</b>
    Jetzt kommt Runde { $round } von { $rounds }, dein Punktestand ist <b>{ $score }</b>. Drück <b>Wieder da</b> und spiel weiter.
daily-lapsed = 🧩 Der Tag von Rätsel { $number } war um, bevor du fertig warst. Das heutige gibt’s mit /daily.
daily-stopped = 🛑 Rätsel { $number } wurde abgebrochen und zählt nicht. /daily sagt dir, wann das nächste kommt.
daily-not-used = 🛑 Vor dem ersten Umdrehen abgebrochen, du hast deinen Versuch also noch. /daily fängt neu an.

## The result

daily-score = <b>{ $score } von { $best }</b>, in { $time }
daily-miss-time = <i>Danebenliegen oder Passen zählt als { $seconds } s.</i>
daily-streak = 🔥 Serie: <b>{ daily-days }</b>
daily-next = Nächstes Rätsel: { $when }
daily-next-is-here = Ein neues Rätsel wartet schon: /daily
daily-share = Cookieflip-Rätsel { $number }: { $score }/{ $best }
picture-daily = Tagesrätsel { $number }
figure-time = Zeit
figure-daily-streak = Serie
figure-place = Platz bisher
daily-place-figure = { $place } von { $count }

## A group's card

daily-card = Fünf Runden, zwei Minuten, je ein Versuch in meinem Privatchat. Wer von euch kommt am nächsten an { $best } Punkte?
daily-nobody-yet = Hier erscheint die Rangliste. Spielt mit, dann steht ihr drauf!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …und noch { $count }.
daily-card-moved = 🧩 Das Tagesrätsel wurde neu gepostet.

## /top and /me

button-daily-board = Rätsel
daily-week = Woche
daily-board = { $span } · Tagesrätsel
daily-board-empty = Noch keine Rätsel. Sende /daily und mach den Anfang!
daily-board-rules = <i>Die Punkte aller Tage zählen zusammen. Bei Gleichstand entscheidet die kürzere Zeit.</i>
figure-days = Tage
figure-average = Schnitt
figure-best-streak = Beste Serie
figure-puzzles = Rätsel
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>Das Bild zeigt das letzte Rätsel.</i>

## A group's settings

plan-no-card =
    🧩 Tagesrätsel: <b>aus</b>
    Ich kann es hier jeden Tag posten, mit eurer Rangliste.
plan-card = 🧩 Jeden Tag das Rätsel: <b>{ $time }</b>
button-card = 🧩 Tagesrätsel

## A person's settings

button-nudge = 🔔 Erinnerung
ask-nudge =
    🔔 <b>Wann soll ich dich ans Tagesrätsel erinnern?</b>
    Einmal am Tag, und nur, wenn du es noch nicht gespielt hast.
    Zeitzone: { $zone }
plan-nudge = 🔔 Tägliche Erinnerung: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 Das Tagesrätsel wartet auf dich. Es dauert zwei Minuten.
       *[other] 🔔 Das Tagesrätsel wartet auf dich. Deine Serie: 🔥 { $streak }
    }
crowning-daily = 👑 Die Krone für Tagesrätsel geht an <b>{ $names }</b>!
rules-daily = Du spielst fünf Runden allein, ab 0 Punkten. Bei Gleichstand entscheidet die kürzere Zeit.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 Täglich erinnern
daily-will-remind = 🔔 Ich erinnere dich jeden Tag um { $time } ({ $place }), wenn du noch nicht gespielt hast. Mit /settings änderst du die Zeit oder schaltest es aus.
picture-fortnight = Die letzten zwei Wochen
daily-score-untimed = <b>{ $score } von { $best }</b>
daily-unranked = 🔊 <i>Mit dem Spielfeld in Worten bleibt mehr Zeit. Solche Ergebnisse stehen daher extra, ohne Platz und Krone. Für die Serie zählen sie.</i>
achievement-puzzle-perfect = Perfektes Rätsel
achievement-puzzle-perfect-how = Hol 20 von 20 Punkten in einem Tagesrätsel.
achievement-puzzle-week = Volle Woche
achievement-puzzle-week-how = Spiel das Tagesrätsel sieben Tage in Folge zu Ende.
achievement-puzzle-regular = Rätselfan
achievement-puzzle-regular-how = Spiel 30 Tagesrätsel zu Ende.
