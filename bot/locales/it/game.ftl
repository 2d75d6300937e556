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
shape =
    { $shape ->
        [heart] cuore
        [star] stella
        [circle] cerchio
       *[square] quadrato
    }
colour =
    { $colour ->
        [blue] blu
        [red] rosso
        [yellow] giallo
       *[green] verde
    }
    .feminine =
        { $colour ->
            [blue] blu
            [red] rossa
            [yellow] gialla
           *[green] verde
        }
cookie =
    { $shape ->
        [heart] { shape } { colour }
        [star] { shape } { colour.feminine }
        [circle] { shape } { colour }
       *[square] { shape } { colour }
    }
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
duration =
    { $hours ->
        [72] 3 giorni
       *[other] { $hours } h
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Scadenza: { $when }
game-label =
    { $mode ->
        [live] partita live { $tag }
        [party] festa { $tag }
        [daily] sfida del giorno { $tag }
       *[long] partita lunga { $tag }
    }
practice-title = Allenamento
untitled-group = (senza nome)

## Buttons

button-join = Partecipa
button-leave = Esci
button-youngest = Ho meno anni io
button-add-computer = Aggiungi computer
button-change-level = { $computer } ↻
button-remove-computer = Togli
button-start = Inizia
button-more-seats = ➕ Più posti
button-im-back = Rieccomi
button-pause = ⏸ Pausa
button-resume = Riprendi
button-tell-me = 🔔 Avvisami
button-tell-me-next = 🔔 Avvisami alla prossima
button-ready = Ci sono
button-pass = Passo
button-take-turn = Gioca il turno
button-open-turn = Apri la chat privata
button-back = Torna a { $group }
button-play-again = Gioca ancora
button-shape =
    { $shape ->
        [heart] ♡ Cuore
        [star] ☆ Stella
        [circle] ○ Cerchio
       *[square] □ Quadrato
    }
button-colour =
    { $colour ->
        [blue] 🔵 Blu
        [red] 🔴 Rosso
        [yellow] 🟡 Giallo
       *[green] 🟢 Verde
    }

## Lobby

lobby-live =
    🍪 <b>Chi gioca a Cookieflip?</b>
    Una persona gira un biscotto di nascosto. Gli altri fanno a gara per trovarlo, poi votano quale c'era prima. Dura circa cinque minuti e si arriva a { $target ->
        [one] { $target } punto
       *[other] { $target } punti
    }.
lobby-long =
    🍪 <b>Chi fa una partita lunga a Cookieflip?</b>
    Una persona gira un biscotto di nascosto. Gli altri passano un minuto nella mia chat privata, quando possono, e lo cercano a cronometro. Avete { $wait } per ogni turno e si arriva a { $target ->
        [one] { $target } punto
       *[other] { $target } punti
    }.
lobby-relaxed = 🐢 Ritmo tranquillo: il triplo del tempo per pensare.
lobby-equal-turns = ⚖️ Tutti girano lo stesso numero di volte.
lobby-every-finder = 🤝 Chi trova fa punti: +2 a testa, e +1 extra al tempo migliore.
lobby-seats = <b>Posti occupati: { $taken } su { $seats }</b>
flips-first = comincia
lobby-waiting = Premi <b>Partecipa</b> per prendere posto. Si apre anche la mia chat privata, dove giri le tessere.
lobby-ready = C'è ancora posto. Quando ci siete tutti, chiunque al tavolo può premere <b>Inizia</b>.
lobby-full = Siamo al completo. Chiunque al tavolo può premere <b>Inizia</b>.
lobby-could-grow = Siamo al completo. Chiunque al tavolo può premere <b>Inizia</b>, oppure <b>➕ Più posti</b> per arrivare a otto.
lobby-rematch = 🔁 Rivincita! Chiamo { $names }.
lobby-closes = ⏳ La sala chiude: { $when }
lobby-alert = 🔔 Come promesso, ti avviso: c'è una sala aperta nel gruppo <b>{ $group }</b> ({ $game }).

## A round

