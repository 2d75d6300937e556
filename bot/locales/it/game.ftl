### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### Players are "tu". Past tenses take "avere", so that no participle agrees with a player or with
### the bot. A group's title follows "gruppo", which takes the article for it.
###
### Glossary
###   tile: tessera
###   cookie: biscotto
###   board: griglia
###   flip: girare
###   flipper: chi gira
###   point at: indicare
###   race: gara
###   vote: voto, votare
###   round: round
###   reveal: soluzione
###   lobby: sala
###   seat: posto
###   live game: partita live
###   long game: partita lunga
###   practice: allenamento
###   away: assente
###   pass: passare
###   points: punti
###   leaderboard: classifica
###   rating: livello
###   party: festa
###   daily puzzle: sfida del giorno
###   streak: serie
###   game night: serata giochi
###   champion: numero uno

## Words

brand = Cookieflip
language-name = Italiano
computer-name =
    { $level ->
        [easy] Computer (facile)
        [normal] Computer (normale)
       *[hard] Computer (difficile)
    }
player-number = Persona { $number }
presence =
    { $presence ->
        [away] assente
        [removed] espulsione
        [dropped] fuori
       *[left] ha lasciato
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
split-second = un attimo
in-seconds = tra { $seconds } s
in-minutes = tra { $minutes } min
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Scade: { $when }
game-label =
    { $mode ->
        [live] partita live { $tag }
        [party] festa { $tag }
       *[long] partita lunga { $tag }
    }
practice-title = Allenamento
untitled-group = (senza nome)

## Buttons

button-im-back = Rieccomi
button-ready = Ci sono
button-pass = Passo
button-back = Torna a { $group }
button-play-again = Gioca ancora

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Sto apparecchiando…
placeholder-reveal = 🍪 Fine del round { $round }. Ecco la soluzione…
it-was = 🎯 <b>Era { $tile }.</b>
vote =
    { $to ->
        [group] 🗳 <b>Cosa c'era prima in { $tile }?</b> Votate forma (+1) e colore (+1).
       *[person] 🗳 <b>Cosa c'era prima in { $tile }?</b> Vota forma (+1) e colore (+1).
    }
vote-live = Voto segreto. Scade { $when }.
reveal =
    { $shape ->
        [heart] 🍪 <b>Round { $round }: sotto { $tile } c'era un { cookie }.</b>
        [star] 🍪 <b>Round { $round }: sotto { $tile } c'era una { cookie }.</b>
        [circle] 🍪 <b>Round { $round }: sotto { $tile } c'era un { cookie }.</b>
        [moon] 🍪 <b>Round { $round }: sotto { $tile } c'era una { cookie }.</b>
       *[square] 🍪 <b>Round { $round }: sotto { $tile } c'era un { cookie }.</b>
    }
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } tempo migliore
raced-second =
    { $result ->
        [beaten] { $tile } persa per { $time }
       *[spared] niente penalità: { $tile } presa { $time } prima
    }
raced-no-tile =
    { $result ->
        [passed] passo
        [silent] nessuna risposta
        [away] assente
        [beaten] tessera già presa
        [late] risposta in ritardo
       *[unrecorded] nessuna tessera
    }
missed-deadline = tempo scaduto
half-shape = forma
half-colour = colore
reveal-last = 🏁 Era l'ultimo round!

## Absences and pauses

out-of-date = Questo messaggio è superato e troppo vecchio perché io possa eliminarlo.
out-of-date-scores = I punti in quel momento:

## Long games

private-heading = <b>{ $group }</b> · { $game } · round { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 Era { $tile }. Hai passato e non perdi nulla.
        [late] 🎯 Era { $tile }. Hai indicato tardi e non perdi nulla.
       *[silent] 🎯 Era { $tile }. Non hai indicato e non perdi nulla.
    }
group-is-shut = ⚠️ Non posso scrivere nel gruppo <b>{ $group }</b>, quindi la tua partita lunga è ferma. Chiedi a un admin di lasciarmi inviare messaggi e foto, o di riaprire il topic. Altrimenti la partita finisce: { $when }

## The end

end-won =
    🏆 <b>{ $names } { $count ->
        [one] vince
       *[other] vincono a pari merito
    } con { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }!</b>
end-for-fun = 🎈 <b>Solo per divertimento, il punteggio più alto: { $names }, { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Partita finita:</b> è rimasta troppo poca gente.
        [stopped] 🛑 <b>La partita è stata interrotta.</b>
        [lobby_closed] 🍪 <b>Questa sala ha chiuso</b> senza partita.
       *[chat_unreachable] 🏁 <b>Partita finita:</b> non ho potuto inviare qui la griglia.
    }
