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
###   admin: Admin                host: Host                  quiet hours: Ruhezeit

## Words

brand = Cookieflip
language-name = Deutsch
shape =
    { $shape ->
        [heart] Herz
        [star] Stern
        [circle] Kreis
       *[square] Quadrat
    }
colour =
    { $colour ->
        [blue] blau
        [red] rot
        [yellow] gelb
       *[green] grün
    }
# Always in the nominative, with no article: sentences are built around that.
cookie =
    { $shape ->
        [heart] { colour }es { shape }
        [star] { colour }er { shape }
        [circle] { colour }er { shape }
       *[square] { colour }es { shape }
    }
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
in-minutes = in { $minutes } Min.
duration =
    { $hours ->
        [72] 3 Tage
       *[other] { $hours } Std.
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Bis { $when }
game-label =
    { $mode ->
        [live] Live-Spiel { $tag }
        [party] Party { $tag }
        [daily] Tagesrätsel { $tag }
       *[long] langes Spiel { $tag }
    }
practice-title = Training
# Stands where a title would, so it cannot be "deine Gruppe", which changes with the case.
untitled-group = Gruppe ohne Namen

## Buttons

button-join = Mitspielen
button-leave = Verlassen
button-youngest = Ich bin am jüngsten
button-add-computer = Computer dazu
button-change-level = { $computer } ↻
button-remove-computer = Entfernen
button-start = Start
button-more-seats = ➕ Mehr Plätze
button-im-back = Wieder da
button-pause = ⏸ Pause
button-resume = Weiter
button-tell-me = 🔔 Ruf mich
button-tell-me-next = 🔔 Ruf mich nächstes Mal
button-ready = Bereit
button-pass = Passen
button-take-turn = Zug spielen
button-open-turn = Privatchat öffnen
button-back = Zurück zu { $group }
button-play-again = Noch mal
button-shape =
    { $shape ->
        [heart] ♡ Herz
        [star] ☆ Stern
        [circle] ○ Kreis
       *[square] □ Quadrat
    }
button-colour =
    { $colour ->
        [blue] 🔵 Blau
        [red] 🔴 Rot
        [yellow] 🟡 Gelb
       *[green] 🟢 Grün
    }

## Lobby

lobby-live =
    🍪 <b>Wer hat Lust auf Cookieflip?</b>
    Jemand dreht heimlich einen Keks um. Die anderen suchen ihn um die Wette und tippen dann, was vorher dort lag. Dauert etwa fünf Minuten, gespielt wird bis { $target } Punkte.
lobby-long =
    🍪 <b>Wer hat Lust auf ein langes Spiel Cookieflip?</b>
    Jemand dreht heimlich einen Keks um. Die anderen kommen für eine Minute in meinen Privatchat, wann es ihnen passt, und suchen ihn auf Zeit. Pro Zug habt ihr { $wait }, gespielt wird bis { $target } Punkte.
lobby-relaxed = 🐢 Gemütliches Tempo: dreimal so viel Bedenkzeit.
lobby-equal-turns = ⚖️ Alle drehen gleich oft um.
lobby-every-finder = 🤝 Jeder Fund zählt: je +2, für den ersten +1 extra.
lobby-seats = <b>Plätze belegt: { $taken } von { $seats }</b>
flips-first = fängt an
lobby-waiting = Drück <b>Mitspielen</b> und nimm Platz. Das öffnet auch meinen Privatchat, in dem du umdrehst.
lobby-ready = Es ist noch Platz. Sind alle da, drückt jemand am Tisch <b>Start</b>.
lobby-full = Der Tisch ist voll. Jemand von euch drückt <b>Start</b>.
lobby-could-grow = Der Tisch ist voll. Drückt <b>Start</b> – oder <b>➕ Mehr Plätze</b>, dann passen acht dran.
lobby-rematch = 🔁 Revanche! An den Tisch, { $names }!
lobby-closes = ⏳ Offen bis { $when }
lobby-alert = 🔔 Ich sollte dir Bescheid sagen: In <b>{ $group }</b> ist eine Lobby offen ({ $game }).

## A round

scores-heading = <b>Punktestand</b> (Ziel: { $target })
last-lap = 🏁 <b>Die { $target } ist erreicht.</b> Wir spielen weiter, bis alle gleich oft umgedreht haben.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Ich decke den Tisch…
placeholder-reveal = 🍪 Runde { $round } ist vorbei. Gleich kommt die Auflösung…
study =
    👀 <b>Merkt euch, wo welcher Keks liegt.</b> Gleich dreht { $name } heimlich einen um.
    Drückt <b>Bereit</b>, sonst geht’s { $when } los.
cover =
    🙈 <b>Runde { $round }: Augen zu!</b>
    { $name } dreht eine Karte um. Bleibt hier: Gleich kommt das neue Spielfeld.
cover-flipper = { $name }, wähl sie in meinem Privatchat. Die Zeit läuft { $when } ab.
cover-flip-here = { $name }, ich kann dir nicht privat schreiben, also wähl unten eine Karte. Nur du siehst, welche. Die Zeit läuft { $when } ab.
flip = 🤫 <b>Du drehst um!</b> Tipp eine Karte an, die sich niemand gemerkt hat. Die Zeit läuft { $when } ab.
flipped-by-you = ✅ Umgedreht. Diese Runde setzt du aus.
flipped-by-bot = ⌛ Die Zeit war um, also habe ich für dich umgedreht. Diese Runde setzt du aus.
tap-if-here = Nach zwei Runden ohne Klick warte ich nicht mehr auf dich.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Niemand da: Ich drehe um.
       *[timed_out] ⌛ Zeit um: Ich habe umgedreht.
    }
