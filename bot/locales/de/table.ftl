### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 Tage
       *[other] { $hours } Std.
    }

## Buttons

button-join = Mitspielen
button-leave = Verlassen
button-youngest = Ich bin am jüngsten
button-add-computer = Computer dazu
button-remove-computer = Entfernen
button-start = Start
button-more-seats = ➕ Mehr Plätze
button-pause = ⏸ Pause
button-resume = Weiter
button-tell-me = 🔔 Ruf mich
button-take-turn = Zug spielen
button-plan = Tipp behalten, Karte wählen
button-open-turn = Privatchat öffnen

## Lobby

lobby-live = 🍪 <b>Wer spielt Cookieflip?</b> Es geht bis { $target } Punkte!
lobby-target = Punkte zum Sieg: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Lust auf ein langes Spiel?</b> Pro Zug habt ihr 3 Tage Zeit.
       *[other] 🍪 <b>Lust auf ein langes Spiel?</b> Pro Zug habt ihr { $hours } Stunden Zeit.
    }
lobby-relaxed = 🐢 Gemütliches Tempo: dreimal so viel Bedenkzeit.
lobby-equal-turns = ⚖️ Alle drehen gleich oft um.
lobby-every-finder = 🤝 Jeder Fund zählt: je +2, für den ersten +1 extra.
lobby-seats = <b>Plätze belegt: { $taken } von { $seats }</b>
lobby-waiting = Drückt <b>Mitspielen</b>.
lobby-ready = Alle da? Drückt <b>Start</b>.
lobby-full = Voll! Drückt <b>Start</b>.
lobby-rematch = 🔁 Revanche! An den Tisch, { $names }!
lobby-closes = ⏳ Offen bis { $when }
lobby-alert = 🔔 Ich sollte dir Bescheid sagen: In <b>{ $group }</b> ist eine Lobby offen ({ game-label }).

## A round

last-lap = 🏁 Endspurt, bis alle gleich oft dran waren.
study = 👀 <b>Merkt euch die Kekse.</b> Drückt dann <b>Bereit</b>. Start { $when }.
cover = 🙈 <b>Runde { $round }: Augen zu!</b>
cover-flipper = { $name } dreht in meinem Privatchat um. Endet { $when }.
cover-flip-here = { $name }, wähl unten eine Karte. Nur du siehst, welche. Endet { $when }.
flip = 🤫 <b>Du drehst um!</b> Tipp eine Karte an. Endet { $when }.
flipped-by-you = ✅ Umgedreht. Diese Runde setzt du aus.
flipped-by-bot = ⌛ Die Zeit war um, also habe ich für dich umgedreht. Diese Runde setzt du aus.
tap-if-here = Nach zwei Runden ohne Klick warte ich nicht mehr auf dich.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Ich bin eingesprungen.
       *[timed_out] ⌛ Zeit um: Ich habe umgedreht.
    }
i-flipped-for-the-removed = 🚪 Wer dran war, wurde entfernt. Ich habe umgedreht.
go-back =
    { $mode ->
        [live] Geh zurück zu <b>{ $group }</b>.
       *[long] Die Auflösung gibt’s in <b>{ $group }</b>, sobald alle gespielt haben.
    }
race =
    ⚡ <b>Runde { $round }: Was ist anders?</b>
    Richtig +2, falsch −1. Endet { $when }.
race-after-a-find = Nach dem Fund bleiben { $seconds } s.
nobody-pointed = Niemand hat auf eine Karte gezeigt.
flipper-did =
    { $how ->
        [chosen] hat umgedreht
        [timed_out] Zeit um, ich habe umgedreht
        [flipper_gone] weg, ich habe umgedreht
       *[unrecorded] war mit Umdrehen dran
    }
just-joined = neu dabei
own-result = 🍪 <b>Deine Runde { $round }:</b> { $moves }. Das macht { $gain }, du hast jetzt <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Deine Runde { $round }:</b> Du hast umgedreht. Dein Punktestand bleibt bei <b>{ $score }</b>.
        [timed_out] 🍪 <b>Deine Runde { $round }:</b> Die Zeit war um, also habe ich für dich umgedreht. Dein Punktestand bleibt bei <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Deine Runde { $round }:</b> Du warst weg, also habe ich für dich umgedreht. Dein Punktestand bleibt bei <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Deine Runde { $round }:</b> Du warst mit Umdrehen dran und hast ausgesetzt. Dein Punktestand bleibt bei <b>{ $score }</b>.
    }