verdict =
    { $basis ->
        [played_out] Questa partita conta.
        [cut_short] Conta com'era dopo il round { $round }.
        [removal] Conta com'era dopo il round { $round }, al momento di un'espulsione.
        [walkover] Conta. Chi esce o resta assente finisce dietro.
        [too_early] Non conta: si è fermata prima della fine del round 2.
        [unplayed] Non conta: nessuno ha giocato.
        [level] Non conta: nessuno era in testa.
        [no_points] Non conta: nessuno ha guadagnato un punto.
        [agreed] Non conta: chi era in testa ha scelto di chiuderla.
       *[called_off] Non conta.
    }
for-fun = 🎈 Il risultato è deciso. Continuate per divertimento!
place-that-counts = Il posto che conta per te: { $place }.

## Toasts

toast-joined = Sei in partita!
toast-back = Che bello vederti! Sei in partita.
toast-paused = In pausa.
toast-will-pause = Metto in pausa alla fine di questo round.
toast-resumed = Si riparte!
toast-left = Hai lasciato il tavolo.
toast-started = Si parte!
toast-new-game = C'è un nuovo tavolo, e hai già un posto.
toast-done = Fatto.
toast-ready = Ci sei!
toast-ready-waiting = Ci sei! Aspettiamo { $names }.
toast-flipped = Hai girato { $tile }.
toast-passed = Passi. Non perdi nulla.
toast-pointed = { $tile } è tua, in { $time }.
toast-pointed-at = Hai indicato { $tile } in { $time }.
toast-beaten = { $name } ha preso { $tile }, { $time } prima di te. Non perdi nulla.
toast-try-again = Passa, o indicane un'altra se pensi che non sia quella.
toast-voted = Il tuo voto: { cookie }.
toast-voted-shape = Il tuo voto: { shape }, manca il colore.
toast-voted-colour = Il tuo voto: { colour }, manca la forma.
toast-unknown-button = Questo pulsante non funziona più.
toast-slow-down = Piano! Riprova tra un attimo.
toast-failed = Ho avuto un problema, e quel tocco non conta.
refusal-game-over = Quella partita è finita.
refusal-too-late = Nel frattempo la partita è andata avanti. Non perdi nulla.
refusal-already-started = La partita è già iniziata.
refusal-no-rejoining = Hai lasciato questa partita e non puoi rientrare. Alla prossima!
refusal-removed = Ti hanno fatto uscire da questa partita. Alla prossima!
refusal-not-started = La partita non è ancora iniziata.
refusal-not-playing = Non sei in questa partita. Partecipa alla prossima!
refusal-already-pointed = Hai già indicato.
refusal-race-closed = La gara è finita. Non perdi nulla.
refusal-vote-closed = Il voto è chiuso.
refusal-already-paused = La partita è già in attesa.
refusal-not-paused = La partita non è in pausa.
refusal-not-your-pause = Solo chi ha chiesto la pausa può chiuderla prima.
refusal-not-yourself = Non puoi espellerti. Per uscire, invia /leave.
refusal-already-gone = Quella persona non è più in partita.
refusal-joined-too-late = Hai iniziato dopo, quindi decide il resto del tavolo o un admin.
refusal-needs-an-admin = Con così poca gente, solo un admin può espellere qualcuno.

## Pictures

picture-welcome = Trova la tessera. Ricorda il biscotto.
picture-study =
    { $to ->
        [group] Studiate la griglia
       *[person] Studia la griglia
    }
picture-race = Cos'è cambiato?
picture-vote = Cosa c'era prima in { $tile }?
picture-eyes = Occhi chiusi!
picture-eyes-text = Qualcuno gira un biscotto…
picture-covered = Non si sbircia!
picture-covered-text = I biscotti sono sotto la tovaglia
picture-paused = Pausa
picture-deserted = Manca gente
picture-flipper-did =
    { $how ->
        [chosen] gira
        [timed_out] tempo scaduto: giro io
        [flipper_gone] esce: giro io
       *[unrecorded] guarda
    }
picture-no-tile =
    { $result ->
        [beaten] tardi
        [spared] fiuu!
        [passed] passa
        [silent] non indica
        [away] assente
        [late] in ritardo
       *[unrecorded] nessuna
    }
picture-reveal = Round { $round }
picture-under = Sotto { $tile }
picture-winner =
    { $count ->
        [one] Vince { $name }!
       *[other] A pari merito!
    }

## Games

refusal-no-room = Ho i forni pieni! Riprova tra qualche minuto.