go-back =
    { $mode ->
        [live] Geh zurück zu <b>{ $group }</b> und schau, was passiert.
       *[long] Die Auflösung gibt’s in <b>{ $group }</b>, sobald alle gespielt haben.
    }
race =
    ⚡ <b>Runde { $round }: Welche Karte ist anders?</b>
    Richtig +2, falsch −1. Endet { $when }.
it-was = 🎯 <b>Es war { $tile }.</b>
claim = { $mark } { $name }: { $tile } in { $time }, { $points }
nobody-pointed = Niemand hat auf eine Karte gezeigt.
vote = 🗳 <b>Welcher Keks lag vorher auf { $tile }?</b> Wähl Form und Farbe: je +1.
vote-live = Die Tipps sind geheim. Endet { $when }.
reveal = 🍪 <b>Runde { $round }: Unter { $tile } lag ein { $cookie }.</b>
flipper-did =
    { $how ->
        [chosen] hat umgedreht
        [timed_out] Zeit um, ich habe umgedreht
        [flipper_gone] weg, ich habe umgedreht
       *[unrecorded] war mit Umdrehen dran
    }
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
       *[unrecorded] keine Karte
    }
half-shape = Form
half-colour = Farbe
just-joined = neu dabei
own-result = 🍪 <b>Deine Runde { $round }:</b> { $did }. Das macht { $gain }, du hast jetzt <b>{ $score }</b>.
dropped =
    { $count ->
        [one] 💤 { $names } hat zwei Runden in Folge verpasst und ist raus.
       *[other] 💤 { $names } haben zwei Runden in Folge verpasst und sind raus.
    }
reveal-next = 👀 Merkt euch das Spielfeld: Gleich dreht { $name } um. Drückt <b>Bereit</b>, sonst geht’s { $when } weiter.
reveal-deserted = 👀 Für noch eine Runde sind zu wenige da, also wartet das Spiel.
reveal-last = 🏁 Das war die letzte Runde!

## Absences and pauses

warned = ⚠️ Von { $names } kam in Runde { $round } nichts. Noch so eine, und ich warte nicht mehr.
went-away =
    { $count ->
        [one] 💤 { $names } ist abwesend, behält aber Platz und Punkte. Ein Klick, und du bist wieder dabei.
       *[other] 💤 { $names } sind abwesend, behalten aber Platz und Punkte. Ein Klick, und ihr seid wieder dabei.
    }
you-are-warned = ⚠️ <b>Noch da?</b> Du hast eine Runde verpasst. Noch eine, und das Spiel wartet nicht mehr auf dich. Ein Klick genügt.
you-are-away = 💤 <b>Du bist abwesend.</b> Du hast zwei Runden in Folge verpasst, darum wartet das Spiel nicht mehr auf dich. Platz und Punkte bleiben dir: Drück <b>Wieder da</b> und spiel weiter.
paused =
    ⏸ { $name } hat das Spiel <b>pausiert</b>.
    Drückt <b>Weiter</b>, sonst geht’s { $when } wieder los. Ihr seht das Spielfeld dann noch einmal.
deserted =
    💤 <b>Wir warten auf euch.</b> Abwesend: { $names }.
    Drückt <b>Wieder da</b>, dann geht’s weiter.
