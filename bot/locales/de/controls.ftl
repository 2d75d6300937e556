### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = Spiel noch einmal zeigen
command-pause = Live-Spiel pausieren
command-leave = Dein Spiel verlassen
command-kick = Jemanden aus dem Spiel entfernen
command-stop = Spiel abbrechen
command-games = Deine Spiele und offenen Züge

## Games

board-is-in-use = Weiter oben läuft gerade eine Runde. Zur Auflösung hole ich das Spielfeld nach unten.
no-game = So ein Spiel läuft hier nicht. Starte eins mit /play.
nothing-to-leave = Du bist hier in keinem Spiel, das du verlassen könntest.
which-game =
    { $command ->
        [board] Welches Spiel soll ich zeigen?
        [leave] Welches Spiel willst du verlassen?
       *[stop] Welches Spiel willst du abbrechen?
    }
button-which-game =
    { $mode ->
        [live] Live-Spiel
        [party] Party
       *[long] Langes Spiel
    }
not-your-question = Diese Frage gilt jemand anderem.
question-cancelled = Abgebrochen.
player-left = 👋 { $name } hat das Spiel verlassen.
you-left = 👋 Du hast das Spiel in <b>{ $group }</b> verlassen.
may-not-stop = Nur ein Admin oder die Mehrheit am Tisch kann ein Spiel abbrechen.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } möchte abbrechen. Dafür fehlt noch /stop von einer Person am Tisch oder von einem Admin.
       *[other] 🛑 { $name } möchte abbrechen. Dafür fehlt noch /stop von { $missing } Personen am Tisch oder von einem Admin.
    }
will-pause = ⏸ { $name } bittet um eine Pause. Sie beginnt nach dieser Runde.
will-not-pause = ▶️ { $name } hat die Pause abgesagt.
kick-whom = 🚪 Wen soll ich aus dem Spiel entfernen? Dafür braucht es einen Admin oder die Mehrheit der anderen am Tisch.
kick-no-match = Sonst hat niemand im Spiel „{ $name }“ im Namen.
nobody-to-kick = Es ist sonst niemand da, den ich entfernen könnte.
may-not-kick = Nur ein Admin oder wer selbst mitspielt, kann jemanden entfernen.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } möchte { $target } entfernen. Zustimmen muss noch eine Person am Tisch oder ein Admin.
       *[other] 🚪 { $name } möchte { $target } entfernen. Zustimmen müssen noch { $missing } Personen am Tisch oder ein Admin.
    }
button-agree-to-kick = Einverstanden
kicked =
    { $admin ->
        [1] 🚪 Ein Admin hat { $name } aus dem Spiel entfernt.
       *[other] 🚪 Die anderen haben { $name } aus dem Spiel entfernt.
    }
not-counted-for-them = Für diese Person zählt es nicht.
games-heading = 🍪 <b>Deine Spiele</b>
games-none = Du bist gerade in keinem Spiel. Sende /play oder /longgame in einer Gruppe, oder trainiere hier.
games-in-lobby = Wartet auf den Start.
games-your-turn = ▶️ <b>Du bist dran,</b> bis { $when }
games-away = 💤 Du bist abwesend. Öffne das Spiel, um zurückzukommen.
games-not-your-turn = Runde { $round }.
games-more = …und noch { $count }.
all-set = ✅ Alles klar! Ich schreibe hier, wenn du dran bist.
nothing-to-do = Hier gibt es für dich gerade nichts zu tun. Das Spiel läuft in <b>{ $group }</b> weiter.
not-your-game = Das Spiel ist vorbei, oder du bist nicht dabei. /games zeigt deine Spiele.

## Commands

party-kick-by-name = Nicht in der Liste? Sende /kick mit einem Teil des Namens.
all-set-go-back = ✅ Ich schreibe hier, wenn du dran bist. Geh zurück zu <b>{ $group }</b>.