scores-heading = <b>Punti</b> (si arriva a { $target })
last-lap = 🏁 <b>Quota { $target } raggiunta.</b> Si continua finché tutti hanno girato lo stesso numero di volte.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Sto apparecchiando…
placeholder-reveal = 🍪 Fine del round { $round }. Ecco la soluzione…
study =
    👀 <b>Studia la griglia.</b> Ricorda dov'è ogni biscotto: tra poco { $name } ne girerà uno di nascosto.
    Premi <b>Ci sono</b> quando vuoi, altrimenti si parte { $when }.
cover =
    🙈 <b>Round { $round }: occhi chiusi!</b>
    { $name } sta girando una tessera. Resta qui: arriva la griglia cambiata.
cover-flipper = { $name }, sceglila nella mia chat privata. Il tempo scade { $when }.
cover-flip-here = { $name }, non posso scriverti in privato, quindi tocca una tessera qui sotto. Solo tu vedrai quale. Il tempo scade { $when }.
flip = 🤫 <b>Giri tu!</b> Tocca una tessera, meglio se una che gli altri non ricordano. Il tempo scade { $when }.
flipped-by-you = ✅ Tessera girata. In questo round stai a guardare.
flipped-by-bot = ⌛ Tempo scaduto: ho girato io una tessera per te. In questo round stai a guardare.
tap-if-here = Dopo due round senza un tocco, non ti aspetto più.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Chi girava ha lasciato: ho girato io.
       *[timed_out] ⌛ Tempo scaduto: ho girato io.
    }
go-back =
    { $mode ->
        [live] Torna nel gruppo <b>{ $group }</b> per vedere come va.
       *[long] La soluzione arriverà nel gruppo <b>{ $group }</b> quando tutti avranno giocato.
    }
race =
    ⚡ <b>Round { $round }: cos'è cambiato?</b>
    Giusto +2, errore −1. Scade { $when }.
it-was = 🎯 <b>Era { $tile }.</b>
claim = { $mark } { $name }: { $tile } in { $time }, { $points }
nobody-pointed = Nessuno ha indicato.
vote = 🗳 <b>Che biscotto c'era prima in { $tile }?</b> Scegli forma e colore: +1 ciascuno.
vote-live = Voto segreto. Scade { $when }.
# No article, as it could not agree with a cookie that arrives as text.
reveal = 🍪 <b>Round { $round }. Sotto { $tile } c'era: { $cookie }.</b>
flipper-did =
    { $how ->
        [chosen] tessera girata
        [timed_out] tempo scaduto, ho girato io
        [flipper_gone] ha lasciato, ho girato io
       *[unrecorded] turno di girare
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
       *[unrecorded] nessuna tessera
    }
half-shape = forma
half-colour = colore
just-joined = entra ora
own-result = 🍪 <b>Il tuo round { $round }:</b> { $did }. Fa { $gain }, e sei a <b>{ $score }</b>.
dropped =
    { $count ->
        [one] 💤 { $names } ha saltato due round di fila ed è fuori dalla partita.
       *[other] 💤 { $names } hanno saltato due round di fila e sono fuori dalla partita.
    }
reveal-next = 👀 Studia di nuovo la griglia: ora gira { $name }. Premi <b>Ci sono</b>, altrimenti si continua { $when }.
reveal-deserted = 👀 Manca gente per un altro round, quindi la partita aspetterà.
reveal-last = 🏁 Era l'ultimo round!

## Absences and pauses

warned = ⚠️ Round { $round } senza giocare: { $names }. Ancora uno e non aspetto più.
went-away =
    { $count ->
        [one] 💤 { $names } è assente, ma conserva posto e punti. Basta un tocco per tornare.
       *[other] 💤 { $names } sono assenti, ma conservano posti e punti. Basta un tocco per tornare.
    }
