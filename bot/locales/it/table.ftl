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

lobby-live = 🍪 <b>Chi gioca a Cookieflip?</b> Si vince a { $target } punti!
lobby-target = Punti per vincere: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Chi fa una partita lunga?</b> Avete 3 giorni per turno.
       *[other] 🍪 <b>Chi fa una partita lunga?</b> Avete { $hours } ore per turno.
    }
lobby-relaxed = 🐢 Ritmo tranquillo: il triplo del tempo per pensare.
lobby-equal-turns = ⚖️ Tutti girano lo stesso numero di volte.
lobby-every-finder = 🤝 Chi trova fa punti: +2 a testa, e +1 extra al tempo migliore.
lobby-seats = <b>Posti occupati: { $taken } su { $seats }</b>
lobby-waiting = Premete <b>Partecipa</b> per giocare.
lobby-ready = Ci siamo? Premete <b>Inizia</b>.
lobby-full = Al completo! Premete <b>Inizia</b>.
lobby-rematch = 🔁 Rivincita! Chiamo { $names }.
lobby-closes = ⏳ La sala chiude: { $when }
lobby-alert = 🔔 Come promesso, ti avviso: c'è una sala aperta nel gruppo <b>{ $group }</b> ({ game-label }).

## A round

last-lap = 🏁 Ultimo giro, per pareggiare i turni.
study = 👀 <b>Studiate la griglia</b> e premete <b>Ci sono</b>. Si parte { $when }.
cover = 🙈 <b>Round { $round }: occhi chiusi!</b>
cover-flipper = { $name } gira una tessera in privato. Scade { $when }.
cover-flip-here = { $name }, tocca una tessera qui sotto. Solo tu vedrai quale. Scade { $when }.
flip = 🤫 <b>Giri tu!</b> Tocca una tessera. Scade { $when }.
flipped-by-you = ✅ Tessera girata. In questo round stai a guardare.
flipped-by-bot = ⌛ Tempo scaduto: ho girato io una tessera per te. In questo round stai a guardare.
tap-if-here = Dopo due round senza un tocco, non ti aspetto più.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Chi girava non c'è: giro io.
       *[timed_out] ⌛ Tempo scaduto: ho girato io.
    }
i-flipped-for-the-removed = 🚪 Dopo un'espulsione, ho girato io.
go-back =
    { $mode ->
        [live] Torna nel gruppo <b>{ $group }</b>.
       *[long] La soluzione arriverà nel gruppo <b>{ $group }</b> quando tutti avranno giocato.
    }
race =
    ⚡ <b>Round { $round }: cos'è cambiato?</b>
    Giusto +2, errore −1. Fine { $when }.
race-after-a-find = Una volta trovata, restano { $seconds } s.
nobody-pointed = Nessuno ha indicato.
flipper-did =
    { $how ->
        [chosen] tessera girata
        [timed_out] tempo scaduto, ho girato io
        [flipper_gone] ha lasciato, ho girato io
       *[unrecorded] turno di girare
    }
just-joined = entra ora
own-result = 🍪 <b>Il tuo round { $round }:</b> { $moves }. Fa { $gain }, e sei a <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Il tuo round { $round }:</b> hai girato tu. Resti a <b>{ $score }</b>.
        [timed_out] 🍪 <b>Il tuo round { $round }:</b> il tempo è scaduto e ho girato io per te. Resti a <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Il tuo round { $round }:</b> non c'eri e ho girato io per te. Resti a <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Il tuo round { $round }:</b> toccava a te girare. Resti a <b>{ $score }</b>.
    }
reveal-next = 👀 Guardate: { $name } gira { $when }. Premete <b>Ci sono</b>.
reveal-deserted = 👀 Manca gente per un altro round, quindi la partita aspetterà.

## Absences and pauses

warned =
    { $count ->
        [1] ⚠️ { $names }, ci sei? Premi <b>Rieccomi</b>.
       *[other] ⚠️ { $names }, ci siete? Premete <b>Rieccomi</b>.
    }
went-away =
    { $count ->
        [one] 💤 { $names } è assente, ma può tornare.
       *[other] 💤 { $names } sono assenti, ma possono tornare.
    }
you-are-warned = ⚠️ <b>Ci sei ancora?</b> Hai saltato un round. Ancora uno e la partita va avanti senza aspettarti. Premi un pulsante per restare.
you-are-away = 💤 <b>Risulti assente.</b> Hai saltato due round di fila, quindi la partita non ti aspetta più. Posto e punti restano tuoi: premi <b>Rieccomi</b> per continuare.
paused =
    ⏸ <b>Pausa</b> chiesta da { $name }.
    Si continua { $when }, o prima se questa persona preme <b>{ button-resume }</b>.
