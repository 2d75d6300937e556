### Machine-made translation from English, which no native speaker has checked yet.

command-duel = Freunde per Link herausfordern
duel-title = Duelle
duel-label = Duell { $tag }
button-duel = ⚔️ Duell starten
button-accept = Annehmen
button-rematch = 🔁 Revanche
button-duel-table = Alle Ergebnisse
button-no-rematches = Keine Revanchen mehr
rules-duel = Du spielst fünf Runden allein, und bei deinem Gegenüber drehe ich dieselben Karten um. Wer mehr Punkte hat, gewinnt. Bei Gleichstand entscheidet die kürzere Zeit.
duel-choose =
    ⚔️ <b>Auf zum Duell!</b>
    Spiel fünf Runden und schick jemandem den Link zum Nachspielen. Welches Spielfeld?
duel-offer =
    ⚔️ <b>{ $name } fordert dich heraus!</b>
    Schlägst du { $score } von { $best }?
duel-about = Fünfmal drehe ich heimlich einen Keks um. Finde ihn und rate, welcher vorher dort lag. Du hast einen Versuch, und andere mit diesem Link sehen deinen Namen und deine Punkte.
duel-rematch-offer =
    🔁 <b>{ $name } will eine Revanche!</b>
    Schlägst du { $score } von { $best }?
duel-no-more = 🔕 Erledigt. Diese Person kann dir keine Revanchen mehr schicken.
duel-is-on = Du hast schon ein Duell angefangen. Spiel erst das zu Ende.
duel-why-not =
    { $why ->
       *[mistyped] Der Link zu diesem Duell ist vertippt oder abgeschnitten. Lass ihn dir noch einmal schicken.
        [expired] Dieses Duell ist abgelaufen. Ein Link gilt 7 Tage.
        [erased] Dieses Duell gibt es nicht mehr, denn die Person dahinter hat ihre Daten gelöscht.
        [own] Das ist dein eigenes Duell. Annehmen sollen es deine Freunde!
        [played] Dieses Duell hast du schon gespielt, und es gibt nur einen Versuch.
        [full] Dieses Duell ist voll. Ein Link reicht für { $people } Personen.
        [private] Diese Revanche ist für jemand anderen.
        [stranger] Ich kenne kein Duell zwischen euch beiden und kann daher keine Revanche schicken.
        [refused] Die Gegenseite nimmt keine Revanchen an. Einen Link kannst du trotzdem teilen.
        [asked] Du hast dieser Person schon eine Revanche geschickt. Die Antwort steht noch aus.
        [links] Du hast { $most } offene Duell-Links, mehr geht nicht. Versuch es wieder, wenn einer abgelaufen ist.
        [rematches] Du hast { $most } unbeantwortete Revanchen, mehr geht nicht. Versuch es wieder, wenn eine gespielt oder abgelaufen ist.
    }
duel-study =
    👀 <b>Merk dir, wo welcher Keks liegt.</b> Gleich drehe ich heimlich einen um.
    Drück <b>{ button-ready }</b>, sonst geht’s { $when } los.
duel-rival-round = ⚔️ { $name }: { $gain }, insgesamt <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Dein Duell wartet auf dich.</b>
    Jetzt kommt Runde { $round } von { $rounds }, dein Punktestand ist <b>{ $score }</b>.
duel-unfinished = 🛑 Das Duell endete vor der letzten Runde, also wird niemand herausgefordert.
duel-not-used = 🛑 Das Duell endete vor dem ersten Umdrehen, du hast deinen Versuch also noch.
duel-ready =
    ⚔️ <b>Du hast { $score } von { $best }.</b> Wer schlägt das?
    Drück <b>{ button-share }</b> und fordere bis zu { $people } Leute heraus.
duel-open-until = Der Link läuft ab: { $when }
duel-share = ⚔️ Ich habe bei Cookieflip { $score } von { $best } geschafft. Schlägst du mich?
duel-sent =
    🔁 <b>Du hast { $score } von { $best }.</b>
    Jetzt ist { $name } dran. Ich sage dir, wie es ausgeht.
duel-result =
    { $result ->
        [won] 🏆 <b>Du gewinnst</b> mit { $own } zu { $theirs } gegen { $name }!
        [lost] ⚔️ <b>{ $name } gewinnt</b> mit { $theirs } zu { $own }.
       *[drawn] 🤝 <b>Unentschieden!</b> { $own } zu { $theirs } gegen { $name }.
    }
duel-by-time = Die kürzere Zeit entscheidet.
duel-untimed = Beim Spielfeld in Worten zählt die Zeit nicht.
duel-cut-short = Das Duell wurde nicht zu Ende gespielt. Es zählt der letzte Stand.
duel-tally = Siege: du <b>{ $wins }</b>, { $name } <b>{ $losses }</b>.
duel-place = Dein Platz bei diesem Link: <b>{ $place }</b> von { $count }.
duel-gathered =
    ⚔️ <b>Dein Platz in deinem Duell: { $place } von { $count }.</b>
    Neue Ergebnisse erscheinen hier. Tipp auf einen Namen für eine Revanche.
duel-table = ⚔️ <b>Duell</b> · Herausforderung von { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = in Worten
duel-players = Mitgespielt: { $count }
duel-record = ⚔️ <b>Deine Duelle</b> · { $wins } gewonnen, { $losses } verloren, { $draws } unentschieden
picture-duel = Duell
picture-duel-anybody = Wer traut sich?
picture-duel-points = Punkte
picture-duel-time = Zeit
picture-duel-won = Gewonnen
picture-duel-lost = Verloren
picture-duel-drawn = Remis
duel-card =
    ⚔️ <b>{ $name } fordert euch alle heraus!</b>
    Fünf Runden in meinem Privatchat. Wer schlägt { $score } von { $best }?
duel-card-waiting =
    ⚔️ <b>{ $name } will ein Duell!</b>
    { $name }, tipp unten und spiel fünf Runden. Danach können hier alle antreten.
duel-card-gone = ⚔️ Diese Herausforderung wurde entfernt.
achievement-duellist = En garde
achievement-duellist-how = Spiel ein Duell gegen jemanden zu Ende.
achievement-duel-win = Touché
achievement-duel-win-how = Gewinn ein Duell.
achievement-duel-crowd = Großer Andrang
achievement-duel-crowd-how = Lass fünf Leute deinen Duell-Link spielen.
