### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Qualcuno
former-player = Ex partecipante
no-record = Non ci sono ancora partite finite da mostrare. Invia /play in un gruppo per iniziarne una.

## /top

span =
    { $span ->
        [month] Questo mese
        [all] Di sempre
       *[champions] Albo d'oro
    }
button-mode =
    { $mode ->
        [live] Live
       *[long] Lunghe
    }
button-older = Mesi precedenti
top-board =
    { $mode ->
        [live] { $span } · partite live
       *[long] { $span } · partite lunghe
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    }
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
champion-line = { $label }: 👑 { $name } · { win-count }
top-players =
    { $count ->
        [one] { $count } persona
       *[other] { $count } persone
    }
top-empty = In questa classifica non c'è ancora nessuno. Finisci una partita per inaugurarla!
provisional-rating = <i>? indica un livello provvisorio, con meno di cinque partite valide.</i>
top-order = <i>Chi ha cinque partite valide per il livello compare prima.</i>
top-unrated = <i>– vuol dire ancora nessuna partita valida. Quelle con un computer non valgono per il livello.</i>
top-only-practice = L'allenamento non ha classifica, ma /me mostra le tue statistiche. Invia /play in un gruppo per entrare nella sua.
top-not-a-member = Non fai più parte di questo gruppo, quindi ti mostro solo le tue statistiche.
top-unchecked = Non ho potuto controllare se sei ancora in questo gruppo, quindi ti mostro solo le tue statistiche. Invia lì /top per la classifica.

## The month's points, and its champion

points-rules =
    <i>Prendi un punto per ogni persona che batti, e { $first } in più per il primo posto. Se giochi solo contro computer, una vittoria vale { $alone }.
    Contano le tue { $games } partite migliori del mese.
    La corona va a chi ha più punti e, in caso di parità, meno sconfitte.</i>
points-earned = 👑 Punti per il mese (contano le tue { $games } partite migliori): { $scorers }
champions-about = Chi ha fatto più punti ogni mese
champions-by-rating = Chi ha fatto più punti ogni mese. Le prime corone andavano in base al livello.
champions-empty = La prima corona arriva alla fine di un mese in cui qualcuno ha fatto punti.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Numero uno del mese
       *[other] Numeri uno del mese
    }
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] conquista
       *[other] si dividono
    } la corona delle partite { $mode ->
        [live] live
       *[long] lunghe
    }!
crowning-and-more =
    { $more ->
        [one] { $names } e un'altra persona
       *[other] { $names } e altre { $more } persone
    }
crowning-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    } · { win-count }
crowning-next = È iniziato un nuovo mese, e la corona è di nuovo in palio: /play

## Parties, in /top and /me

button-parties = Feste
top-parties = { $span } · feste
top-parties-empty = In questa classifica non c'è ancora nessuno. Invia /party, e gioca tutto il gruppo insieme!
parties-rules = <i>Prendi un punto per ogni persona che batti, e { $first } in più se vinci. La vittoria conta in una festa di almeno { $fewest } persone.</i>
parties-best = <i>Contano le tue { $games } feste migliori del mese.</i>
parties-latest = Ultime feste
parties-finish = { $day }: <b>{ $place }º</b> posto su { $count } · punteggio { $score }
figure-parties = Feste
figure-month-points = Punti del mese
figure-best-score = Record
figure-score = Punteggio
figure-players = Persone

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Partite
figure-wins = Vittorie
figure-rating = Livello
figure-points = Punti
figure-month = Mese
figure-streak = Vittorie di fila
figure-pointing = Tessere giuste
figure-voting = Voti giusti
figure-fastest = Tempo migliore
streak = { $now } (record { $best })
mode-rating =
    { $mode ->
        [live] Livello (live) { $rating }
       *[long] Livello (lunghe) { $rating }
    }
picture-plot = Livello nel tempo
picture-no-plot = Ancora nessun livello
rivalries = <b>Testa a testa</b> (davanti–pari–dietro)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Trofei: { $earned } su { $total }
me-no-figure = <i>– vuol dire che non c'è ancora nulla da misurare.</i>
button-record = Partite e livelli
button-achievements = Come ottenere i trofei

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = Primo morso
achievement-first-bite-how = finisci una partita.
achievement-first-win = Dolce vittoria
achievement-first-win-how = vinci una partita.
achievement-perfect-round = Round perfetto
achievement-perfect-round-how = azzecca tessera, forma e colore in un round.
achievement-lightning = Fulmine
achievement-lightning-how = trova la tessera in meno di due secondi.
achievement-sharp-eye = Occhio di lince
achievement-sharp-eye-how = trova quattro tessere in una partita.
achievement-flawless = Senza briciole
achievement-flawless-how = vinci con tutti i voti giusti e nessuna tessera sbagliata.
achievement-comeback = Rimonta
achievement-comeback-how = vinci dopo uno svantaggio di cinque punti.
achievement-photo-finish = Al fotofinish
achievement-photo-finish-how = vinci per un punto.
achievement-hat-trick = Tripletta
achievement-hat-trick-how = vinci tre partite di fila.
achievement-full-table = Tavolo pieno
achievement-full-table-how = batti almeno tre persone in una partita.
achievement-slow-bake = Cottura lenta
achievement-slow-bake-how = finisci una partita lunga.
achievement-robot-tamer = Terrore dei robot
achievement-robot-tamer-how = batti il computer difficile.