deserted =
    💤 <b>Manca gente.</b> Aspettiamo: { $names }.
    { $count ->
        [1] Premi <b>Rieccomi</b> e si riparte.
       *[other] Premete <b>Rieccomi</b> e si riparte.
    }
deserted-ends = Altrimenti la partita finisce { $when }.
deserted-until = Altrimenti la partita finisce: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Un biscotto cambierà di nascosto.
hint-race = 💡 Passare non costa nulla.
hint-vote =
    { $to ->
        [group] 💡 Votate quello sparito, in segreto.
       *[person] 💡 Vota quello sparito, in segreto.
    }
hint-reveal = 💡 La tessera girata resta così.
practice-study = 👀 <b>Studia la griglia.</b> Fai con calma, poi premi <b>Ci sono</b>.
practice-flip = 🤫 <b>Giri tu!</b> Tocca una tessera, e il computer proverà a trovarla.
practice-flipped = 🙈 <b>Round { $round }:</b> hai girato tu, quindi ora stai a guardare.
practice-watch-race = 👀 <b>Round { $round }:</b> il computer cerca la tessera che hai girato…
practice-watch-vote = 🗳 Ora il computer prova a indovinare cosa c'era prima in { $tile }…
practice-next = 👀 Studia di nuovo la griglia: ora tocca al computer girare. Premi <b>Ci sono</b> quando vuoi.
practice-your-flip-next = 👀 Ora giri tu. Premi <b>Ci sono</b> quando vuoi.

## Long games

long-heading = <b>Round { $round }</b> · { $game }
long-awaiting-flip = Aspetto che { $name } giri.
long-awaiting-visits = Aspetto ancora: { $names }.
has-flipped = { $name } ha girato una tessera.
long-all-played = Hanno giocato tutti.
long-study = 👀 Studiate la griglia finché si vede.
reminder = ⏰ <b>Promemoria:</b> il tempo sta per scadere.
flip-long = 🤫 <b>Giri tu!</b> Tocca la tessera da girare.
invite = 🍪 <b>Tocca a te!</b> Basta un minuto: studia la vecchia griglia, trova la differenza a cronometro, poi vota.
look = 👀 <b>Ecco la griglia prima del cambio.</b> Premi <b>Ci sono</b> quando l'hai in mente, altrimenti si continua { $when }.
look-used-up = Hai già usato il tuo tempo con la vecchia griglia, quindi arriva subito quella cambiata.
visit-cover = 🙈 <b>Occhi chiusi…</b> Il cronometro parte quando compare la griglia cambiata.
visit-race =
    ⚡ <b>Cos'è cambiato?</b> Veloce!
    Giusto +2, errore −1. Fine { $when }.
own-right = ✅ { $tile } trovata in { $time }. Vale +2, se nessuno fa prima.
own-found = ✅ { $tile } trovata in { $time }. Vale +2, o +3 se nessuno fa prima.
own-wrong = ❌ Era { $tile }. Hai indicato { $own } in { $time }.
vote-is-in = 🗳 Hai votato: <b>{ cookie }</b>. Puoi cambiare fino a fine round.
vote-is-in-briefly = 🗳 Hai votato: <b>{ cookie }</b>.
vote-has-shape = 🗳 Hai votato: <b>{ shape }, manca il colore</b>.
vote-has-colour = 🗳 Hai votato: <b>{ colour }, manca la forma</b>.
reveal-to-come = La soluzione sarà nel gruppo.
result-next = Ora gira { $name }, poi ti chiamo.
result-deserted = Manca gente per un altro round, quindi la partita è in attesa.
plan-on-offer = 🤫 <b>Poi giri tu.</b> Scegli ora e fai prima.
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
        [computer] Non vale per il livello: ha giocato un computer.
        [family] Una partita in famiglia non vale per il livello.
        [late] Non vale per il livello: hai iniziato dopo.
        [words] Non vale per il livello: hai usato le griglie a parole.
        [alone] Non vale per il livello: non valeva per nessun rivale.
       *[same-line-up] Non vale per il livello: oggi già tre partite valide tra voi.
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
party-instead = 🎉 Siete di più? Provate /party.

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
rules-long = Si cerca in solitaria nella mia chat privata, e arriva prima chi ci mette meno.
button-family = 🧸 Famiglia
button-lobby-equal-turns = ⚖️ Turni uguali
button-how = Come si gioca
button-details = Dettagli
button-my-result = 🏅 Il mio risultato
lobby-family =
    { $mode ->
        [long] 🧸 <b>Partita lunga in famiglia!</b> Chi ha meno anni parte avanti.
       *[live] 🧸 <b>Partita in famiglia!</b> Chi ha meno anni parte avanti.
    }