deserted-ends = Sonst endet das Spiel { $when }.
deserted-until = Sonst endet das Spiel: { $when }
out-of-date = Diese Nachricht ist überholt und so alt, dass ich sie nicht löschen kann. Der Punktestand, als ich sie weggeräumt habe:

## Practice, and the hints in its first round

hint-study = 💡 Niemand merkt sich alle sechzehn. Lern ein, zwei Reihen und achte auf Paare.
hint-cover = 💡 Wenn das Tuch weg ist, ist genau ein Keks anders.
hint-race = 💡 Unsicher? Passen ist gratis.
hint-vote = 💡 Gesucht ist der Keks, der verschwunden ist.
hint-reveal = 💡 Die umgedrehte Karte bleibt so liegen. Wer umdreht, bekommt keine Punkte – also mach es den anderen schwer.
practice-study = 👀 <b>Merk dir, wo welcher Keks liegt.</b> Der Computer dreht gleich heimlich einen um. Lass dir Zeit und drück dann <b>Bereit</b>.
practice-flip = 🤫 <b>Du drehst um!</b> Tipp eine Karte an, und der Computer versucht, sie zu finden.
practice-flipped = 🙈 <b>Runde { $round }:</b> Du hast umgedreht, also setzt du aus und schaust zu.
practice-watch-race = 👀 <b>Runde { $round }:</b> Der Computer sucht die Karte, die du umgedreht hast…
practice-vote = Lass dir Zeit.
practice-watch-vote = 🗳 Jetzt rät er, was vorher auf { $tile } lag…
practice-next = 👀 Merk dir das Spielfeld: Gleich dreht der Computer um. Drück <b>Bereit</b>, wenn du so weit bist.
practice-your-flip-next = 👀 Gleich drehst du um. Drück <b>Bereit</b>, wenn du so weit bist.

## Long games

long-heading = <b>Runde { $round }</b> · { $game }
long-awaiting-flip = Wir warten, bis { $name } in meinem Privatchat eine Karte umdreht.
long-awaiting-visits = Noch dran in meinem Privatchat: { $names }.
has-flipped = { $name } hat eine Karte umgedreht.
long-all-played = Alle haben gespielt.
long-study = Ihr könnt euch das Spielfeld merken, bis jemand den ersten Zug beginnt.
long-covered = Das Spielfeld bleibt bis zur Auflösung zugedeckt.
private-heading = <b>{ $group }</b> · { $game } · Runde { $round }
reminder = ⏰ <b>Erinnerung:</b> Die Zeit wird knapp.
flip-long = 🤫 <b>Du drehst um!</b> Tipp eine Karte an.
invite = 🍪 <b>Du bist dran!</b> Dauert nur eine Minute: altes Spielfeld merken, auf Zeit die Änderung finden, Tipp abgeben.
look = 👀 <b>So sah es vor dem Umdrehen aus.</b> Alles gemerkt? Drück <b>Bereit</b>, sonst geht’s { $when } weiter.
look-used-up = Deine Zeit mit dem alten Spielfeld ist um, darum kommt sofort das neue.
visit-cover = 🙈 <b>Augen zu…</b> Deine Stoppuhr läuft, sobald das neue Spielfeld erscheint.
visit-race =
    ⚡ <b>Welche Karte ist anders?</b> Schnell!
    Richtig +2, falsch −1. Endet { $when }.
own-right = ✅ Du hast { $tile } in { $time } gefunden. Das gibt +2, wenn niemand schneller ist.
own-found = ✅ Du hast { $tile } in { $time } gefunden. Das gibt +2, und +1 extra, wenn niemand schneller ist.
own-wrong = ❌ Es war { $tile }. Du hast nach { $time } auf { $own } gezeigt.
own-no-tile =
    { $result ->
        [passed] 🎯 Es war { $tile }. Du hast gepasst und verlierst nichts.
       *[silent] 🎯 Es war { $tile }. Du hast auf keine Karte gezeigt und verlierst nichts.
    }