reveal-next = 👀 Neu merken: { $name } dreht { $when } um. Drückt <b>Bereit</b>.
reveal-deserted = 👀 Für noch eine Runde sind zu wenige da, also wartet das Spiel.

## Absences and pauses

warned =
    { $count ->
        [1] ⚠️ { $names }, bist du noch da? Drück <b>Wieder da</b>.
       *[other] ⚠️ { $names }, seid ihr noch da? Drückt <b>Wieder da</b>.
    }
went-away =
    { $count ->
        [one] 💤 { $names } ist weg, kann aber zurück.
       *[other] 💤 { $names } sind weg, können aber zurück.
    }
you-are-warned = ⚠️ <b>Noch da?</b> Du hast eine Runde verpasst. Noch eine, und das Spiel wartet nicht mehr. Drück einen Button, um dabeizubleiben.
you-are-away = 💤 <b>Du bist abwesend.</b> Du hast zwei Runden in Folge verpasst, darum wartet das Spiel nicht mehr auf dich. Platz und Punkte bleiben dir: Drück <b>Wieder da</b> und spiel weiter.
paused =
    ⏸ <b>Pause</b> für { $name }.
    Es geht { $when } weiter, oder sobald diese Person <b>{ button-resume }</b> drückt.
deserted =
    💤 <b>Das Spiel wartet.</b> Abwesend: { $names }.
    { $count ->
        [1] Drück <b>Wieder da</b>, dann geht’s weiter.
       *[other] Drückt <b>Wieder da</b>, dann geht’s weiter.
    }
deserted-ends = Sonst endet das Spiel { $when }.
deserted-until = Sonst endet das Spiel: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Ein Keks ändert sich heimlich.
hint-race = 💡 Passen kostet keinen Punkt.
hint-vote =
    { $to ->
        [group] 💡 Wählt den verschwundenen Keks. Tipps sind geheim.
       *[person] 💡 Wähl den verschwundenen Keks. Tipps sind geheim.
    }
hint-reveal = 💡 Die umgedrehte Karte bleibt so.
practice-study = 👀 <b>Merk dir die Kekse.</b> Lass dir Zeit, drück dann <b>Bereit</b>.
practice-flip = 🤫 <b>Du drehst um!</b> Tipp eine Karte an, und der Computer versucht, sie zu finden.
practice-flipped = 🙈 <b>Runde { $round }:</b> Du hast umgedreht, also setzt du aus und schaust zu.
practice-watch-race = 👀 <b>Runde { $round }:</b> Der Computer sucht die Karte, die du umgedreht hast…
practice-watch-vote = 🗳 Jetzt rät er, was vorher auf { $tile } lag…
practice-next = 👀 Merk dir das Spielfeld: Gleich dreht der Computer um. Drück <b>Bereit</b>, wenn du so weit bist.
practice-your-flip-next = 👀 Gleich drehst du um. Drück <b>Bereit</b>, wenn du so weit bist.

## Long games

long-heading = <b>Runde { $round }</b> · { $game }
long-awaiting-flip = Wir warten, bis { $name } umdreht.
long-awaiting-visits = Noch dran: { $names }.
has-flipped = { $name } hat eine Karte umgedreht.
long-all-played = Alle haben gespielt.
long-study = 👀 Merkt euch die Kekse, solange sie offen liegen.
reminder = ⏰ <b>Erinnerung:</b> Die Zeit wird knapp.
flip-long = 🤫 <b>Du drehst um!</b> Tipp eine Karte an.
invite = 🍪 <b>Du bist dran!</b> Dauert nur eine Minute: altes Spielfeld merken, auf Zeit die Änderung finden, Tipp abgeben.
look = 👀 <b>So sah es vor dem Umdrehen aus.</b> Alles gemerkt? Drück <b>Bereit</b>, sonst geht’s { $when } weiter.
look-used-up = Deine Zeit mit dem alten Spielfeld ist um, darum kommt sofort das neue.
visit-cover = 🙈 <b>Augen zu…</b> Deine Stoppuhr läuft, sobald das neue Spielfeld erscheint.
visit-race =
    ⚡ <b>Welche Karte ist anders?</b> Schnell!
    Richtig +2, falsch −1. Endet { $when }.
