### Machine-made translation from English, which no native speaker has checked yet.

command-duel = Sfida gli amici con un link
duel-title = Duelli
duel-label = duello { $tag }
button-duel = ⚔️ Lancia un duello
button-accept = Accetta
button-rematch = 🔁 Rivincita
button-duel-table = Tutti i punteggi
button-no-rematches = Basta rivincite
rules-duel = Giochi cinque round per conto tuo, e l'altra persona gioca gli stessi. Vince il punteggio più alto e, a pari punti, il tempo più breve.
duel-choose =
    ⚔️ <b>Sfida qualcuno a duello!</b>
    Gioca cinque round, poi manda un link per far giocare gli stessi. Quale griglia?
duel-offer =
    ⚔️ <b>{ $name } ti sfida!</b>
    Riesci a battere { $score } su { $best }?
duel-about = Per cinque volte giro un biscotto di nascosto. Trovalo e dimmi quale c'era prima. Hai un solo tentativo, e altri con questo link vedranno il tuo nome e i tuoi punti.
duel-rematch-offer =
    🔁 <b>{ $name } vuole la rivincita!</b>
    Riesci a battere { $score } su { $best }?
duel-no-more = 🔕 Fatto. Questa persona non può più mandarti rivincite.
duel-is-on = Hai già un duello in corso. Prima finisci quello.
duel-why-not =
    { $why ->
       *[mistyped] Il link di questo duello è sbagliato o incompleto. Fattelo rimandare.
        [expired] Questo duello è scaduto. Un link dura 7 giorni.
        [erased] Questo duello non c'è più, perché chi l'ha lanciato ha cancellato i suoi dati.
        [own] Questo duello è tuo. Tocca ai tuoi amici accettarlo!
        [played] Hai già giocato questo duello, e c'è un solo tentativo a testa.
        [full] Questo duello è al completo. Un link vale per { $people } persone.
        [private] Questa rivincita è per un'altra persona.
        [stranger] Non mi risulta un duello tra voi due, quindi non posso mandare una rivincita.
        [refused] Questa persona non accetta rivincite. Puoi comunque condividere un link.
        [asked] Hai già mandato una rivincita a questa persona. Manca la sua risposta.
        [links] Hai { $most } link di duello aperti, che è il limite. Riprova quando ne scade uno.
        [rematches] Hai { $most } rivincite senza risposta, che è il limite. Riprova quando una viene giocata o scade.
    }
duel-study =
    👀 <b>Ricorda dov'è ogni biscotto.</b> Ne girerò uno di nascosto.
    Premi <b>{ button-ready }</b>, altrimenti si parte { $when }.
duel-rival-round = ⚔️ { $name }: { $gain }, ed è a <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Il tuo duello ti aspetta.</b>
    Il prossimo è il round { $round } di { $rounds }, e sei a <b>{ $score }</b>.
duel-unfinished = 🛑 Il duello è finito prima dell'ultimo round, quindi non sfidi nessuno.
duel-not-used = 🛑 Il duello è finito prima che girassi una tessera, quindi hai ancora il tuo tentativo.
duel-ready =
    ⚔️ <b>Hai fatto { $score } su { $best }.</b> Chi fa meglio?
    Premi <b>{ button-share }</b> per sfidare fino a { $people } persone.
duel-open-until = Il link scade: { $when }
duel-share = ⚔️ Ho fatto { $score } su { $best } a Cookieflip. Riesci a battermi?
duel-sent =
    🔁 <b>Hai fatto { $score } su { $best }.</b>
    Ora tocca a { $name }. Ti dirò com'è finita.
duel-result =
    { $result ->
        [won] 🏆 <b>Hai vinto!</b> Hai fatto { $own }, e { $name } ha fatto { $theirs }.
        [lost] ⚔️ <b>Vince { $name }</b> con { $theirs }. Tu hai fatto { $own }.
       *[drawn] 🤝 <b>Pareggio!</b> Hai fatto { $own }, e { $name } ha fatto { $theirs }.
    }
duel-by-time = Decide il tempo più breve.
duel-untimed = Con le griglie a parole il tempo non conta.
duel-cut-short = Il duello è rimasto a metà, quindi vale il punteggio raggiunto.
duel-tally = Vittorie: tu <b>{ $wins }</b>, { $name } <b>{ $losses }</b>.
duel-place = Il tuo posto in questo link: <b>{ $place }</b> su { $count }.
duel-gathered =
    ⚔️ <b>Il tuo posto nel tuo duello: { $place } su { $count }.</b>
    I nuovi risultati compaiono qui. Tocca un nome per la rivincita.
duel-table = ⚔️ <b>Duello</b> · lanciato da { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = a parole
duel-players = Partecipanti: { $count }
duel-record = ⚔️ <b>I tuoi duelli</b> · vinti: { $wins }, persi: { $losses }, pari: { $draws }
picture-duel = Duello
picture-duel-anybody = Chi osa?
picture-duel-points = Punti
picture-duel-time = Tempo
picture-duel-won = Vinti
picture-duel-lost = Persi
picture-duel-drawn = Pari
duel-card =
    ⚔️ <b>{ $name } sfida tutti!</b>
    Cinque round, in privato con me. Chi batte { $score } su { $best }?
duel-card-waiting =
    ⚔️ <b>{ $name } vuole un duello!</b>
    { $name }, tocca qui sotto e gioca cinque round. Poi il duello si apre qui per tutti.
duel-card-gone = ⚔️ Questo duello è stato ritirato.
achievement-duellist = In guardia
achievement-duellist-how = gioca fino in fondo un duello contro qualcuno.
achievement-duel-win = Touché
achievement-duel-win-how = vinci un duello.
achievement-duel-crowd = Avanti tutti
achievement-duel-crowd-how = fai giocare a cinque persone il link del tuo duello.
