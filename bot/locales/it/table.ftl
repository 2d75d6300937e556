### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 giorni
       *[other] { $hours } h
    }

## Buttons

button-join = Partecipa
button-leave = Esci
button-youngest = Ho meno anni io
button-add-computer = Aggiungi computer
button-remove-computer = Togli
button-start = Inizia
button-more-seats = ➕ Più posti
button-pause = ⏸ Pausa
button-resume = Riprendi
button-tell-me = 🔔 Avvisami
button-take-turn = Gioca il turno
button-plan = Conferma e scegli tessera
button-open-turn = Apri la chat privata

## Lobby

lobby-live =
    🍪 <b>Chi gioca a Cookieflip?</b>
    Una persona gira un biscotto di nascosto. Gli altri fanno a gara per trovarlo, poi votano quale c'era prima.
lobby-target = Punti per vincere: { $target }.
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
lobby-waiting = Premi <b>Partecipa</b> per prendere posto. Si apre anche la mia chat privata, dove giri le tessere.
lobby-ready = C'è ancora posto. Quando ci siete tutti, chiunque al tavolo può premere <b>Inizia</b>.
lobby-full = Siamo al completo. Chiunque al tavolo può premere <b>Inizia</b>.
lobby-rematch = 🔁 Rivincita! Chiamo { $names }.
lobby-closes = ⏳ La sala chiude: { $when }
lobby-alert = 🔔 Come promesso, ti avviso: c'è una sala aperta nel gruppo <b>{ $group }</b> ({ $game }).

## A round

last-lap = 🏁 <b>Quota { $target } raggiunta.</b> Si continua finché tutti hanno girato lo stesso numero di volte.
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
i-flipped-for-the-removed = 🚪 Dopo un'espulsione, ho girato io.
go-back =
    { $mode ->
        [live] Torna nel gruppo <b>{ $group }</b> per vedere come va.
       *[long] La soluzione arriverà nel gruppo <b>{ $group }</b> quando tutti avranno giocato.
    }
race =
    ⚡ <b>Round { $round }: cos'è cambiato?</b>
    Giusto +2, errore −1. Scade { $when }.
race-after-a-find = Se trovata, finisce { in-seconds }.
nobody-pointed = Nessuno ha indicato.
flipper-did =
    { $how ->
        [chosen] tessera girata
        [timed_out] tempo scaduto, ho girato io
        [flipper_gone] ha lasciato, ho girato io
       *[unrecorded] turno di girare
    }
just-joined = entra ora
own-result = 🍪 <b>Il tuo round { $round }:</b> { $did }. Fa { $gain }, e sei a <b>{ $score }</b>.
reveal-next = 👀 Studia di nuovo la griglia: ora gira { $name }. Premi <b>Ci sono</b>, altrimenti si continua { $when }.
reveal-deserted = 👀 Manca gente per un altro round, quindi la partita aspetterà.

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
    Si continua { $when }, o prima se questa persona preme <b>{ button-resume }</b>.
deserted =
    💤 <b>Manca gente.</b> Aspettiamo: { $names }.
    Premi <b>Rieccomi</b> e si riparte.
deserted-ends = Altrimenti la partita finisce { $when }.
deserted-until = Altrimenti la partita finisce: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Nessuno li ricorda tutti e sedici. Impara una o due righe e cerca le coppie.
hint-race = 💡 Hai dubbi? Premere Passo non costa nulla.
hint-vote = 💡 Vota quello che è sparito.
hint-reveal = 💡 La tessera girata resta così. Chi gira non fa punti, quindi al tuo turno scegline una difficile.
practice-study = 👀 <b>Studia la griglia.</b> Ricorda dov'è ogni biscotto: il computer ne girerà uno di nascosto. Fai con calma, poi premi <b>Ci sono</b>.
practice-flip = 🤫 <b>Giri tu!</b> Tocca una tessera, e il computer proverà a trovarla.
practice-flipped = 🙈 <b>Round { $round }:</b> hai girato tu, quindi ora stai a guardare.
practice-watch-race = 👀 <b>Round { $round }:</b> il computer cerca la tessera che hai girato…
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
vote-is-in = 🗳 Voto registrato: <b>{ $vote }</b>. Puoi cambiarlo fino alla fine del round.
vote-is-in-briefly = 🗳 Voto registrato: <b>{ $vote }</b>.
vote-half-in = 🗳 Il tuo voto finora: <b>{ $vote }</b>.
reveal-to-come = Il tuo risultato comparirà qui.
result-next = Ora gira { $name }, poi ti chiamo.
result-deserted = Manca gente per un altro round, quindi la partita è in attesa.
plan-on-offer = 🤫 <b>Poi giri tu.</b> Scegliere ora fa risparmiare tempo.
plan = 🤫 <b>Al prossimo round giri tu.</b> Tocca subito la tua tessera e nessuno dovrà aspettarti.
call-out = { $name }, tocca a te, ma non posso scriverti in privato. Il pulsante apre la chat.
call-out-flip = { $name }, giri tu, ma non posso scriverti in privato. Tocca una tessera qui sotto: solo tu vedrai quale. Per giocare gli altri round, apri la mia chat privata.

## The end

