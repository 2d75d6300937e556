### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 Spieleabende
plans =
    🗓 <b>Spieleabende</b>
    Zeitzone: <b>{ $zone }</b>
plan-no-night =
    🎉 Spieleabend: <b>aus</b>
    Ich kann hier jede Woche von selbst ein Spiel eröffnen.
plan-night =
    { $mode ->
        [party] 🎉 Jede Woche eine Party: <b>{ $day }, { $time }</b>
       *[live] 🎉 Jede Woche ein Live-Spiel: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Tagesrätsel: <b>aus</b>
    Ich kann es hier jeden Tag posten, mit eurer Rangliste.
plan-card = 🧩 Jeden Tag das Rätsel: <b>{ $time }</b>
plan-next = Nächstes Mal: { $when }
button-night = 🎉 Spieleabend
button-card = 🧩 Tagesrätsel
button-turn-off = Ausschalten
button-announce-champion = Monats-Champion verkünden
ask-night-mode =
    🎉 <b>Was soll ich eröffnen?</b>
    Eine Party startet von selbst und hat Platz für alle. Ein Live-Spiel öffnet eine Lobby für einen Tisch.
button-night-of =
    { $mode ->
        [party] Eine Party
       *[live] Ein Live-Spiel
    }
ask-weekday = 🗓 An welchem Tag?
ask-hour =
    🕗 <b>Um wie viel Uhr?</b>
    Zeitzone: { $zone }

## A person's settings

button-nudge = 🔔 Erinnerung
ask-nudge =
    🔔 <b>Wann soll ich dich ans Tagesrätsel erinnern?</b>
    Einmal am Tag, und nur, wenn du es noch nicht gespielt hast.
    Zeitzone: { $zone }
plan-nudge = 🔔 Tägliche Erinnerung: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Spieleabend!</b> Hier startet { $when } eine Party. Alle können mitspielen: Legt einfach los, sobald das Spielfeld erscheint.
       *[live] 🎉 <b>Spieleabend!</b> Hier öffnet { $when } eine Lobby. Kommt und nehmt Platz.
    }
night-called-off = Der angekündigte Spieleabend fällt aus.
night-did-not-open = Ich konnte diesen Spieleabend nicht eröffnen. { $why }
night-missed = Ich war zu der Zeit nicht da, tut mir leid.
night-already-playing = Hier läuft schon ein Spiel, also viel Spaß damit!
nudge =
    { $streak ->
        [0] 🔔 Das Tagesrätsel wartet auf dich. Es dauert zwei Minuten.
       *[other] 🔔 Das Tagesrätsel wartet auf dich. Deine Serie: 🔥 { $streak }
    }
button-no-more =
    { $kind ->
        [night] Spieleabende ausschalten
        [nudge] Nicht mehr erinnern
       *[champion] Champions nicht verkünden
    }
toast-turned-off = Ausgeschaltet. Mit /settings geht es wieder an.
plan-given-up =
    { $kind ->
        [night] 💤 An den letzten drei Spieleabenden hat niemand gespielt, darum habe ich sie ausgeschaltet.
        [card] 💤 Seit einer Woche hat hier niemand das Rätsel gespielt, darum poste ich es nicht mehr. Mit /daily gibt es das weiterhin.
       *[nudge] 💤 Meine letzten sieben Erinnerungen blieben ohne Antwort, darum schicke ich keine mehr. Das Rätsel gibt es weiterhin mit /daily.
    }
button-turn-on = Wieder einschalten