own-right = ✅ { $tile } in { $time } gefunden! +2, wenn niemand schneller ist.
own-found = ✅ { $tile } in { $time } gefunden: +2! Ist niemand schneller, noch +1.
own-wrong = ❌ Es war { $tile }. Du hast auf { $own } gezeigt ({ $time }).
vote-is-in = 🗳 Dein Tipp: <b>{ cookie }</b>. Ändern geht bis Rundenende.
vote-is-in-briefly = 🗳 Dein Tipp: <b>{ cookie }</b>.
vote-has-shape = 🗳 Dein Tipp bisher: <b>{ shape }, Farbe fehlt noch</b>.
vote-has-colour = 🗳 Dein Tipp bisher: <b>{ colour }, Form fehlt noch</b>.
reveal-to-come = Aufgelöst wird in der Gruppe.
result-next = Jetzt dreht { $name } um, dann rufe ich dich.
result-deserted = Für noch eine Runde sind zu wenige da, also wartet das Spiel.
plan-on-offer = 🤫 <b>Gleich drehst du um.</b> Jetzt wählen spart Zeit.
plan = 🤫 <b>Als Nächstes drehst du um.</b> Wähl deine Karte schon jetzt, dann muss niemand auf dich warten.
call-out = { $name }, du bist dran, aber ich kann dir nicht privat schreiben. Der Button öffnet den Privatchat.
call-out-flip = { $name }, du drehst um, aber ich kann dir nicht privat schreiben. Wähl unten eine Karte: Nur du siehst, welche. Für die anderen Runden öffne meinen Privatchat.

## The end

end-lobby-lapsed = 🍪 <b>Diese Lobby ist zu:</b> Niemand hat rechtzeitig Start gedrückt.
end-lobby-emptied = 🍪 <b>Diese Lobby ist zu:</b> Alle sind gegangen.
end-nobody-came-back = 🏁 <b>Das Spiel ist aus:</b> Es sind zu wenige übrig, denn niemand kam zurück.
end-left-waiting = 🛑 <b>Das Spiel wurde abgebrochen,</b> nachdem es einen Tag auf dich gewartet hat.
end-after-removal = 🛑 <b>Das Spiel wurde abgebrochen:</b> Jemand wurde entfernt, und nun sind zu wenige übrig.
end-bot-removed = 🏁 <b>Das Spiel ist aus:</b> Ich wurde aus dem Chat entfernt.
end-could-not-post = 🏁 <b>Das Spiel ist aus:</b> Ich konnte in der Gruppe nichts posten. Vielleicht ist das Thema geschlossen oder ich bin stummgeschaltet.
you-won =
    { $score ->
        [one] 🏆 <b>Du gewinnst mit { $score } Punkt!</b>
       *[other] 🏆 <b>Du gewinnst mit { $score } Punkten!</b>
    }
you-were-removed = 🚪 Du wurdest aus diesem Spiel entfernt.
not-counted-for-you = Es zählt für dich nicht.
unrated =
    { $reason ->
        [computer] Ungewertet: Ein Computer war dabei.
        [family] Familienspiele sind ungewertet.
        [late] Ungewertet: Du kamst später dazu.
        [words] Ungewertet: Du hattest das Spielfeld in Worten.
        [alone] Ungewertet: Sonst wurde niemand gewertet.
       *[same-line-up] Ungewertet: Dieselben Leute hatten heute schon drei gewertete Spiele.
    }
achievements-many = 🏅 So viele neue Erfolge! Deine siehst du mit /me.

## Toasts

