### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### One player is "du", and the table is "ihr". "Spieler" and "Sieger" show gender, so people are
### "Person", "wer …", "alle" or "die anderen", and a name never gets a pronoun. Names and group
### titles take no article and no ending. The game is "Spiel": "Runde" is only ever one round.
###
### Glossary
###   tile: Karte                 cookie: Keks                board: Spielfeld
###   flip: umdrehen              flipper: wer umdreht        point at: zeigen auf
###   race: Rennen                vote: Tipp, tippen          tap: antippen, Klick
###   round: Runde                reveal: Auflösung           lobby: Lobby
###   seat: Platz                 live game: Live-Spiel       long game: langes Spiel
###   practice: Training          away: abwesend              pass: passen
###   points: Punkte              leaderboard: Rangliste      record: Statistik
###   rating: Wertung             unrated: ungewertet         achievement: Erfolg
###   party: Party                daily puzzle: Tagesrätsel   streak: Serie
###   game night: Spieleabend     champion: Champion          turn: Zug (du bist dran)
###   shape: Form                 colour: Farbe               private chat: Privatchat
###   stop: abbrechen             remove: entfernen           erase: löschen
###   admin: Admin                host: wer mich betreibt      quiet hours: Ruhezeit

## Words

brand = Cookieflip
language-name = Deutsch
computer-name =
    { $level ->
        [easy] Computer (leicht)
        [normal] Computer (mittel)
       *[hard] Computer (schwer)
    }
player-number = Person { $number }
presence =
    { $presence ->
        [away] abwesend
        [removed] entfernt
        [dropped] raus
       *[left] gegangen
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
split-second = einen Tick
in-seconds = in { $seconds } s
in-minutes = in { $minutes } min
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Bis { $when }
game-label =
    { $mode ->
        [live] Live-Spiel { $tag }
        [party] Party { $tag }
       *[long] langes Spiel { $tag }
    }
practice-title = Training
# Stands where a title would, so it cannot be "deine Gruppe", which changes with the case.
untitled-group = Gruppe ohne Namen

## Buttons

button-im-back = Wieder da
button-ready = Bereit
button-pass = Passen
button-back = Zurück zu { $group }
button-play-again = Noch mal

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Ich decke den Tisch…
placeholder-reveal = 🍪 Runde { $round } ist vorbei. Gleich kommt die Auflösung…
it-was = 🎯 <b>Es war { $tile }.</b>
vote =
    { $to ->
        [group] 🗳 <b>Was lag vorher auf { $tile }?</b> Wählt Form und Farbe: je +1.
       *[person] 🗳 <b>Was lag vorher auf { $tile }?</b> Wähl Form und Farbe: je +1.
    }
vote-live = Tipps sind geheim. Endet { $when }.
reveal = 🍪 <b>Runde { $round }: Unter { $tile } lag ein { cookie }.</b>
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } zuerst
raced-second =
    { $result ->
        [beaten] bei { $tile } um { $time } zu spät
       *[spared] Glück gehabt: { $tile } war { $time } früher weg
    }
raced-no-tile =
    { $result ->
        [passed] gepasst
        [silent] nicht gezeigt
        [away] abwesend
        [beaten] zu spät
        [late] zu spät gezeigt
       *[unrecorded] keine Karte
    }
missed-deadline = Frist verpasst
half-shape = Form
half-colour = Farbe
reveal-last = 🏁 Das war die letzte Runde!

## Absences and pauses

out-of-date = Diese Nachricht ist überholt und so alt, dass ich sie nicht löschen kann.
out-of-date-scores = Der Punktestand, als ich sie weggeräumt habe:

## Long games

private-heading = <b>{ $group }</b> · { $game } · Runde { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 Es war { $tile }. Du hast gepasst und verlierst nichts.
        [late] 🎯 Es war { $tile }. Du warst zu spät, verlierst aber nichts.
       *[silent] 🎯 Es war { $tile }. Du hast nicht gezeigt und verlierst nichts.
    }
group-is-shut = ⚠️ Ich kann in <b>{ $group }</b> nichts posten, darum stockt dein langes Spiel dort. Bitte einen Admin, mir Nachrichten und Fotos zu erlauben oder das Thema wieder zu öffnen. Sonst endet das Spiel: { $when }

## The end

end-won =
    { $count ->
        [one] 🏆 <b>{ $names } gewinnt mit { $score ->
            [one] { $score } Punkt
           *[other] { $score } Punkten
        }!</b>
       *[other] 🏆 <b>{ $names } teilen sich den Sieg mit { $score ->
            [one] { $score } Punkt
           *[other] { $score } Punkten
        }!</b>
    }
end-for-fun = 🎈 <b>Nur zum Spaß, die meisten Punkte: { $names }, { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Das Spiel ist aus:</b> Es sind zu wenige übrig.
        [stopped] 🛑 <b>Das Spiel wurde abgebrochen.</b>
        [lobby_closed] 🍪 <b>Diese Lobby ist zu,</b> gespielt wurde nicht.
       *[chat_unreachable] 🏁 <b>Das Spiel ist aus:</b> Ich konnte das Spielfeld hier nicht posten.
    }
