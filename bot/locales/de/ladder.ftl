### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = Die Leiter hochklettern, mit drei Leben
ladder-title = Leiter
ladder-label = Leiter { $tag }
button-ladder = 🪜 Leiter spielen
button-climb = 🪜 Klettern
button-climb-again = 🪜 Noch mal
ladder-about =
    🪜 <b>Die Leiter</b>
    { $to ->
        [group] Findet den umgedrehten Keks und steigt ein Level auf. Das Spielfeld wächst, die Zeit zum Merken schrumpft. Jeder Fehler kostet eins von drei Leben.
       *[person] Finde den umgedrehten Keks und steig ein Level auf. Das Spielfeld wächst, die Zeit zum Merken schrumpft. Jeder Fehler kostet eins von drei Leben.
    }
ladder-in-a-group = Geklettert wird in meinem Privatchat, und /top zeigt, wer hier am höchsten gekommen ist.
rules-ladder = Auf der Leiter gibt es keine Punkte. Finde die Karte und steig ein Level auf, sonst verlierst du eins von drei Leben und versuchst das Level noch mal. Stimmen Form und Farbe dreimal in Folge, bekommst du ein Leben zurück.
ladder-status = 🪜 <b>Level { $level }</b> { $hearts }
ladder-study = 👀 Merk dir die Kekse. Drück <b>Bereit</b>, sonst drehe ich { $when } einen um.
ladder-cover = 🙈 Augen zu! Ich drehe einen Keks um.
ladder-race =
    ⚡ <b>Welche Karte ist anders?</b>
    Ein Fehler kostet ein Leben. Du hast { $seconds } s.
ladder-found = ✅ Ja, es war { $tile }!
ladder-missed = 💔 Es war { $tile }.
ladder-vote = 🗳 <b>Was lag vorher auf { $tile }?</b> Wähl Form und Farbe.
ladder-passed = ✅ <b>Level { $level } geschafft!</b>
ladder-failed = 💔 <b>Der Fehler in Level { $level } kostet ein Leben.</b>
ladder-named =
    { $count ->
        [0] 🍪 Stimmen Form und Farbe dreimal in Folge, kommt ein verlorenes Leben zurück.
       *[other] 🍪 Keks erkannt: { $count } von 3 in Folge.
    }
ladder-life-back = ❤️ Drei Kekse in Folge erkannt: ein Leben zurück!
ladder-look = Du hast { $seconds } s zum Merken.
ladder-next = Drück <b>Bereit</b>, wann du willst.
ladder-paused = ⏸ Die Leiter wartet. Drück <b>Wieder da</b> für ein neues Spielfeld.
picture-level = Level { $level }
ladder-reached = 🪜 <b>Du hast Level { $level } erreicht!</b>
ladder-new-best = 🏆 Das ist dein neuer Rekord.
ladder-best = 🏆 Dein Rekord ist Level { $level }.
ladder-lapsed = ⌛ Nach einem Tag ohne Zug ist dein Aufstieg zu Ende.
ladder-unplayed = 🛑 Dieser Aufstieg endete, bevor die erste Runde gespielt war, und zählt nicht.
ladder-share = 🪜 Ich habe auf der Cookieflip-Leiter Level { $level } erreicht. Kommst du höher?
picture-new-best = Neuer Rekord!
figure-level = Level
figure-best-level = Rekord
figure-climbs = Aufstiege
ladder-board = Leiter · Rekorde
ladder-line = { $label } { $name }: Level <b>{ $level }</b>
ladder-board-empty = Hier ist noch niemand geklettert. Sende /ladder und mach den Anfang!
achievement-head-for-heights = Schwindelfrei
achievement-head-for-heights-how = Erreiche Level 10 der Leiter.
achievement-top-shelf = Oberstes Regal
achievement-top-shelf-how = Erreiche Level 15 der Leiter.
achievement-second-helping = Nachschlag
achievement-second-helping-how = Hol dir auf der Leiter ein Leben zurück.