vote-is-in = 🗳 Dein Tipp steht: <b>{ $vote }</b>. Bis zum Ende der Runde kannst du ihn ändern.
vote-half-in = 🗳 Dein Tipp bisher: <b>{ $vote }</b>.
reveal-to-come = Dein Ergebnis erscheint dann hier.
result-next = Jetzt dreht { $name } um, dann rufe ich dich.
result-deserted = Für noch eine Runde sind zu wenige da, also wartet das Spiel.
plan = 🤫 <b>Als Nächstes drehst du um.</b> Wähl deine Karte schon jetzt, dann muss niemand auf dich warten.
call-out = { $name }, du bist dran, aber ich kann dir nicht privat schreiben. Der Button öffnet den Privatchat.
call-out-flip = { $name }, du drehst um, aber ich kann dir nicht privat schreiben. Wähl unten eine Karte: Nur du siehst, welche. Für die anderen Runden öffne meinen Privatchat.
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
end =
    { $termination ->
        [too_few_players] 🏁 <b>Das Spiel ist aus:</b> Es sind zu wenige übrig.
        [stopped] 🛑 <b>Das Spiel wurde abgebrochen.</b>
        [lobby_closed] 🍪 <b>Diese Lobby ist zu,</b> gespielt wurde nicht.
       *[chat_unreachable] 🏁 <b>Das Spiel ist aus:</b> Ich konnte das Spielfeld hier nicht posten.
    }
end-lobby-lapsed = 🍪 <b>Diese Lobby ist zu:</b> Niemand hat rechtzeitig Start gedrückt.
end-lobby-emptied = 🍪 <b>Diese Lobby ist zu:</b> Alle sind gegangen.
end-nobody-came-back = 🏁 <b>Das Spiel ist aus:</b> Es sind zu wenige übrig, denn niemand kam zurück.
end-left-waiting = 🛑 <b>Das Spiel wurde abgebrochen,</b> nachdem es einen Tag auf dich gewartet hat. Es zählt nicht.
end-after-removal = 🛑 <b>Das Spiel wurde abgebrochen:</b> Jemand wurde entfernt, und nun sind zu wenige übrig. Es zählt nicht.
end-bot-removed = 🏁 <b>Das Spiel ist aus:</b> Ich wurde aus dem Chat entfernt.
end-could-not-post = 🏁 <b>Das Spiel ist aus:</b> Ich konnte in der Gruppe nichts posten. Vielleicht ist das Thema geschlossen oder ich bin stummgeschaltet. Das Spiel zählt nicht.
you-won =
    { $score ->
        [one] 🏆 <b>Du gewinnst mit { $score } Punkt!</b>
       *[other] 🏆 <b>Du gewinnst mit { $score } Punkten!</b>
    }
