### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### Brazilian Portuguese, with "você". Names take no article, and no adjective or participle
### agrees with a player or with the bot.
###
### Glossary
###   tile: peça
###   cookie: biscoito
###   board: tabuleiro
###   flip: virar
###   flipper: quem vira
###   point at: apontar
###   race: corrida
###   vote: voto, votar
###   round: rodada
###   reveal: revelação
###   lobby: sala
###   seat: lugar
###   live game: partida ao vivo
###   long game: partida longa
###   practice: treino
###   away: ausente
###   pass: passar
###   points: pontos
###   leaderboard: ranking
###   rating: nível
###   party: festa
###   daily puzzle: desafio diário
###   streak: sequência
###   game night: noite de jogos
###   champion: número um

## Words

brand = Cookieflip
language-name = Português (Brasil)
shape =
    { $shape ->
        [heart] coração
        [star] estrela
        [circle] círculo
       *[square] quadrado
    }
colour =
    { $colour ->
        [blue] azul
        [red] vermelho
        [yellow] amarelo
       *[green] verde
    }
    .feminine =
        { $colour ->
            [blue] azul
            [red] vermelha
            [yellow] amarela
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
        [easy] Robô (fácil)
        [normal] Robô (normal)
       *[hard] Robô (difícil)
    }
player-number = Pessoa { $number }
presence =
    { $presence ->
        [away] ausente
        [removed] tiraram do jogo
        [dropped] fora
       *[left] saiu
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
split-second = um instante
in-seconds = em { $seconds } s
in-minutes = em { $minutes } min
duration =
    { $hours ->
        [72] 3 dias
       *[other] { $hours } h
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Até { $when }
game-label =
    { $mode ->
        [live] partida ao vivo { $tag }
        [party] festa { $tag }
        [daily] desafio diário { $tag }
       *[long] partida longa { $tag }
    }
practice-title = Treino
untitled-group = seu grupo

## Buttons

button-join = Entrar
button-leave = Sair
button-youngest = Sou caçula
button-add-computer = Adicionar robô
button-change-level = { $computer } ↻
button-remove-computer = Remover
button-start = Começar
button-more-seats = ➕ Mais lugares
button-im-back = Voltei
button-pause = ⏸ Pausar
button-resume = Continuar
button-tell-me = 🔔 Me avise
button-tell-me-next = 🔔 Me avise na próxima
button-ready = Tudo certo
button-pass = Passo
button-take-turn = Jogar minha vez
button-open-turn = Abrir chat privado
button-back = Voltar para { $group }
button-play-again = Jogar de novo
button-shape =
    { $shape ->
        [heart] ♡ Coração
        [star] ☆ Estrela
        [circle] ○ Círculo
       *[square] □ Quadrado
    }
button-colour =
    { $colour ->
        [blue] 🔵 Azul
        [red] 🔴 Vermelho
        [yellow] 🟡 Amarelo
       *[green] 🟢 Verde
    }

## Lobby

lobby-live =
    🍪 <b>Quem topa uma partida de Cookieflip?</b>
    Alguém vira um biscoito em segredo. O resto corre para achar qual foi e depois vota no que estava ali antes. Leva uns cinco minutos e vai até { $target ->
        [one] { $target } ponto
       *[other] { $target } pontos
    }.
lobby-long =
    🍪 <b>Quem topa uma partida longa de Cookieflip?</b>
    Alguém vira um biscoito em segredo. O resto passa um minutinho no meu chat privado, quando puder, para achar qual foi contra o relógio. Vocês têm { $wait } para cada jogada e vão até { $target ->
        [one] { $target } ponto
       *[other] { $target } pontos
    }.
lobby-relaxed = 🐢 Ritmo tranquilo: o triplo do tempo para pensar.
lobby-equal-turns = ⚖️ Todo mundo vira o mesmo número de vezes.
lobby-every-finder = 🤝 Todo acerto pontua: +2, e +1 extra para o mais rápido.
lobby-seats = <b>Lugares ocupados: { $taken } de { $seats }</b>
flips-first = começa
lobby-waiting = Toque em <b>Entrar</b> para pegar um lugar. Isso também abre meu chat privado, onde você vira as peças.
lobby-ready = Ainda tem lugar. Quando todo mundo entrar, alguém da mesa toca em <b>Começar</b>.
lobby-full = A mesa está cheia. É só alguém da mesa tocar em <b>Começar</b>.
lobby-could-grow = A mesa está cheia. É só alguém da mesa tocar em <b>Começar</b>, ou em <b>➕ Mais lugares</b> para caberem oito.
lobby-rematch = 🔁 Revanche! Chamando { $names }.
lobby-closes = ⏳ Sala aberta até { $when }
lobby-alert = 🔔 Você pediu para eu avisar: tem sala aberta em <b>{ $group }</b> ({ $game }).

## A round

scores-heading = <b>Pontos</b> (vai até { $target })
last-lap = 🏁 <b>Alguém chegou a { $target }.</b> Seguimos até todo mundo virar o mesmo número de vezes.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Arrumando a mesa…
placeholder-reveal = 🍪 Fim da rodada { $round }. Lá vem a revelação…
study =
    👀 <b>Estude o tabuleiro.</b> Decore onde está cada biscoito: { $name } já vai virar um em segredo.
    Toque em <b>Tudo certo</b> quando decorar, ou começamos { $when }.
cover =
    🙈 <b>Rodada { $round }: olhos fechados!</b>
    { $name } está virando uma peça. Fique aqui: o tabuleiro alterado já vem.
cover-flipper = { $name }, escolha a peça no meu chat privado. O tempo acaba { $when }.
cover-flip-here = { $name }, não consigo falar com você no privado, então toque em uma peça aqui embaixo. Só você vai ver qual. O tempo acaba { $when }.
flip = 🤫 <b>Sua vez de virar!</b> Toque em uma peça, de preferência uma que ninguém vá lembrar. O tempo acaba { $when }.
flipped-by-you = ✅ Peça virada. Nesta rodada você só assiste.
flipped-by-bot = ⌛ O tempo acabou, então virei uma peça por você. Nesta rodada você só assiste.
tap-if-here = Depois de duas rodadas sem nenhum toque, paro de esperar você.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Quem ia virar saiu: eu virei.
       *[timed_out] ⌛ O tempo acabou: eu virei.
    }
go-back =
    { $mode ->
        [live] Volte para <b>{ $group }</b> e veja o que acontece.
       *[long] A revelação sai em <b>{ $group }</b> quando todo mundo jogar.
    }
race =
    ⚡ <b>Rodada { $round }: qual peça mudou?</b>
    Acerto +2, erro −1. Acaba { $when }.
it-was = 🎯 <b>Era { $tile }.</b>
claim = { $mark } { $name }: { $tile } em { $time }, { $points }
nobody-pointed = Ninguém apontou.
vote = 🗳 <b>Qual biscoito estava antes em { $tile }?</b> Escolha forma e cor: +1 cada.
vote-live = Voto secreto. Acaba { $when }.
# No article, as it could not agree with a cookie that arrives as text.
reveal = 🍪 <b>Rodada { $round }. Embaixo de { $tile }: { $cookie }.</b>
flipper-did =
    { $how ->
        [chosen] virou
        [timed_out] o tempo acabou e eu virei
        [flipper_gone] saiu e eu virei
       *[unrecorded] vez de virar
    }
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } melhor tempo
raced-second =
    { $result ->
        [beaten] perdeu { $tile } por { $time }
       *[spared] escapou: pegaram { $tile } { $time } antes
    }