you-are-warned = ⚠️ <b>Ci sei ancora?</b> Hai saltato un round. Ancora uno e la partita va avanti senza aspettarti. Basta un tocco qualsiasi.
you-are-away = 💤 <b>Risulti assente.</b> Hai saltato due round di fila, quindi la partita non ti aspetta più. Posto e punti restano tuoi: premi <b>Rieccomi</b> per continuare.
paused =
    ⏸ <b>Pausa</b> chiesta da { $name }.
    Chiunque al tavolo può premere <b>Riprendi</b>, altrimenti si continua { $when }. Potrete rivedere la griglia.
deserted =
    💤 <b>Manca gente.</b> Aspettiamo: { $names }.
    Premi <b>Rieccomi</b> e si riparte.
deserted-ends = Altrimenti la partita finisce { $when }.
deserted-until = Altrimenti la partita finisce: { $when }
out-of-date = Questo messaggio è superato, ma troppo vecchio perché io possa eliminarlo. I punti in quel momento:

## Practice, and the hints in its first round

hint-study = 💡 Nessuno li ricorda tutti e sedici. Impara una o due righe e cerca le coppie.
hint-cover = 💡 Quando tolgo la tovaglia, un solo biscotto sarà diverso.
hint-race = 💡 Hai dubbi? Premere Passo non costa nulla.
hint-vote = 💡 Vota quello che è sparito.
hint-reveal = 💡 La tessera girata resta così. Chi gira non fa punti, quindi al tuo turno scegline una difficile.
practice-study = 👀 <b>Studia la griglia.</b> Ricorda dov'è ogni biscotto: il computer ne girerà uno di nascosto. Fai con calma, poi premi <b>Ci sono</b>.
practice-flip = 🤫 <b>Giri tu!</b> Tocca una tessera, e il computer proverà a trovarla.
practice-flipped = 🙈 <b>Round { $round }:</b> hai girato tu, quindi ora stai a guardare.
practice-watch-race = 👀 <b>Round { $round }:</b> il computer cerca la tessera che hai girato…
practice-vote = Fai con calma.
practice-watch-vote = 🗳 Ora il computer prova a indovinare cosa c'era prima in { $tile }…
practice-next = 👀 Studia di nuovo la griglia: ora tocca al computer girare. Premi <b>Ci sono</b> quando vuoi.
practice-your-flip-next = 👀 Ora giri tu. Premi <b>Ci sono</b> quando vuoi.

## Long games

long-heading = <b>Round { $round }</b> · { $game }
long-awaiting-flip = Aspetto che { $name } giri una tessera nella mia chat privata.
long-awaiting-visits = Nella mia chat privata aspetto ancora: { $names }.
has-flipped = { $name } ha girato una tessera.
long-all-played = Hanno giocato tutti.
long-study = Puoi studiare questa griglia finché qualcuno non inizia il suo turno.
long-covered = La griglia resta coperta fino alla soluzione.
private-heading = <b>{ $group }</b> · { $game } · round { $round }
reminder = ⏰ <b>Promemoria:</b> il tempo sta per scadere.
flip-long = 🤫 <b>Giri tu!</b> Tocca la tessera da girare.
invite = 🍪 <b>Tocca a te!</b> Basta un minuto: studia la vecchia griglia, trova la differenza a cronometro, poi vota.
look = 👀 <b>Ecco la griglia prima del cambio.</b> Premi <b>Ci sono</b> quando l'hai in mente, altrimenti si continua { $when }.
look-used-up = Hai già usato il tuo tempo con la vecchia griglia, quindi arriva subito quella cambiata.
visit-cover = 🙈 <b>Occhi chiusi…</b> Il cronometro parte quando compare la griglia cambiata.
visit-race =
    ⚡ <b>Cos'è cambiato?</b> Veloce!
    Giusto +2, errore −1. Scade { $when }.
own-right = ✅ Hai trovato { $tile } in { $time }. Vale +2, se nessuno è più veloce.
own-found = ✅ Hai trovato { $tile } in { $time }. Vale +2, e +1 extra se nessuno è più veloce.
own-wrong = ❌ Era { $tile }. Hai indicato { $own } in { $time }.
own-no-tile =
    { $result ->
        [passed] 🎯 Era { $tile }. Hai passato e non perdi nulla.
       *[silent] 🎯 Era { $tile }. Non hai indicato e non perdi nulla.
    }