end-lobby-lapsed = 🍪 <b>Questa sala ha chiuso:</b> nessuno ha premuto Inizia in tempo.
end-lobby-emptied = 🍪 <b>Questa sala ha chiuso:</b> non è rimasto nessuno.
end-nobody-came-back = 🏁 <b>Partita finita:</b> non è tornato nessuno ed è rimasta troppo poca gente.
end-left-waiting = 🛑 <b>La partita è stata interrotta</b> dopo un giorno ad aspettarti.
end-after-removal = 🛑 <b>La partita è stata interrotta:</b> dopo un'espulsione è rimasta troppo poca gente.
end-bot-removed = 🏁 <b>Partita finita:</b> mi hanno tolto dalla chat.
end-could-not-post = 🏁 <b>Partita finita:</b> non ho potuto scrivere nel gruppo. Forse il topic è chiuso, o non ho più il permesso.
you-won =
    🏆 <b>Hai vinto con { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }!</b>
you-were-removed = 🚪 Ti hanno fatto uscire da questa partita.
not-counted-for-you = Per te non conta.
unrated =
    { $reason ->
        [computer] <i>Non vale per il livello: ha giocato un computer.</i>
       *[same-line-up] <i>Non vale per il livello: questo tavolo oggi ha già fatto le sue tre partite valide.</i>
    }
achievements-many = 🏅 Quanti nuovi trofei! Guarda i tuoi con /me.

## Toasts

toast-joined-late = Sei in partita! Giochi dal prossimo round, con 2 punti.
toast-more-seats = Ora i posti sono otto. Premi Partecipa per prenderne uno.
toast-too-many-alerts = Qui c'è già troppa gente che aspetta un avviso.
alert-set = 🔔 Ti avviserò una volta, in privato, quando si apre la prossima sala del gruppo.
toast-youngest = La prima tessera la giri tu.
toast-planned = Al prossimo round girerai { $tile }.
toast-visit = Ecco la griglia prima del cambio.
refusal-already-seated = Hai già un posto.
refusal-table-full = Il tavolo è al completo. La prossima volta, con /party c'è posto per tutti.
refusal-lobby-full = Il tavolo è al completo. Premi Più posti per fare spazio.
refusal-join-first = Non sei ancora in questa partita. Premi Partecipa tra un round e l'altro!
refusal-from-next-round = Giochi dal prossimo round.
refusal-not-seated = Prima premi Partecipa.
refusal-needs-players = Bisogna essere in due. Aspetta qualcuno o aggiungi un computer.
refusal-not-the-flipper = Non tocca a te girare.
refusal-flipper-sits-out = Hai girato tu, quindi in questo round stai a guardare.
refusal-already-flipped = La tessera è già stata scelta.
refusal-flipped-for-you = Tempo scaduto: ho girato io una tessera per te.
refusal-no-second-look = Hai già visto la griglia cambiata.
refusal-no-pausing = A questa partita non servono pause: ti aspetta.
refusal-no-pauses-left = Questa partita ha già avuto le sue due pause.
refusal-about-to-pause = C'è già una pausa in arrivo alla fine di questo round.

## Pictures

picture-flip = Quale tessera giri?
picture-plan = Scegli la prossima tessera
picture-watch = Tocca al computer
picture-rounds =
    { $rounds ->
        [one] dopo un round
       *[other] dopo { $rounds } round
    }

## The command menus

command-play = Inizia una partita live, di circa cinque minuti
command-longgame = Inizia una partita di più giorni

## Guides

button-practise = Allenati ora

## Games

already-on-join = Qui c'è già una partita in corso. C'è un posto libero: premi Partecipa tra un round e l'altro.

## /play in private

practice-choose =
    🍪 <b>Allenati contro il computer.</b> Con che difficoltà?

    Per giocare in compagnia, aggiungimi a un gruppo e invia lì /play.
practice-is-on = Hai un allenamento in corso. Per cambiare difficoltà, prima interrompilo con /stop.
button-level =
    { $level ->
        [easy] Facile
        [normal] Normale
       *[hard] Difficile
    }

## Commands

party-after-the-lobby = Qui c'è una sala aperta. La festa può iniziare quando quella partita finisce o viene interrotta.
party-instead-of-a-full-table = Qui c'è già una partita in corso, e il tavolo è al completo. Quando finisce, con /party c'è posto per tutti.
party-instead = 🎉 Siete di più? Chiudi questa sala con /stop: con /party c'è posto per tutti.

## /top

button-mode =
    { $mode ->
        [live] Live
       *[long] Lunghe
    }
provisional-rating = <i>? indica un livello provvisorio, con meno di cinque partite valide.</i>
top-order = <i>Chi ha cinque partite valide per il livello compare prima.</i>
top-unrated = <i>– vuol dire ancora nessuna partita valida. Quelle con un computer non valgono per il livello.</i>

## The month's points, and its champion

points-rules =
    <i>Prendi un punto per ogni persona che batti, e { $first } in più per il primo posto. Se giochi solo contro computer, una vittoria vale { $alone }.
    Contano le tue { $games } partite migliori del mese.
    La corona va a chi ha più punti e, in caso di parità, più primi posti, poi meno partite.</i>

## /me

figure-rating = Livello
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
me-no-figure = <i>– vuol dire che non c'è ancora nulla da misurare.</i>
button-record = Partite e livelli

rules-first-only = Ogni tessera va a chi la tocca prima.
rules-table =
    Chi gira non fa punti, poi tocca alla persona dopo. Quando qualcuno arriva a { $target ->
        [one] { $target } punto
       *[other] { $target } punti
    }, vince chi ne ha di più. Non si scende mai sotto zero.
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] conquista
       *[other] si dividono
    } la corona delle partite { $mode ->
        [live] live
       *[long] lunghe
    }!
rules-long = Ognuno cerca da solo nella mia chat privata, e il tempo più breve è primo.
