### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = Suba a escada, com três vidas
ladder-title = Escada
ladder-label = escada { $tag }
button-ladder = 🪜 Subir a escada
button-climb = 🪜 Subir
button-climb-again = 🪜 Subir de novo
ladder-about =
    🪜 <b>A escada</b>
    { $to ->
        [group] Achem o biscoito virado para subir um degrau. O tabuleiro cresce e o tempo de estudo diminui. Cada erro custa uma das três vidas.
       *[person] Ache o biscoito virado para subir um degrau. O tabuleiro cresce e o tempo de estudo diminui. Cada erro custa uma das três vidas.
    }
ladder-in-a-group = Cada um sobe no meu chat privado, e /top mostra quem daqui chegou mais alto.
rules-ladder = Na escada não há pontos. Ache a peça para subir um degrau; senão, você perde uma das três vidas e tenta de novo. Acerte forma e cor três vezes seguidas para recuperar uma vida.
ladder-status = 🪜 <b>Degrau { $level }</b> { $hearts }
ladder-study = 👀 Decore os biscoitos. Toque em <b>Tudo certo</b>, ou eu viro um { $when }.
ladder-cover = 🙈 Olhos fechados! Estou virando um biscoito.
ladder-race =
    ⚡ <b>Qual peça mudou?</b>
    Errar custa uma vida. Você tem { $seconds } s.
ladder-found = ✅ Isso, era { $tile }!
ladder-missed = 💔 Era { $tile }.
ladder-vote = 🗳 <b>Qual biscoito estava antes em { $tile }?</b> Escolha forma e cor.
ladder-passed = ✅ <b>Degrau { $level } vencido!</b>
ladder-failed = 💔 <b>O erro no degrau { $level } custou uma vida.</b>
ladder-named =
    { $count ->
        [0] 🍪 Acerte forma e cor três vezes seguidas para recuperar uma vida perdida.
       *[other] 🍪 Você acertou o biscoito: { $count } de 3 seguidos.
    }
ladder-life-back = ❤️ Três acertos seguidos: você recupera uma vida!
ladder-look = Você terá { $seconds } s para estudar.
ladder-next = Toque em <b>Tudo certo</b> quando quiser.
ladder-paused = ⏸ A escada espera por você. Toque em <b>Voltei</b> para ver um novo tabuleiro.
picture-level = Degrau { $level }
ladder-reached = 🪜 <b>Você chegou ao degrau { $level }!</b>
ladder-new-best = 🏆 É o seu novo recorde.
ladder-best = 🏆 Seu recorde é o degrau { $level }.
ladder-lapsed = ⌛ Sua subida terminou depois de um dia sem jogadas.
ladder-unplayed = 🛑 Esta subida terminou antes do fim da primeira rodada, então não conta.
ladder-share = 🪜 Cheguei ao degrau { $level } na escada do Cookieflip. Você sobe mais alto?
picture-new-best = Novo recorde!
figure-level = Degrau
figure-best-level = Recorde
figure-climbs = Subidas
ladder-board = Escada · recordes
ladder-line = { $label } { $name }: degrau <b>{ $level }</b>
ladder-board-empty = Ninguém daqui subiu ainda. Envie /ladder e estreie o ranking!
achievement-head-for-heights = Sem vertigem
achievement-head-for-heights-how = chegue ao degrau 10 da escada.
achievement-top-shelf = Prateleira de cima
achievement-top-shelf-how = chegue ao degrau 15 da escada.
achievement-second-helping = Repeteco
achievement-second-helping-how = recupere uma vida na escada.
