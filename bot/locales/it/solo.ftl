### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = In solitaria
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
solo-cover =
    🙈 <b>Round { $round } di { $rounds }: occhi chiusi!</b>
    Il cronometro parte quando compare la griglia cambiata.
solo-race =
    ⚡ <b>Round { $round }: cos'è cambiato?</b>
    Giusto +2, errore −1. Hai { $seconds } s.
solo-found = ✅ Hai trovato { $tile } in { $time }.
solo-wrong = ❌ Era { $tile }. Hai indicato { $own }.
solo-vote-ends = Scade { $when }.
solo-round =
    Le tue risposte: { $moves }
    Questo round: { $gain }. I tuoi punti: <b>{ $score }</b>.
solo-next-round = 👀 Studia la griglia com'è adesso. Premi <b>Ci sono</b>, altrimenti giro di nuovo { $when }.
solo-last-round = 🏁 Era l'ultimo round! Premi <b>Ci sono</b> per vedere il risultato.
button-share = Condividi
refusal-round-goes-on = Un round non si può mettere in pausa. La partita può aspettare tra un round e l'altro.
picture-tile = Tessera
picture-shape = Forma
picture-colour = Colore
