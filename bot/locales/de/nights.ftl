### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Spieleabend: <b>aus</b>
    Ich kann hier jede Woche von selbst ein Spiel eröffnen.
plan-night =
    { $mode ->
        [party] 🎉 Jede Woche eine Party: <b>{ $day }, { $time }</b>
       *[live] 🎉 Jede Woche ein Live-Spiel: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Spieleabend
ask-night-mode =
    🎉 <b>Was soll ich eröffnen?</b>
    Eine Party startet von selbst und hat Platz für alle. Ein Live-Spiel öffnet eine Lobby für einen Tisch.
button-night-of =
    { $mode ->
        [party] Eine Party
       *[live] Ein Live-Spiel
    }
ask-weekday = 🗓 An welchem Tag?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Spieleabend!</b> Eine Party für alle: Legt einfach los, sobald das Spielfeld erscheint.
       *[live] 🎉 <b>Spieleabend!</b> Ein Live-Spiel: Kommt und nehmt Platz.
    }
night-called-off = Der angekündigte Spieleabend fällt aus.
night-did-not-open = Ich konnte diesen Spieleabend nicht eröffnen.
night-missed = Ich war zu der Zeit nicht da, tut mir leid.
night-already-playing = Hier läuft schon ein Spiel, also viel Spaß damit!

## The offer after a good game

button-night-weekly = 🗓 Jede Woche um diese Zeit spielen
night-needs-an-admin = Nur Admins können einen Spieleabend festlegen. Bitte einen Admin, hier zu tippen oder /settings zu senden.
night-is-set = 🎉 Der Spieleabend steht, jede Woche! Der nächste: { $when }. Admins können ihn in /settings ändern.