lobby-how = Una persona gira un biscotto di nascosto. Gli altri fanno a gara per trovarlo, poi votano quale c'era prima.
target-family = Vince chi ha più punti dopo il round { $rounds }.
lobby-house-rules = 🏠 Regole: { $rules }
house-rule =
    { $rule ->
        [small] griglia piccola
        [large] griglia grande
        [relaxed] ritmo tranquillo
        [equal_turns] turni uguali
       *[every_finder] chi trova fa punti
    }
lobby-two = 💡 In due, aggiungete un computer o scegliete Turni uguali.
toast-family = Griglia piccola, niente fretta e punti doppi per chi resta indietro.
cover-wait = { $name } sta girando una tessera.
doubled = ✨ Punti doppi: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>Che rimonta!</b> { $name } era sotto di { $points }.
        [photo_finish] 📸 <b>Al fotofinish!</b> { $name } batte { $rival } per { $time }.
        [new_leader] 👑 <b>{ $name } passa in testa!</b>
        [fooled_all] 🎭 <b>{ $name } inganna tutti!</b>
        [all_found] 👏 <b>L'hanno trovata tutti!</b>
        [perfect] ✨ <b>{ $name } indovina tessera, forma e colore!</b>
        [found] ⚡ <b>{ $name } la trova!</b>
       *[not_found] 🙈 <b>Nessuno l'ha trovata.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] Round { $round } · Rimonta!
        [photo_finish] Round { $round } · Fotofinish!
        [new_leader] Round { $round } · Sorpasso!
        [fooled_all] Round { $round } · Tutti ingannati!
        [all_found] Round { $round } · Trovata da tutti!
        [perfect] Round { $round } · Perfetto!
        [found] Round { $round } · Trovata!
       *[not_found] Round { $round }
    }
details-under = Sotto { $tile }: { cookie }
own-found-family = ✅ Hai trovato { $tile } in { $time }!
award =
    { $award ->
        [quickest] Tempo migliore
        [trickiest] Mossa più astuta
        [memory] Memoria di ferro
        [perfect] Round perfetto
        [finder] Occhio di lince
        [so_close] Per un soffio
        [colours] Occhio per i colori
        [shapes] Occhio per le forme
        [bold] Scelta audace
       *[company] Buona compagnia
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ Hai fatto il tempo migliore.
        [trickiest] ⭐ Le tue tessere hanno ingannato di più.
        [memory] ⭐ Hai ricordato più forme e colori di tutti.
        [perfect] ⭐ Hai indovinato tessera, forma e colore.
        [finder] ⭐ Hai trovato una tessera girata.
        [so_close] ⭐ Sapevi la tessera, ma qualcuno ha fatto prima.
        [colours] ⭐ Hai indovinato un colore.
        [shapes] ⭐ Hai indovinato una forma.
        [bold] ⭐ Hai osato indicare.
       *[company] ⭐ Grazie per aver giocato con noi.
    }
end-achievements = 🏅 Nuovi trofei: <b>Il mio risultato</b>.
own-rating = Il tuo livello: { $rating } ({ $change }).
own-rating-is-new = Si assesta dopo cinque partite.
own-points = 👑 Punti per il mese: { $points }.
own-achievements = 🏅 Novità: { $titles }
rules-family = È una partita in famiglia. Chi ha meno anni parte con 4 punti, gli altri con 2. Chiunque trovi la tessera fa punti. Chi inizia un round a 5 o più punti dalla testa, in quel round guadagna il doppio. Dopo otto round, quando tutti hanno girato lo stesso numero di volte, vince chi ha più punti.
practice-rival = 🤖 Giochi contro: { $name }.
vote-at-a-table = 🗳 <b>Cosa c'era prima in { $tile }?</b> Votate forma e colore. Scade { $when }.
button-vote-in-private = Vota in privato
flip-then-go-back = Poi torna nel gruppo <b>{ $group }</b>. In questo round stai a guardare.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
