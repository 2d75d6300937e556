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
        [group] Achem o biscoito virado para subir um nível. O tabuleiro cresce e o tempo de estudo diminui. Cada erro custa uma de três vidas.
       *[person] Ache o biscoito virado para subir um nível. O tabuleiro cresce e o tempo de estudo diminui. Cada erro custa uma de três vidas.
    }
ladder-in-a-group = Cada um sobe na minha conversa privada, e /top mostra quem daqui chegou mais alto.
rules-ladder = Na escada não há pontos. Ache a peça para subir um nível; senão, você perde uma de três vidas e tenta de novo. Acerte o biscoito inteiro três vezes seguidas para recuperar uma vida.
ladder-status = 🪜 <b>Nível { $level }</b> { $hearts }
ladder-study = 👀 Decore os biscoitos. Toque em <b>Tudo certo</b>, ou eu viro um { $when }.
ladder-cover = 🙈 Olhos fechados! Estou virando um biscoito.
ladder-race =
    ⚡ <b>Qual peça mudou?</b>
    Errar custa uma vida. Você tem { $seconds } s.
ladder-found = ✅ Isso, era { $tile }!
ladder-missed = 💔 Era { $tile }.
ladder-vote = 🗳 <b>Qual biscoito estava antes em { $tile }?</b> Escolha forma e cor.
ladder-passed = ✅ <b>Nível { $level } vencido!</b>
ladder-failed = 💔 <b>O erro no nível { $level } custou uma vida.</b>
ladder-named =
    { $count ->
        [0] 🍪 Acerte o biscoito inteiro três vezes seguidas para recuperar uma vida perdida.
       *[other] 🍪 Você acertou o biscoito: { $count } de 3 seguidos.
    }
ladder-life-back = ❤️ Três biscoitos inteiros seguidos devolvem uma vida!
ladder-look = Você terá { $seconds } s para estudar.
ladder-next = Toque em <b>Tudo certo</b> quando quiser.
ladder-paused = ⏸ A escada espera por você. Toque em <b>Voltei</b> para ver um novo tabuleiro.
picture-level = Nível { $level }
ladder-reached = 🪜 <b>Você chegou ao nível { $level }!</b>
ladder-new-best = 🏆 É o seu novo recorde.
ladder-best = 🏆 Seu recorde é o nível { $level }.
ladder-lapsed = ⌛ Sua subida terminou depois de um dia sem jogadas.
ladder-unplayed = 🛑 Esta subida terminou antes de a primeira rodada ser jogada, então não conta.
ladder-share = 🪜 Cheguei ao nível { $level } na escada do Cookieflip. Você sobe mais alto?
picture-new-best = Novo recorde!
figure-level = Nível
figure-best-level = Recorde
figure-climbs = Subidas
ladder-board = Escada · recordes
ladder-line = { $label } { $name }: nível <b>{ $level }</b>
ladder-board-empty = Ninguém daqui subiu ainda. Envie /ladder e estreie o ranking!
achievement-head-for-heights = Sem vertigem
achievement-head-for-heights-how = chegue ao nível 10 da escada.
achievement-top-shelf = Prateleira de cima
achievement-top-shelf-how = chegue ao nível 15 da escada.
achievement-second-helping = Repeteco
achievement-second-helping-how = recupere uma vida na escada.
