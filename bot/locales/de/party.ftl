### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = Party starten: Die ganze Gruppe spielt mit
button-my-score = Meine Punkte
button-ranking = Ganze Rangliste
button-find-me = Wo bin ich?

## Rounds

party-placeholder = 🎉 Party! Alle spielen mit, es geht los.
party-study =
    🎉 <b>Party! Merkt euch das Spielfeld:</b> Ich drehe { $when } einen Keks um.
    Tippt dann auf die Karte, die anders ist. Ohne Anmeldung!
party-cover =
    🙈 <b>Runde { $round } von { $rounds }: Augen zu!</b>
    Ich drehe einen Keks um.
party-race =
    ⚡ <b>Runde { $round }: Was ist anders?</b>
    Richtig +2, zuerst +3, falsch −1. Endet { $when }.
party-finders =
    { $count ->
        [0] Niemand hat’s gefunden.
        [one] Eine Person hat’s gefunden.
       *[other] { $count } haben’s gefunden.
    }
party-first = ⚡ Zuerst: { $name }, in { $time }
party-tallies = Karte gefunden: { $found } von { $count }. Keks gewusst: { $named }.
party-nobody-yet = Noch spielt niemand. Wer fängt an?
party-climber = 📈 { $name } steigt auf Platz { $place }
party-next = 👀 Merkt euch das Spielfeld: Ich drehe { $when } wieder um.
party-has-room = Alle können einsteigen.

## My score

party-own-round = Runde { $round }: { $moves }. Das macht { $gain }.
party-own-place = Deine Punkte: { $score }. Dein Platz: { $place } von { $count }.
party-own-none = Du hast noch keine Punkte. Wähl eine Karte oder gib einen Tipp ab, dann bist du dabei!
party-own-new =
    Du bist dabei, mit { $score } { $score ->
        [one] Punkt
       *[other] Punkten
    }. Deinen Platz siehst du am Ende einer Runde.
party-own-gone = Du bist bei dieser Party raus. Deine Punkte: { $score }.
party-own-removed = Du wurdest aus dieser Party entfernt. Deine Punkte: { $score }.
party-not-played = Du hast bei dieser Party nicht mitgespielt.

## The end

party-many-win =
    🏆 <b>{ $count } Personen teilen sich den Sieg mit { $score } { $score ->
        [one] Punkt
       *[other] Punkten
    }!</b>
party-nobody-came = 🏁 <b>Die Party ist aus:</b> Zwei Runden lang kam kein Klick.
party-everyone-left = 🏁 <b>Die Party ist aus:</b> Niemand ist mehr da.
party-no-winner = 🏁 <b>Die Party ist aus:</b> Niemand gewinnt.
party-ended-early = Die Party war früher aus, weil zwei Runden lang kein Klick kam.
party-for-fun = <i>Deinen gewerteten Platz zeigt „{ button-my-score }“.</i>
party-tie = <i>Bei Gleichstand entscheiden mehr Funde, dann die schnelleren.</i>
party-too-small = <i>Erst ab { $fewest } Personen zählt ein Sieg für /top.</i>
party-ranking = 🎉 <b>Ganze Rangliste</b> ({ $page } von { $pages })

## Commands

party-is-on = Hier läuft eine Party, und alle können einsteigen: Wähl einfach eine Karte, sobald die Buttons erscheinen.
refusal-party-full = Diese Party ist voll: 500 waren schon dabei. Bis zur nächsten!
refusal-party-goes-on = Eine Party macht keine Pause. Verpasst du eine Runde, verlierst du nichts.
refusal-not-the-opener = Nur ein Admin oder wer die Party eröffnet hat, kann sie abbrechen.

## Pictures

picture-party-round = Runde { $round } von { $rounds }
picture-party-first = Zuerst, in { $time }
picture-party-nobody = Kein Treffer
picture-party-found = Karte gefunden
picture-party-named = Keks gewusst
picture-for-fun = Nur zum Spaß
picture-party-of =
    { $count ->
        [one] eine Solo-Party
       *[other] Party mit { $count } Leuten
    }

## Parties, in /top and /me

button-parties = Partys
top-parties = { $span } · Partys
top-parties-empty = Hier steht noch niemand. Sende /party, und die ganze Gruppe spielt mit!
parties-rules = <i>Du bekommst einen Punkt für jede Person, die du schlägst, und { $first } extra für einen Sieg. Ein Sieg zählt ab { $fewest } Personen.</i>
parties-best = <i>Es zählen deine besten { $games } Partys des Monats.</i>
parties-latest = Letzte Partys
parties-finish = { $day }: Platz <b>{ $place }</b> von { $count } · Ergebnis { $score }
figure-parties = Partys
figure-month-points = Monatspunkte
figure-score = Ergebnis
figure-players = Personen
crowning-party = 👑 Die Krone für Partys geht an <b>{ $names }</b>!
rules-party = Alle spielen gleichzeitig, und wer auf eine Karte zeigt oder einen Tipp abgibt, ist dabei. Beliebig viele können die Karte finden. Wer sie zuerst findet, bekommt +1 extra. Nach sieben Runden gewinnt die höchste Punktzahl.
help-party =
    🎉 <b>Eine Party läuft.</b> Wer unter dem Spielfeld eine Karte wählt oder einen Tipp abgibt, ist dabei. Pausen gibt es nicht.
    /board zeigt sie noch einmal
    /rules erklärt sie
    /leave ist zum Aussteigen
    /stop bricht sie ab (nur Admins oder wer sie eröffnet hat)

## News, hints, awards and look-ups

button-party-details = Details
party-new-leader = 👑 { $name } geht in Führung!
party-photo-finish = 📸 Fotofinish! { $name } war um Haaresbreite vorn.
party-fooled = 🙈 Darauf sind alle hereingefallen!
party-hint-vote = 💡 Wähl als Nächstes den Keks, der vorher dort lag.
party-hint-study = 💡 Merk dir danach wieder das Spielfeld: Die umgedrehte Karte bleibt so.
party-award =
    { $award ->
        [quickest] ⚡ Dein Fund war der schnellste der Party: { $time }!
        [every-tile] 🎯 Du hast die Karte in jeder Runde gefunden!
        [cookies] 🍪 Was für ein Gedächtnis! Kekse ganz richtig: { $count }.
        [tiles] 🎯 Scharfe Augen! Gefundene Karten: { $count }.
       *[every-round] 👏 Du hast jede Runde mitgespielt!
    }
party-own-month = Deine Party-Punkte in diesem Monat: { $points }.
party-not-your-link = Dieser Link ist nicht für dich, oder die Party gibt es nicht mehr. Tipp in der Gruppe unter der Party auf „{ button-ranking }“.
party-line = { $place }. { $name }: { $score }