raced-no-tile =
    { $result ->
        [passed] passou
        [silent] não apontou
        [away] ausente
        [beaten] alguém chegou antes
       *[unrecorded] sem peça
    }
half-shape = forma
half-colour = cor
just-joined = entrou
own-result = 🍪 <b>Sua rodada { $round }:</b> { $did }. Isso dá { $gain }, e você tem <b>{ $score }</b>.
dropped =
    { $count ->
        [one] 💤 { $names } ficou duas rodadas seguidas sem jogar e está fora da partida.
       *[other] 💤 { $names } ficaram duas rodadas seguidas sem jogar e estão fora da partida.
    }
reveal-next = 👀 Estude o tabuleiro de novo: agora quem vira é { $name }. Toque em <b>Tudo certo</b>, ou seguimos { $when }.
reveal-deserted = 👀 Falta gente para outra rodada, então a partida vai esperar.
reveal-last = 🏁 Essa foi a última rodada!

## Absences and pauses

warned = ⚠️ Sem jogar na rodada { $round }: { $names }. Mais uma e eu paro de esperar.
went-away =
    { $count ->
        [one] 💤 { $names } está ausente, mas mantém lugar e pontos. Basta um toque para voltar.
       *[other] 💤 { $names } estão ausentes, mas mantêm lugares e pontos. Basta um toque para voltar.
    }