toast-joined-late = Du bist dabei! Du steigst nächste Runde mit 2 Punkten ein.
toast-more-seats = Jetzt gibt es acht Plätze. Drück „Mitspielen“ und nimm dir einen.
toast-too-many-alerts = Hier warten schon zu viele darauf, dass ich Bescheid sage.
alert-set = 🔔 Ich sage dir einmal privat Bescheid, wenn in der Gruppe die nächste Lobby öffnet.
toast-youngest = Du drehst zuerst um.
toast-planned = Nächste Runde drehst du { $tile } um.
toast-visit = So sah es vor dem Umdrehen aus.
refusal-already-seated = Du hast schon einen Platz.
refusal-table-full = Der Tisch ist voll. Fürs nächste Mal: Bei /party ist Platz für alle.
refusal-lobby-full = Der Tisch ist voll. Drück „Mehr Plätze“, dann rücken wir zusammen.
refusal-join-first = Du bist noch nicht dabei. Drück zwischen zwei Runden „Mitspielen“!
refusal-from-next-round = Du spielst ab der nächsten Runde mit.
refusal-not-seated = Drück zuerst „Mitspielen“.
refusal-needs-players = Es braucht zwei. Warte auf Gesellschaft oder hol einen Computer dazu.
refusal-not-the-flipper = Du bist nicht mit Umdrehen dran.
refusal-flipper-sits-out = Du hast umgedreht, also setzt du diese Runde aus.
refusal-already-flipped = Die Karte ist schon gewählt.
refusal-flipped-for-you = Die Zeit war um, also habe ich für dich umgedreht.
refusal-no-second-look = Du hast das neue Spielfeld schon gesehen.
refusal-no-pausing = Dieses Spiel braucht keine Pause: Es wartet auf dich.
refusal-no-pauses-left = Dieses Spiel hatte schon seine zwei Pausen.
refusal-about-to-pause = Nach dieser Runde ist ohnehin Pause.

## Pictures

picture-flip = Dreh eine Karte um
picture-plan = Wähl deine nächste Karte
picture-watch = Der Computer ist dran
picture-rounds =
    { $rounds ->
        [one] nach einer Runde
       *[other] nach { $rounds } Runden
    }

## The command menus

command-play = Live-Spiel starten, etwa fünf Minuten
command-longgame = Spiel über mehrere Tage starten

## Guides

button-practise = Jetzt trainieren

## Games

already-on-join = Hier läuft schon ein Spiel. Es ist noch Platz: Drück zwischen zwei Runden „Mitspielen“.

## /play in private

practice-choose =
    🍪 <b>Trainiere gegen den Computer.</b> Wie stark soll er sein?

    Für ein Spiel mit deinen Leuten hol mich in eine Gruppe und sende dort /play.
practice-is-on = Dein Training läuft noch. Für eine andere Stufe brich es erst mit /stop ab.
button-level =
    { $level ->
        [easy] Leicht
        [normal] Mittel
       *[hard] Schwer
    }

## Commands

party-after-the-lobby = Hier ist eine Lobby offen. Eine Party kann starten, sobald dieses Spiel vorbei oder abgebrochen ist.
party-instead-of-a-full-table = Hier läuft schon ein Spiel, und der Tisch ist voll. Danach ist bei /party Platz für alle.
party-instead = 🎉 Ihr seid mehr? Probiert /party.

## /top

button-mode =
    { $mode ->
        [live] Live
       *[long] Lang
    }
provisional-rating = <i>? heißt vorläufige Wertung, aus weniger als fünf gewerteten Spielen.</i>
top-order = <i>Wer fünf gewertete Spiele hat, steht weiter oben.</i>
top-unrated = <i>– heißt: noch kein gewertetes Spiel. Spiele mit Computer sind ungewertet.</i>

## The month's points, and its champion

points-rules =
    <i>Du bekommst einen Punkt für jede Person, die du schlägst, und { $first } extra für Platz 1. Allein gegen Computer bringt ein Sieg +{ $alone }.
    Es zählen deine besten { $games } Spiele des Monats.
    Die meisten Punkte holen die Krone, bei Gleichstand mehr erste Plätze, dann weniger Spiele.</i>

## /me

figure-rating = Wertung
figure-streak = Siegesserie
figure-pointing = Kartentreffer
figure-voting = Richtige Tipps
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
me-no-figure = <i>– heißt: noch nichts zu messen.</i>
button-record = Spiele und Wertungen

rules-first-only = Eine Karte bekommt nur, wer zuerst da ist.
rules-table = Wer umdreht, bekommt keine Punkte, und es geht reihum weiter. Sobald jemand { $target } Punkte hat, gewinnt, wer die meisten hat. Unter null fällt niemand.
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] holt
       *[other] teilen
    } sich die Krone für { $mode ->
        [live] Live-Spiele
       *[long] lange Spiele
    }!
rules-long = Alle suchen einzeln in meinem Privatchat, und die kürzeste Zeit liegt vorn.
button-family = 🧸 Familie
button-lobby-equal-turns = ⚖️ Gleich oft
button-how = So geht’s
button-details = Details
button-my-result = 🏅 Mein Ergebnis
lobby-family =
    { $mode ->
        [long] 🧸 <b>Ein langes Familienspiel!</b> Wer am jüngsten ist, startet vorn.
       *[live] 🧸 <b>Ein Familienspiel!</b> Wer am jüngsten ist, startet vorn.
    }
