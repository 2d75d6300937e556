### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = Inizia una festa: gioca tutto il gruppo insieme
button-my-score = I miei punti
button-ranking = Classifica
button-find-me = Trovami

## Rounds

party-placeholder = 🎉 Festa! Giocano tutti, da subito.
party-study =
    🎉 <b>Festa! Studiate la griglia:</b> giro un biscotto { $when }.
    Poi toccate la tessera cambiata. Non serve iscriversi!
party-cover =
    🙈 <b>Round { $round } di { $rounds }: occhi chiusi!</b>
    Sto girando un biscotto.
party-race =
    ⚡ <b>Round { $round }: cos'è cambiato?</b>
    Giusto +2, 1º +3, errore −1. Fine { $when }.
party-finders =
    { $count ->
        [0] Nessuno l'ha trovata.
        [one] Trovata da una persona.
       *[other] Trovata da { $count } persone.
    }
party-first = ⚡ Tempo migliore: { $name }, { $time }
party-tallies = Tessera trovata: { $found } su { $count }. Biscotto indovinato: { $named }.
party-nobody-yet = Non gioca ancora nessuno. Chi comincia?
party-climber = 📈 { $name } sale al n. { $place }
party-next = 👀 Studiate la griglia: giro di nuovo { $when }.
party-has-room = Può giocare chiunque.

## My score

party-own-round = Round { $round }: { $moves }. Fa { $gain }.
party-own-place = I tuoi punti: { $score }. La tua posizione: { $place } su { $count }.
party-own-none = Non hai ancora un punteggio. Scegli una tessera o vota, e sei dentro!
party-own-new =
    Sei in gioco, con { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }. Entri in classifica alla fine di un round.
party-own-gone = Sei fuori da questa festa. Il tuo punteggio era { $score }.
party-own-removed = Ti hanno fatto uscire da questa festa. Il tuo punteggio era { $score }.
party-not-played = Non hai giocato a questa festa.

## The end

party-many-win =
    🏆 <b>{ $count } persone vincono a pari merito con { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }!</b>
party-nobody-came = 🏁 <b>La festa è finita:</b> nessuno ha giocato per due round.
party-everyone-left = 🏁 <b>La festa è finita:</b> non è rimasto nessuno.
party-no-winner = 🏁 <b>La festa è finita,</b> senza vincitori.
party-ended-early = È finita prima, perché nessuno ha giocato per due round.
party-for-fun = <i>Il posto che conta è in «{ button-my-score }».</i>
party-tie = <i>A pari punti contano le tessere trovate, poi la velocità.</i>
party-too-small = <i>Servono { $fewest } persone perché la vittoria conti in /top.</i>
party-ranking = 🎉 <b>Classifica</b> ({ $page } di { $pages })

## Commands

party-is-on = Qui c'è una festa in corso e può giocare chiunque: scegli una tessera quando compaiono i pulsanti.
refusal-party-full = Questa festa è al completo: hanno già giocato 500 persone. Alla prossima!
refusal-party-goes-on = Una festa non va in pausa. Se salti un round, non perdi nulla.
refusal-not-the-opener = Solo un admin o chi ha aperto la festa può interromperla.

## Pictures

picture-party-round = Round { $round } di { $rounds }
picture-party-first = Più veloce: { $time }
picture-party-nobody = Nessuno l'ha trovata
picture-party-found = Tessera trovata
picture-party-named = Biscotto indovinato
picture-for-fun = Per divertimento
picture-party-of =
    { $count ->
        [one] festa in solitaria
       *[other] festa con { $count } persone
    }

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
figure-score = Punteggio
figure-players = Persone
crowning-party = 👑 La corona delle feste va a <b>{ $names }</b>!
rules-party = Giocano tutti insieme, ed entri indicando o votando. Chiunque può trovare la tessera, e chi arriva prima prende +1 extra. Dopo sette round vince il punteggio più alto.
help-party =
    🎉 <b>C'è una festa in corso.</b> Indica o vota sotto la griglia per entrare. Non si può mettere in pausa.
    /board la ripubblica
    /rules la spiega
    /leave ti fa uscire
    /stop la interrompe (solo un admin o chi l'ha aperta)

## News, hints, awards and look-ups

button-party-details = Dettagli
party-new-leader = 👑 { $name } passa in testa!
party-photo-finish = 📸 Fotofinish! { $name } la spunta per un soffio.
party-fooled = 🙈 Stavolta ci sono cascati tutti!
party-hint-vote = 💡 Poi scegli il biscotto che c'era prima.
party-hint-study = 💡 Poi studia di nuovo la griglia: la tessera girata resta così.
party-award =
    { $award ->
        [quickest] ⚡ Il tempo migliore della festa è tuo: { $time }!
        [every-tile] 🎯 Hai trovato la tessera in ogni round!
        [cookies] 🍪 Che memoria! Biscotti indovinati per intero: { $count }.
        [tiles] 🎯 Che occhio! Tessere trovate: { $count }.
       *[every-round] 👏 Hai giocato tutti i round!
    }
party-own-month = I tuoi punti delle feste questo mese: { $points }.
party-not-your-link = Questo link non è tuo, o la festa non esiste più. Tocca «{ button-ranking }» sotto la festa, nel suo gruppo.
party-line = { $place }. { $name }: { $score }