vote-is-in = 🗳 Voto registrato: <b>{ $vote }</b>. Puoi cambiarlo fino alla fine del round.
vote-half-in = 🗳 Il tuo voto finora: <b>{ $vote }</b>.
reveal-to-come = Il tuo risultato comparirà qui.
result-next = Ora gira { $name }, poi ti chiamo.
result-deserted = Manca gente per un altro round, quindi la partita è in attesa.
plan = 🤫 <b>Al prossimo round giri tu.</b> Tocca subito la tua tessera e nessuno dovrà aspettarti.
call-out = { $name }, tocca a te, ma non posso scriverti in privato. Il pulsante apre la chat.
call-out-flip = { $name }, giri tu, ma non posso scriverti in privato. Tocca una tessera qui sotto: solo tu vedrai quale. Per giocare gli altri round, apri la mia chat privata.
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
end =
    { $termination ->
        [too_few_players] 🏁 <b>Partita finita:</b> è rimasta troppo poca gente.
        [stopped] 🛑 <b>La partita è stata interrotta.</b>
        [lobby_closed] 🍪 <b>Questa sala ha chiuso</b> senza partita.
       *[chat_unreachable] 🏁 <b>Partita finita:</b> non ho potuto inviare qui la griglia.
    }
end-lobby-lapsed = 🍪 <b>Questa sala ha chiuso:</b> nessuno ha premuto Inizia in tempo.
end-lobby-emptied = 🍪 <b>Questa sala ha chiuso:</b> non è rimasto nessuno.
end-nobody-came-back = 🏁 <b>Partita finita:</b> non è tornato nessuno ed è rimasta troppo poca gente.
end-left-waiting = 🛑 <b>La partita è stata interrotta</b> dopo un giorno ad aspettarti. Non conta.
end-after-removal = 🛑 <b>La partita è stata interrotta:</b> dopo un'espulsione è rimasta troppo poca gente. Non conta.
end-bot-removed = 🏁 <b>Partita finita:</b> mi hanno tolto dalla chat.
end-could-not-post = 🏁 <b>Partita finita:</b> non ho potuto scrivere nel gruppo. Forse il topic è chiuso, o non ho più il permesso. Non conta.
you-won =
    🏆 <b>Hai vinto con { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }!</b>