you-are-warned = ⚠️ <b>Ainda está aí?</b> Você ficou uma rodada sem jogar. Mais uma e a partida segue sem esperar você. Qualquer toque serve.
you-are-away = 💤 <b>Você está ausente.</b> Foram duas rodadas seguidas sem jogar, então a partida não espera mais você. Seu lugar e seus pontos estão guardados: toque em <b>Voltei</b> para continuar.
paused =
    ⏸ <b>Pausa</b> pedida por { $name }.
    Alguém da mesa toca em <b>Continuar</b>, ou seguimos { $when }. Vocês vão poder rever o tabuleiro.
deserted =
    💤 <b>Esperando o pessoal.</b> Sem sinal de: { $names }.
    Toque em <b>Voltei</b> e a gente continua.
deserted-ends = Senão, a partida termina { $when }.
deserted-until = Senão, a partida termina: { $when }
out-of-date = Esta mensagem está desatualizada e é antiga demais para eu apagar. Os pontos estavam assim:

## Practice, and the hints in its first round

hint-study = 💡 Ninguém lembra dos dezesseis. Decore uma ou duas fileiras e procure pares.
hint-cover = 💡 Quando eu tirar a toalha, só um biscoito vai estar diferente.
hint-race = 💡 Dúvida? Passo é grátis.
hint-vote = 💡 Vote no que sumiu.
hint-reveal = 💡 A peça virada fica como está. Quem vira não pontua, então na sua vez escolha uma difícil.
practice-study = 👀 <b>Estude o tabuleiro.</b> Decore onde está cada biscoito: o robô vai virar um em segredo. Olhe com calma e toque em <b>Tudo certo</b>.
practice-flip = 🤫 <b>Sua vez de virar!</b> Toque em uma peça, e o robô vai tentar descobrir qual foi.
practice-flipped = 🙈 <b>Rodada { $round }:</b> você virou, então agora só assiste.
practice-watch-race = 👀 <b>Rodada { $round }:</b> o robô está procurando a peça que você virou…
practice-vote = Sem pressa.
practice-watch-vote = 🗳 Agora ele tenta adivinhar o que havia antes em { $tile }…
practice-next = 👀 Estude o tabuleiro de novo: agora quem vira é o robô. Toque em <b>Tudo certo</b> quando decorar.
practice-your-flip-next = 👀 Agora quem vira é você. Toque em <b>Tudo certo</b> quando quiser.

## Long games

long-heading = <b>Rodada { $round }</b> · { $game }
long-awaiting-flip = Esperando { $name } virar uma peça no meu chat privado.
long-awaiting-visits = Quem ainda não jogou no meu chat privado: { $names }.
has-flipped = { $name } virou uma peça.
long-all-played = Todo mundo já jogou.
long-study = Dá para estudar este tabuleiro até alguém começar a jogar a sua vez.
long-covered = O tabuleiro fica coberto até a revelação.
private-heading = <b>{ $group }</b> · { $game } · rodada { $round }
reminder = ⏰ <b>Lembrete:</b> o tempo está acabando.
flip-long = 🤫 <b>Sua vez de virar!</b> Toque na peça que quiser.
invite = 🍪 <b>Sua vez!</b> Leva um minuto: estude o tabuleiro antigo, ache a mudança contra o relógio e vote.
look = 👀 <b>Este é o tabuleiro antes da virada.</b> Toque em <b>Tudo certo</b> quando decorar, ou seguimos { $when }.
look-used-up = Seu tempo com o tabuleiro antigo já acabou, então vamos direto para o alterado.
visit-cover = 🙈 <b>Olhos fechados…</b> Seu cronômetro dispara quando o tabuleiro alterado aparecer.
visit-race =
    ⚡ <b>Qual peça mudou?</b> Corra!
    Acerto +2, erro −1. Acaba { $when }.
own-right = ✅ Você achou { $tile } em { $time }. Vale +2, a menos que alguém faça um tempo melhor.
own-found = ✅ Você achou { $tile } em { $time }. Vale +2, e +1 extra se ninguém fizer um tempo melhor.
own-wrong = ❌ Era { $tile }. Você apontou { $own } em { $time }.
own-no-tile =
    { $result ->
        [passed] 🎯 Era { $tile }. Você passou e não perde nada.
       *[silent] 🎯 Era { $tile }. Você não apontou e não perde nada.
    }