lobby-how = Jemand dreht heimlich einen Keks um. Die anderen suchen ihn um die Wette und tippen dann, was vorher dort lag.
target-family = Wer nach Runde { $rounds } vorn liegt, gewinnt.
lobby-house-rules = 🏠 Regeln: { $rules }
house-rule =
    { $rule ->
        [small] kleines Spielfeld
        [large] großes Spielfeld
        [relaxed] gemütlich
        [equal_turns] gleich oft dran
       *[every_finder] jeder Fund zählt
    }
lobby-two = 💡 Zu zweit? Wählt „Computer dazu“ oder „Gleich oft“.
toast-family = Kleines Spielfeld, keine Eile und doppelte Punkte bei Rückstand.
cover-wait = { $name } dreht eine Karte um.
doubled = ✨ Doppelte Punkte: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>Was für ein Comeback!</b> { $name } lag { $points } zurück.
        [photo_finish] 📸 <b>Fotofinish!</b> { $name } schlägt { $rival } um { $time }.
        [new_leader] 👑 <b>{ $name } geht in Führung!</b>
        [fooled_all] 🎭 <b>{ $name } trickst alle aus!</b>
        [all_found] 👏 <b>Alle haben sie gefunden!</b>
        [perfect] ✨ <b>{ $name } weiß Karte, Form und Farbe!</b>
        [found] ⚡ <b>{ $name } findet sie!</b>
       *[not_found] 🙈 <b>Die hat niemand gefunden.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] Runde { $round } · Comeback!
        [photo_finish] Runde { $round } · Fotofinish!
        [new_leader] Runde { $round } · Neue Führung!
        [fooled_all] Runde { $round } · Alle getäuscht!
        [all_found] Runde { $round } · Alle richtig!
        [perfect] Runde { $round } · Perfekt!
        [found] Runde { $round } · Entdeckt!
       *[not_found] Runde { $round }
    }
details-under = Unter { $tile }: { cookie }
own-found-family = ✅ Du hast { $tile } in { $time } gefunden!
award =
    { $award ->
        [quickest] Schnellster Fund
        [trickiest] Bester Trick
        [memory] Bestes Gedächtnis
        [perfect] Perfekte Runde
        [finder] Adlerauge
        [so_close] Ganz knapp
        [colours] Blick für Farben
        [shapes] Blick für Formen
        [bold] Mutig geraten
       *[company] Gern gesehen
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ Dein Fund war der schnellste.
        [trickiest] ⭐ Du hast die anderen am häufigsten ausgetrickst.
        [memory] ⭐ Du wusstest die meisten Formen und Farben.
        [perfect] ⭐ Du wusstest Karte, Form und Farbe.
        [finder] ⭐ Du hast eine umgedrehte Karte entdeckt.
        [so_close] ⭐ Du wusstest die Karte, doch jemand war schneller.
        [colours] ⭐ Du wusstest eine Farbe.
        [shapes] ⭐ Du wusstest eine Form.
        [bold] ⭐ Du hast dich getraut.
       *[company] ⭐ Danke fürs Mitspielen.
    }
end-achievements = 🏅 Neue Erfolge unter <b>Mein Ergebnis</b>.
own-rating = Deine Wertung: { $rating } ({ $change }).
own-rating-is-new = Nach fünf Spielen wird sie stabil.
own-points = 👑 Punkte für den Monat: { $points }.
own-achievements = 🏅 Neu: { $titles }
rules-family = Das ist ein Familienspiel. Wer am jüngsten ist, startet mit 4 Punkten, die anderen mit 2. Alle, die die Karte finden, punkten. Wer zu Beginn einer Runde 5 oder mehr hinter der Spitze liegt, punktet darin doppelt. Nach acht Runden, sobald alle gleich oft umgedreht haben, gewinnt, wer vorn liegt.
practice-rival = 🤖 Du spielst gegen: { $name }.
vote-at-a-table = 🗳 <b>Was lag vorher auf { $tile }?</b> Wählt Form und Farbe. Endet { $when }.
button-vote-in-private = Tipp privat abgeben
flip-then-go-back = Geh dann zurück zu <b>{ $group }</b>. Du setzt diese Runde aus.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