verdict =
    { $basis ->
        [played_out] Dieses Spiel zählt.
        [cut_short] Es zählt der Stand nach Runde { $round }.
        [removal] Es zählt der Stand nach Runde { $round }, als jemand entfernt wurde.
        [walkover] Es zählt. Wer ging oder wegblieb, steht weiter hinten.
        [too_early] Es zählt nicht: Es endete vor Abschluss von Runde 2.
        [unplayed] Es zählt nicht: Niemand hat gespielt.
        [level] Es zählt nicht: Niemand lag vorn.
        [no_points] Es zählt nicht: Niemand hat einen Punkt dazugewonnen.
        [agreed] Es zählt nicht: Wer vorn lag, wollte aufhören.
       *[called_off] Es zählt nicht.
    }
for-fun = 🎈 Das Ergebnis steht fest. Spielt zum Spaß weiter!
place-that-counts = Dein gewerteter Platz: { $place }.

## Toasts

toast-joined = Du bist dabei!
toast-back = Schön, dass du da bist! Du bist im Spiel.
toast-paused = Pausiert.
toast-will-pause = Nach dieser Runde machen wir Pause.
toast-resumed = Weiter geht’s!
toast-left = Du hast den Tisch verlassen.
toast-started = Los geht’s!
toast-new-game = Ein neuer Tisch ist gedeckt, und du hast einen Platz.
toast-done = Erledigt.
toast-ready = Bereit!
toast-ready-waiting = Bereit! Wir warten auf { $names }.
toast-flipped = Du hast { $tile } umgedreht.
toast-passed = Du passt und verlierst nichts.
toast-pointed = Du hast dir { $tile } in { $time } geschnappt.
toast-pointed-at = Du hast nach { $time } auf { $tile } gezeigt.
toast-beaten = { $name } war bei { $tile } um { $time } schneller. Du verlierst nichts.
toast-try-again = Du kannst passen oder neu wählen, wenn du zweifelst.
toast-voted = Dein Tipp: { cookie }.
toast-voted-shape = Dein Tipp: { shape }, Farbe fehlt noch.
toast-voted-colour = Dein Tipp: { colour }, Form fehlt noch.
toast-unknown-button = Dieser Button funktioniert nicht mehr.
toast-slow-down = Nicht so schnell! Versuch’s gleich noch mal.
toast-failed = Bei mir ist etwas schiefgegangen, der Klick hat nicht gezählt.
refusal-game-over = Dieses Spiel ist vorbei.
refusal-too-late = Das Spiel ist inzwischen schon weiter. Du verlierst nichts.
refusal-already-started = Das Spiel hat schon begonnen.
refusal-no-rejoining = Du bist gegangen und kannst nicht wieder einsteigen. Bis zum nächsten Spiel!
refusal-removed = Du wurdest aus diesem Spiel entfernt. Bis zum nächsten!
refusal-not-started = Das Spiel hat noch nicht begonnen.
refusal-not-playing = Du bist in diesem Spiel nicht dabei. Mach beim nächsten mit!
refusal-already-pointed = Du hast dich schon entschieden.
refusal-race-closed = Das Rennen ist vorbei. Du verlierst nichts.
refusal-vote-closed = Die Zeit für Tipps ist um.
refusal-already-paused = Das Spiel wartet schon.
refusal-not-paused = Das Spiel ist nicht pausiert.
refusal-not-your-pause = Nur wer die Pause wollte, kann sie früher beenden.
refusal-not-yourself = Du kannst dich nicht selbst entfernen. Zum Aussteigen sende /leave.
refusal-already-gone = Diese Person ist nicht mehr im Spiel.
refusal-joined-too-late = Du bist später eingestiegen, darum entscheiden das die anderen oder ein Admin.
refusal-needs-an-admin = Bei so wenigen am Tisch kann nur ein Admin jemanden entfernen.

## Pictures

picture-welcome = Was ist anders? Was lag da?
picture-study =
    { $to ->
        [group] Merkt euch die Kekse
       *[person] Merk dir die Kekse
    }
picture-race = Welche Karte ist anders?
picture-vote = Was lag vorher auf { $tile }?
picture-eyes = Augen zu!
picture-eyes-text = Ein Keks wird umgedreht…
picture-covered = Nicht gucken!
picture-covered-text = Die Kekse sind unterm Tuch
picture-paused = Pause
picture-deserted = Wir warten auf euch
picture-flipper-did =
    { $how ->
        [chosen] hat umgedreht
        [timed_out] Zeit um: Ich drehte um
        [flipper_gone] weg: Ich drehte um
       *[unrecorded] ausgesetzt
    }
picture-no-tile =
    { $result ->
        [beaten] zu spät
        [spared] verschont
        [passed] gepasst
        [silent] kein Klick
        [away] abwesend
        [late] zu spät
       *[unrecorded] keine Karte
    }
picture-reveal = Runde { $round }
picture-under = Unter { $tile }
picture-winner =
    { $count ->
        [one] { $name } gewinnt!
       *[other] Geteilter Sieg!
    }

## Games

refusal-no-room = Meine Öfen sind voll! Versuch’s bitte in ein paar Minuten noch mal.