vote-is-in = 🗳 Voto anotado: <b>{ $vote }</b>. Você pode mudar até o fim da rodada.
vote-half-in = 🗳 Seu voto até agora: <b>{ $vote }</b>.
reveal-to-come = Seu resultado vai aparecer aqui.
result-next = Agora quem vira é { $name }, e depois eu chamo você.
result-deserted = Falta gente para outra rodada, então a partida está esperando.
plan = 🤫 <b>Na próxima, quem vira é você.</b> Toque já na sua peça e ninguém vai precisar esperar.
call-out = { $name }, é sua vez, mas não consigo falar com você no privado. O botão abre o chat.
call-out-flip = { $name }, é sua vez de virar, mas não consigo falar com você no privado. Toque em uma peça aqui embaixo: só você vai ver qual. Para jogar as outras rodadas, abra meu chat privado.
group-is-shut = ⚠️ Não consigo escrever em <b>{ $group }</b>, então sua partida longa lá está parada. Peça a um admin para me deixar enviar mensagens e fotos, ou para reabrir o tópico. Senão, a partida termina: { $when }

## The end

end-won =
    🏆 <b>{ $names } { $count ->
        [one] venceu
       *[other] dividem a vitória
    } com { $score ->
        [one] { $score } ponto
       *[other] { $score } pontos
    }!</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Fim de partida:</b> sobrou pouca gente.
        [stopped] 🛑 <b>A partida foi interrompida.</b>
        [lobby_closed] 🍪 <b>Esta sala fechou</b> sem partida.
       *[chat_unreachable] 🏁 <b>Fim de partida:</b> não consegui enviar o tabuleiro aqui.
    }
end-lobby-lapsed = 🍪 <b>Esta sala fechou:</b> ninguém tocou em Começar a tempo.
end-lobby-emptied = 🍪 <b>Esta sala fechou:</b> todo mundo saiu.
end-nobody-came-back = 🏁 <b>Fim de partida:</b> ninguém voltou e sobrou pouca gente.
end-left-waiting = 🛑 <b>A partida foi interrompida</b> depois de um dia esperando você. Ela não conta.
end-after-removal = 🛑 <b>A partida foi interrompida:</b> removeram alguém e sobrou pouca gente. Ela não conta.
end-bot-removed = 🏁 <b>Fim de partida:</b> me removeram do chat.
end-could-not-post = 🏁 <b>Fim de partida:</b> não consegui escrever no grupo. Talvez tenham fechado o tópico ou me silenciado. Ela não conta.
you-won =
    🏆 <b>Você venceu com { $score ->
        [one] { $score } ponto
       *[other] { $score } pontos
    }!</b>