you-were-removed = 🚪 Du wurdest aus diesem Spiel entfernt. Es zählt für dich nicht.
joined-late = später dazu, ungewertet
rating = Wertung { $rating }
unrated =
    { $reason ->
        [computer] <i>Ungewertet: Ein Computer hat mitgespielt.</i>
       *[same-line-up] <i>Ungewertet: In dieser Besetzung gab es heute schon drei gewertete Spiele.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 So viele neue Erfolge! Deine siehst du mit /me.

## Toasts

toast-joined = Du bist dabei!
toast-joined-late = Du bist dabei! Du steigst nächste Runde mit 2 Punkten ein.
toast-more-seats = Jetzt gibt es acht Plätze. Drück „Mitspielen“ und nimm dir einen.
toast-back = Schön, dass du da bist! Du bist im Spiel.
toast-paused = Pausiert.
toast-will-pause = Nach dieser Runde machen wir Pause.
toast-resumed = Weiter geht’s!
toast-too-many-alerts = Hier warten schon zu viele darauf, dass ich Bescheid sage.
alert-set = 🔔 Ich sage dir einmal privat Bescheid, wenn in der Gruppe die nächste Lobby öffnet.
toast-left = Du hast den Tisch verlassen.
toast-youngest = Du drehst zuerst um.
toast-started = Los geht’s!
toast-new-game = Ein neuer Tisch ist gedeckt, und du hast einen Platz.
toast-done = Erledigt.
toast-ready = Bereit!
toast-ready-waiting = Bereit! Wir warten auf { $names }.
toast-flipped = Du hast { $tile } umgedreht.
toast-planned = Nächste Runde drehst du { $tile } um.
toast-visit = So sah es vor dem Umdrehen aus.
toast-passed = Du passt und verlierst nichts.
toast-pointed = { $tile } gehört dir, nach { $time }.
toast-pointed-at = Du hast nach { $time } auf { $tile } gezeigt.
toast-beaten = { $name } war bei { $tile } um { $time } schneller. Du verlierst nichts.
toast-voted = Dein Tipp: { $vote }.
voted-shape = { $shape }, Farbe fehlt noch
voted-colour = { $colour }, Form fehlt noch
toast-unknown-button = Dieser Button funktioniert nicht mehr.
toast-slow-down = Nicht so schnell! Versuch’s gleich noch mal.
toast-failed = Bei mir ist etwas schiefgegangen, der Klick hat nicht gezählt.
refusal-game-over = Dieses Spiel ist vorbei.
refusal-too-late = Das Spiel ist inzwischen schon weiter. Du verlierst nichts.
refusal-already-started = Das Spiel hat schon begonnen.
refusal-already-seated = Du hast schon einen Platz.
refusal-table-full = Der Tisch ist voll. Fürs nächste Mal: Bei /party ist Platz für alle.
refusal-lobby-full = Der Tisch ist voll. Drück „Mehr Plätze“, dann rücken wir zusammen.
refusal-no-rejoining = Du bist gegangen oder wurdest entfernt und kannst nicht wieder einsteigen. Bis zum nächsten Spiel!
refusal-join-first = Du bist noch nicht dabei. Drück zwischen zwei Runden „Mitspielen“!
refusal-from-next-round = Du spielst ab der nächsten Runde mit.
refusal-not-started = Das Spiel hat noch nicht begonnen.
refusal-not-seated = Drück zuerst „Mitspielen“.
refusal-not-playing = Du bist in diesem Spiel nicht dabei. Mach beim nächsten mit!
refusal-needs-players = Es braucht zwei. Warte auf Gesellschaft oder hol einen Computer dazu.
refusal-not-the-flipper = Du bist nicht mit Umdrehen dran.
refusal-flipper-sits-out = Du hast umgedreht, also setzt du diese Runde aus.
refusal-already-flipped = Die Karte ist schon gewählt.
refusal-flipped-for-you = Die Zeit war um, also habe ich für dich umgedreht.
refusal-already-pointed = Du hast dich schon entschieden.
refusal-race-closed = Das Rennen ist vorbei. Du verlierst nichts.
refusal-vote-closed = Die Zeit für Tipps ist um.
refusal-no-second-look = Du hast das neue Spielfeld schon gesehen.
refusal-no-pausing = Dieses Spiel braucht keine Pause: Es wartet auf dich.
refusal-no-pauses-left = Dieses Spiel hatte schon seine zwei Pausen.
refusal-already-paused = Das Spiel wartet schon.
refusal-about-to-pause = Nach dieser Runde ist ohnehin Pause.
refusal-not-paused = Das Spiel ist nicht pausiert.
refusal-not-yourself = Du kannst dich nicht selbst entfernen. Zum Aussteigen sende /leave.
refusal-already-gone = Diese Person ist nicht mehr im Spiel.
refusal-joined-too-late = Du bist später eingestiegen, darum entscheiden das die anderen oder ein Admin.
refusal-needs-an-admin = Bei so wenigen am Tisch kann nur ein Admin jemanden entfernen.

## Pictures

picture-welcome = Was ist anders? Was lag da?
picture-study = Merk dir die Kekse
picture-flip = Dreh eine Karte um
picture-plan = Wähl deine nächste Karte
picture-race = Welche Karte ist anders?
picture-vote = Was lag vorher auf { $tile }?
picture-eyes = Augen zu!
picture-eyes-text = Ein Keks wird umgedreht…
picture-covered = Nicht gucken!
picture-covered-text = Die Kekse sind unterm Tuch
picture-paused = Pause
picture-deserted = Wir warten auf euch
picture-watch = Der Computer ist dran
picture-flipper-did =
    { $how ->
        [chosen] dreht um
        [timed_out] Zeit um: Ich drehe um
        [flipper_gone] weg: Ich drehe um
       *[unrecorded] ausgesetzt
    }
picture-no-tile =
    { $result ->
        [beaten] zu spät
        [spared] verschont
        [passed] gepasst
        [silent] kein Klick
        [away] abwesend
       *[unrecorded] keine Karte
    }
picture-reveal = Runde { $round }
picture-under = Unter { $tile }
picture-winner =
    { $count ->
        [one] { $name } gewinnt!
       *[other] Geteilter Sieg!
    }
picture-rounds =
    { $rounds ->
        [one] nach einer Runde
       *[other] nach { $rounds } Runden
    }
picture-rules = So geht eine Runde
picture-step-study = Merken
picture-step-study-text = Merk dir, wo welcher Keks liegt.
picture-step-flip = Augen zu
picture-step-flip-text = Jemand dreht heimlich eine Karte um.
picture-step-point = Zeigen
picture-step-point-text = Finde die Karte zuerst: +2, falsch −1.
picture-step-vote = Tippen
picture-step-vote-text = Was lag vorher da? Form +1, Farbe +1.
