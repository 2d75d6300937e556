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
        [group] Trovate il biscotto girato per salire di livello. La griglia cresce e il tempo per studiarla cala. Ogni errore costa una vita su tre.
       *[person] Trova il biscotto girato per salire di livello. La griglia cresce e il tempo per studiarla cala. Ogni errore costa una vita su tre.
    }
ladder-in-a-group = Si sale nella mia chat privata, e /top mostra chi qui è più in alto.
rules-ladder = Sulla scala non ci sono punti. Trova la tessera per salire di livello, altrimenti perdi una delle tre vite e lo ripeti. Indovina il biscotto intero tre volte di fila per recuperare una vita.
ladder-status = 🪜 <b>Livello { $level }</b> { $hearts }
ladder-study = 👀 Memorizza i biscotti. Premi <b>Ci sono</b>, o ne giro uno { $when }.
ladder-cover = 🙈 Occhi chiusi! Sto girando un biscotto.
ladder-race =
    ⚡ <b>Quale tessera è cambiata?</b>
    Un errore costa una vita. Hai { $seconds } s.
ladder-found = ✅ Sì, era { $tile }!
ladder-missed = 💔 Era { $tile }.
ladder-vote = 🗳 <b>Che biscotto c'era prima in { $tile }?</b> Scegli forma e colore.
ladder-passed = ✅ <b>Livello { $level } superato!</b>
ladder-failed = 💔 <b>L'errore al livello { $level } costa una vita.</b>
ladder-named =
    { $count ->
        [0] 🍪 Indovina il biscotto intero tre volte di fila per recuperare una vita persa.
       *[other] 🍪 Biscotto indovinato: { $count } su 3 di fila.
    }
ladder-life-back = ❤️ Tre biscotti interi di fila ti ridanno una vita!
ladder-look = Avrai { $seconds } s per studiare.
ladder-next = Premi <b>Ci sono</b> quando vuoi.
ladder-paused = ⏸ La scala ti aspetta. Premi <b>Rieccomi</b> per una nuova griglia.
picture-level = Livello { $level }
ladder-reached = 🪜 <b>Hai raggiunto il livello { $level }!</b>
ladder-new-best = 🏆 È il tuo nuovo record.
ladder-best = 🏆 Il tuo record è il livello { $level }.
ladder-lapsed = ⌛ La tua scalata è finita dopo un giorno senza mosse.
ladder-unplayed = 🛑 Questa scalata è finita prima di completare il primo round, quindi non conta.
ladder-share = 🪜 Ho raggiunto il livello { $level } sulla scala di Cookieflip. Riesci a salire più in alto?
picture-new-best = Nuovo record!
figure-level = Livello
figure-best-level = Record
figure-climbs = Scalate
ladder-board = Scala · record
ladder-line = { $label } { $name }: livello <b>{ $level }</b>
ladder-board-empty = Qui ancora nessuna scalata. Invia /ladder e inaugura la classifica!
achievement-head-for-heights = Senza vertigini
achievement-head-for-heights-how = raggiungi il livello 10 della scala.
achievement-top-shelf = Ultimo scaffale
achievement-top-shelf-how = raggiungi il livello 15 della scala.
achievement-second-helping = Il bis
achievement-second-helping-how = recupera una vita sulla scala.