you-were-removed = 🚪 Removeram você desta partida. Ela não conta para você.
joined-late = entrou depois: o nível não muda
rating = nível { $rating }
unrated =
    { $reason ->
        [computer] <i>Não vale para o nível: um robô jogou.</i>
       *[same-line-up] <i>Não vale para o nível: esta turma já jogou hoje as três partidas que valem.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 Quanta conquista nova! Veja as suas com /me.

## Toasts

toast-joined = Você entrou!
toast-joined-late = Você entrou! Joga a partir da próxima rodada, com 2 pontos.
toast-more-seats = Agora são oito lugares. Toque em Entrar para pegar um.
toast-back = Que bom ver você! Você está na partida.
toast-paused = Em pausa.
toast-will-pause = Vou pausar quando esta rodada acabar.
toast-resumed = Vamos em frente!
toast-too-many-alerts = Já tem gente demais aqui esperando aviso.
alert-set = 🔔 Aviso você uma vez, no privado, quando a próxima sala do grupo abrir.
toast-left = Você saiu da mesa.
toast-youngest = Você começa virando.
toast-started = Lá vamos nós!
toast-new-game = A mesa nova está posta, e você já tem lugar.
toast-done = Feito.
toast-ready = Tudo certo!
toast-ready-waiting = Tudo certo! Esperando { $names }.
toast-flipped = Você virou { $tile }.
toast-planned = Você vai virar { $tile } na próxima rodada.
toast-visit = Este é o tabuleiro antes da virada.
toast-passed = Você passou. Não perde nada.
toast-pointed = { $tile } é sua, em { $time }.
toast-pointed-at = Você apontou { $tile } em { $time }.
toast-beaten = { $name } pegou { $tile }, { $time } antes de você. Você não perde nada.
toast-voted = Seu voto: { $vote }.
voted-shape = { $shape }, falta a cor
voted-colour = { $colour }, falta a forma
toast-unknown-button = Esse botão não funciona mais.
toast-slow-down = Calma! Tente de novo daqui a pouco.
toast-failed = Algo deu errado do meu lado, e esse toque não valeu.
refusal-game-over = Essa partida já acabou.
refusal-too-late = A partida já avançou desde esse botão. Você não perde nada.
refusal-already-started = A partida já começou.
refusal-already-seated = Você já tem lugar.
refusal-table-full = A mesa está cheia. Na próxima, use /party: cabe todo mundo.
refusal-lobby-full = A mesa está cheia. Toque em Mais lugares para abrir espaço.
refusal-no-rejoining = Você saiu desta partida ou removeram você, então não dá para voltar. Até a próxima!
refusal-join-first = Você ainda não está nesta partida. Toque em Entrar entre as rodadas!
refusal-from-next-round = Você joga a partir da próxima rodada.
refusal-not-started = A partida ainda não começou.
refusal-not-seated = Primeiro toque em Entrar.
refusal-not-playing = Você não está nesta partida. Entre na próxima!
refusal-needs-players = Precisa de dois. Espere alguém ou adicione um robô.
refusal-not-the-flipper = Não é sua vez de virar.
refusal-flipper-sits-out = Você virou, então nesta rodada só assiste.
refusal-already-flipped = A peça já foi escolhida.
refusal-flipped-for-you = O tempo acabou, então virei uma peça por você.
refusal-already-pointed = Você já apontou.
refusal-race-closed = A corrida acabou. Você não perde nada.
refusal-vote-closed = A votação já fechou.
refusal-no-second-look = Você já viu o tabuleiro alterado.
refusal-no-pausing = Esta partida não precisa de pausa: ela espera você.
refusal-no-pauses-left = Esta partida já teve suas duas pausas.
refusal-already-paused = A partida já está esperando.
refusal-about-to-pause = A partida já vai pausar no fim desta rodada.
refusal-not-paused = A partida não está em pausa.
refusal-not-yourself = Você não pode se remover. Para sair, envie /leave.
refusal-already-gone = Essa pessoa não está mais na partida.
refusal-joined-too-late = Você entrou depois, então quem decide isso é o resto da mesa ou um admin.
refusal-needs-an-admin = Com tão pouca gente, só um admin pode remover alguém.

## Pictures

picture-welcome = Ache a mudança. Lembre o biscoito.
picture-study = Estude o tabuleiro
picture-flip = Escolha a peça para virar
picture-plan = Escolha sua próxima peça
picture-race = Qual peça mudou?
picture-vote = O que havia antes em { $tile }?
picture-eyes = Olhos fechados!
picture-eyes-text = Alguém vira um biscoito…
picture-covered = Sem espiar!
picture-covered-text = Os biscoitos estão sob a toalha
picture-paused = Pausa
picture-deserted = Esperando o pessoal
picture-watch = Vez do robô
picture-flipper-did =
    { $how ->
        [chosen] virou
        [timed_out] o tempo acabou: eu virei
        [flipper_gone] saiu: eu virei
       *[unrecorded] assistiu
    }
picture-no-tile =
    { $result ->
        [beaten] tarde
        [spared] escapou
        [passed] passou
        [silent] não apontou
        [away] ausente
       *[unrecorded] sem peça
    }
picture-reveal = Rodada { $round }
picture-under = Sob { $tile }
picture-winner =
    { $count ->
        [one] { $name } venceu!
       *[other] Empate no topo!
    }
picture-rounds =
    { $rounds ->
        [one] após { $rounds } rodada
       *[other] após { $rounds } rodadas
    }
picture-rules = Como é uma rodada
picture-step-study = Estude
picture-step-study-text = Decore onde está cada biscoito.
picture-step-flip = Olhos fechados
picture-step-flip-text = Alguém vira uma peça em segredo.
picture-step-point = Aponte
picture-step-point-text = Corra para a peça que mudou: +2, ou −1 se errar.
picture-step-vote = Vote
picture-step-vote-text = O que havia ali antes? Forma +1, cor +1.
