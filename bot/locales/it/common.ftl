### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>Ciao, ecco Cookieflip!</b>
    Trova il biscotto girato! Scegli un gioco qui, o aggiungimi a un gruppo.
button-add-to-group = Aggiungi a un gruppo
button-private = Apri la chat privata
button-cancel = Annulla
not-understood = Non ho capito. /help elenca cosa so fare.
in-private = Questo funziona nella mia chat privata.
in-a-group = Questo funziona in un gruppo.
not-allowed = Questo bot è privato. Chi lo gestisce può ammettere questa chat con il suo id, { $chat }.
needs-photo-rights = 🖼 Qui non ho il permesso di inviare foto, e la griglia è una foto. Chiedete a un admin di darmelo, e la partita continuerà.

## Games

already-on = Qui c'è già una partita in corso.
admins-open = In questo gruppo solo gli admin aprono le partite. Chiedi a loro!
needs-own-name = Non posso sapere chi sei finché scrivi in forma anonima.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ Il tuo cronometro è partito! La griglia cambiata è qui sopra.

## Settings

rank-unknown = Non ho potuto controllare chi è admin qui. Riprova.
button-settings-back = ‹ Indietro

## A group's settings

plan-next = Prossima: { $when }
button-turn-off = Disattiva
ask-hour =
    🕗 <b>A che ora?</b>
    Fuso orario: { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] Disattiva le serate giochi
        [nudge] Basta avvisi
       *[champion] Non annunciare il n. 1
    }
toast-turned-off = Disattivato. Si riattiva da /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Nessuno ha giocato alle ultime tre serate giochi, quindi le ho disattivate.
        [card] 💤 Qui nessuno gioca la sfida da una settimana, quindi non la pubblico più. La trovate sempre con /daily.
       *[nudge] 💤 I miei ultimi sette avvisi sono rimasti senza risposta, quindi non ne mando più. Trovi sempre la sfida con /daily.
    }
button-turn-on = Riattiva
topic-is-shut = 📌 Il topic in cui scrivevo è chiuso o eliminato, quindi scriverò qui.

## General

a-player = Qualcuno
former-player = Ex partecipante

## /top

span =
    { $span ->
        [last_week] Sett. scorsa
        [last_month] Mese scorso
        [month] Questo mese
        [all] Di sempre
       *[champions] Albo d'oro
    }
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
top-players =
    { $count ->
        [one] { $count } persona
       *[other] { $count } persone
    }
top-empty = In questa classifica non c'è ancora nessuno. Finisci una partita per inaugurarla!

## Parties, in /top and /me

figure-best-score = Record

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Partite
figure-wins = Vittorie
figure-points = Punti

## Limits and trouble

trouble-set-aside = ⚠️ Ho avuto un problema nella partita { $tag }, quindi l'ho messa da parte. Non è colpa di nessuno e il tempo è fermo. Se chi mi gestisce la ripara, la farò ripartire. Intanto se ne può iniziare un'altra.
trouble-resumed = ✅ La partita { $tag } riparte. Nessuno ha perso tempo.
trouble-aside-toast = Ho avuto un problema: questa partita resta da parte finché non viene riparata. Puoi iniziarne un'altra.
trouble-taken-down = Questa partita è stata cancellata.
trouble-stale-opening = Non c'ero quando è arrivato /{ $command }. Invialo di nuovo se vuoi ancora giocare.

share-of-person =
    { $pool ->
        [lobby] Sei in { $most ->
            [one] { $most } sala aperta
           *[other] { $most } sale aperte
        }, il limite per persona. Prima avviane o lasciane una.
        [long] Hai preso posto in { $most ->
            [one] { $most } partita lunga
           *[other] { $most } partite lunghe
        } ancora in corso, il limite per persona. Riprova quando ne finisce una.
       *[live] Hai preso posto in { $most ->
            [one] { $most } partita
           *[other] { $most } partite
        } live ancora in corso, il limite per persona. Riprova quando ne finisce una.
    }
share-of-chat =
    { $pool ->
        [lobby] Questo gruppo ha { $most ->
            [one] { $most } sala aperta
           *[other] { $most } sale aperte
        }, il limite per gruppo. Prima avviane una, o chiudila con /stop.
        [long] Questo gruppo ha { $most ->
            [one] { $most } partita lunga
           *[other] { $most } partite lunghe
        } in corso, il limite per gruppo. Riprova quando ne finisce una.
       *[live] Questo gruppo ha { $most ->
            [one] { $most } partita
           *[other] { $most } partite
        } live in corso, il limite per gruppo. Riprova quando ne finisce una.
    }
rules-start = Si parte con 2 punti a testa.
answered-in-private = 👀 Durante la partita rispondo in privato, per non coprire le tessere.
toast-between-rounds = Rispondo tra un round e l'altro.
no-answer-waiting = Non ci sono risposte in attesa. Qui puoi inviare /rules o /help.
button-in-full = Dettagli
turn-in-line = Troppe persone giocano in solitaria. Il tuo turno arriva tra circa { $minutes } min. Tocca di nuovo allora.
share-of-another = { $name } ha raggiunto il limite per persona di partite come questa ({ $most }). Avvia quando ne finisce una, o senza questa persona.