you-were-removed = 🚪 Ti hanno fatto uscire da questa partita. Per te non conta.
joined-late = ha iniziato dopo: livello invariato
rating = livello { $rating }
unrated =
    { $reason ->
        [computer] <i>Non vale per il livello: ha giocato un computer.</i>
       *[same-line-up] <i>Non vale per il livello: questo tavolo oggi ha già fatto le sue tre partite valide.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 Quanti nuovi trofei! Guarda i tuoi con /me.

## Toasts

toast-joined = Sei in partita!
toast-joined-late = Sei in partita! Giochi dal prossimo round, con 2 punti.
toast-more-seats = Ora i posti sono otto. Premi Partecipa per prenderne uno.
toast-back = Che bello vederti! Sei in partita.
toast-paused = In pausa.
toast-will-pause = Metto in pausa alla fine di questo round.
toast-resumed = Si riparte!
toast-too-many-alerts = Qui c'è già troppa gente che aspetta un avviso.
alert-set = 🔔 Ti avviserò una volta, in privato, quando si apre la prossima sala del gruppo.
toast-left = Hai lasciato il tavolo.
toast-youngest = La prima tessera la giri tu.
toast-started = Si parte!
toast-new-game = C'è un nuovo tavolo, e hai già un posto.
toast-done = Fatto.
toast-ready = Ci sei!
toast-ready-waiting = Ci sei! Aspettiamo { $names }.
toast-flipped = Hai girato { $tile }.
toast-planned = Al prossimo round girerai { $tile }.
toast-visit = Ecco la griglia prima del cambio.
toast-passed = Passi. Non perdi nulla.
toast-pointed = { $tile } è tua, in { $time }.
toast-pointed-at = Hai indicato { $tile } in { $time }.
toast-beaten = { $name } ha preso { $tile }, { $time } prima di te. Non perdi nulla.
toast-voted = Il tuo voto: { $vote }.
voted-shape = { $shape }, manca il colore
voted-colour = { $colour }, manca la forma
toast-unknown-button = Questo pulsante non funziona più.
toast-slow-down = Piano! Riprova tra un attimo.
toast-failed = Ho avuto un problema, e quel tocco non conta.
refusal-game-over = Quella partita è finita.
refusal-too-late = Nel frattempo la partita è andata avanti. Non perdi nulla.
refusal-already-started = La partita è già iniziata.
refusal-already-seated = Hai già un posto.
refusal-table-full = Il tavolo è al completo. La prossima volta, con /party c'è posto per tutti.
refusal-lobby-full = Il tavolo è al completo. Premi Più posti per fare spazio.
refusal-no-rejoining = Dopo un abbandono o un'espulsione non si può rientrare in partita. Alla prossima!
refusal-join-first = Non sei ancora in questa partita. Premi Partecipa tra un round e l'altro!
refusal-from-next-round = Giochi dal prossimo round.
refusal-not-started = La partita non è ancora iniziata.
refusal-not-seated = Prima premi Partecipa.
refusal-not-playing = Non sei in questa partita. Partecipa alla prossima!
refusal-needs-players = Bisogna essere in due. Aspetta qualcuno o aggiungi un computer.
refusal-not-the-flipper = Non tocca a te girare.
refusal-flipper-sits-out = Hai girato tu, quindi in questo round stai a guardare.
refusal-already-flipped = La tessera è già stata scelta.
refusal-flipped-for-you = Tempo scaduto: ho girato io una tessera per te.
refusal-already-pointed = Hai già indicato.
refusal-race-closed = La gara è finita. Non perdi nulla.
refusal-vote-closed = Il voto è chiuso.
refusal-no-second-look = Hai già visto la griglia cambiata.
refusal-no-pausing = A questa partita non servono pause: ti aspetta.
refusal-no-pauses-left = Questa partita ha già avuto le sue due pause.
refusal-already-paused = La partita è già in attesa.
refusal-about-to-pause = C'è già una pausa in arrivo alla fine di questo round.
refusal-not-paused = La partita non è in pausa.
refusal-not-yourself = Non puoi espellerti. Per uscire, invia /leave.
refusal-already-gone = Quella persona non è più in partita.
refusal-joined-too-late = Hai iniziato dopo, quindi decide il resto del tavolo o un admin.
refusal-needs-an-admin = Con così poca gente, solo un admin può espellere qualcuno.

## Pictures

picture-welcome = Trova la tessera. Ricorda il biscotto.
picture-study = Studia la griglia
picture-flip = Quale tessera giri?
picture-plan = Scegli la prossima tessera
picture-race = Cos'è cambiato?
picture-vote = Cosa c'era prima in { $tile }?
picture-eyes = Occhi chiusi!
picture-eyes-text = Qualcuno gira un biscotto…
picture-covered = Non guardare!
picture-covered-text = I biscotti sono sotto la tovaglia
picture-paused = Pausa
picture-deserted = Manca gente
picture-watch = Tocca al computer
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
       *[unrecorded] nessuna
    }
picture-reveal = Round { $round }
picture-under = Sotto { $tile }
picture-winner =
    { $count ->
        [one] Vince { $name }!
       *[other] A pari merito!
    }
picture-rounds =
    { $rounds ->
        [one] dopo un round
       *[other] dopo { $rounds } round
    }
picture-rules = Un round in breve
picture-step-study = Studia
picture-step-study-text = Ricorda dov'è ogni biscotto.
picture-step-flip = Occhi chiusi
picture-step-flip-text = Qualcuno gira una tessera di nascosto.
picture-step-point = Indica
picture-step-point-text = Corri alla tessera cambiata: +2, o −1 se sbagli.
picture-step-vote = Vota
picture-step-vote-text = Cosa c'era prima? Forma +1, colore +1.
