### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = Sali la scala, con tre vite
ladder-title = Scala
ladder-label = scala { $tag }
button-ladder = 🪜 Sali la scala
button-climb = 🪜 Sali
button-climb-again = 🪜 Sali ancora
ladder-about =
    🪜 <b>La scala</b>
    { $to ->
        [group] Trovate il biscotto girato per salire di un gradino. La griglia cresce e il tempo per studiarla cala. Ogni errore costa una delle tre vite.
       *[person] Trova il biscotto girato per salire di un gradino. La griglia cresce e il tempo per studiarla cala. Ogni errore costa una delle tre vite.
    }
ladder-in-a-group = Si sale nella mia chat privata, e /top mostra chi qui è più in alto.
rules-ladder = Sulla scala non ci sono punti. Trova la tessera per salire di un gradino, altrimenti perdi una delle tre vite e lo ripeti. Indovina forma e colore tre volte di fila per recuperare una vita.
ladder-status = 🪜 <b>Gradino { $level }</b> { $hearts }
ladder-study = 👀 Memorizza i biscotti. Premi <b>Ci sono</b>, o ne giro uno { $when }.
ladder-cover = 🙈 Occhi chiusi! Sto girando un biscotto.
ladder-race =
    ⚡ <b>Quale tessera è cambiata?</b>
    Un errore costa una vita. Hai { $seconds } s.
ladder-found = ✅ Sì, era { $tile }!
ladder-missed = 💔 Era { $tile }.
ladder-vote = 🗳 <b>Che biscotto c'era prima in { $tile }?</b> Scegli forma e colore.
ladder-passed = ✅ <b>Gradino { $level } superato!</b>
ladder-failed = 💔 <b>L'errore al gradino { $level } costa una vita.</b>
ladder-named =
    { $count ->
        [0] 🍪 Indovina forma e colore tre volte di fila per recuperare una vita persa.
       *[other] 🍪 Biscotto indovinato: { $count } su 3 di fila.
    }
ladder-life-back = ❤️ Tre biscotti indovinati di fila: recuperi una vita!
ladder-look = Avrai { $seconds } s per studiare.
ladder-next = Premi <b>Ci sono</b> quando vuoi.
ladder-paused = ⏸ La scala ti aspetta. Premi <b>Rieccomi</b> per una nuova griglia.
picture-level = Gradino { $level }
ladder-reached = 🪜 <b>Hai raggiunto il gradino { $level }!</b>
ladder-new-best = 🏆 È il tuo nuovo record.
ladder-best = 🏆 Il tuo record è il gradino { $level }.
ladder-lapsed = ⌛ La tua scalata è finita dopo un giorno senza mosse.
ladder-unplayed = 🛑 Questa scalata è finita prima di completare il primo round, quindi non conta.
ladder-share = 🪜 Ho raggiunto il gradino { $level } sulla scala di Cookieflip. Riesci a salire più in alto?
picture-new-best = Nuovo record!
figure-level = Gradino
figure-best-level = Record
figure-climbs = Scalate
ladder-board = Scala · record
ladder-line = { $label } { $name }: gradino <b>{ $level }</b>
ladder-board-empty = Qui ancora nessuna scalata. Invia /ladder e inaugura la classifica!
achievement-head-for-heights = Senza vertigini
achievement-head-for-heights-how = raggiungi il gradino 10 della scala.
achievement-top-shelf = Ultimo scaffale
achievement-top-shelf-how = raggiungi il gradino 15 della scala.
achievement-second-helping = Il bis
achievement-second-helping-how = recupera una vita sulla scala.
