### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 dias
       *[other] { $hours } h
    }

## Buttons

button-join = Entrar
button-leave = Sair
button-youngest = Sou caçula
button-add-computer = Adicionar robô
button-remove-computer = Remover
button-start = Começar
button-more-seats = ➕ Mais lugares
button-pause = ⏸ Pausar
button-resume = Continuar
button-tell-me = 🔔 Me avise
button-take-turn = Jogar minha vez
button-plan = Manter voto, escolher peça
button-open-turn = Abrir chat privado

## Lobby

lobby-live = 🍪 <b>Quem topa Cookieflip?</b> Vai até { $target } pontos!
lobby-target = Pontos para vencer: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Quem topa uma partida longa?</b> Vocês têm 3 dias por jogada.
       *[other] 🍪 <b>Quem topa uma partida longa?</b> Vocês têm { $hours } horas por jogada.
    }
lobby-relaxed = 🐢 Ritmo tranquilo: o triplo do tempo para pensar.
lobby-equal-turns = ⚖️ Todo mundo vira o mesmo número de vezes.
lobby-every-finder = 🤝 Todo acerto pontua: +2, e +1 extra para o mais rápido.
lobby-seats = <b>Lugares ocupados: { $taken } de { $seats }</b>
lobby-waiting = Toquem em <b>Entrar</b> e joguem.
lobby-ready = Todos aqui? Toquem em <b>Começar</b>.
lobby-full = Lotou! Toquem em <b>Começar</b>.
lobby-rematch = 🔁 Revanche! Chamando { $names }.
lobby-closes = ⏳ Sala aberta até { $when }
lobby-alert = 🔔 Você pediu para eu avisar: tem sala aberta em <b>{ $group }</b> ({ game-label }).

## A round

last-lap = 🏁 Última volta, para igualar as viradas.
study = 👀 <b>Estudem o tabuleiro</b> e toquem em <b>Tudo certo</b>. Começa { $when }.
cover = 🙈 <b>Rodada { $round }: olhos fechados!</b>
cover-flipper = { $name } vira uma peça no privado. Acaba { $when }.
cover-flip-here = { $name }, toque em uma peça abaixo. Só você vê qual. Acaba { $when }.
flip = 🤫 <b>Sua vez de virar!</b> Toque em uma peça. Acaba { $when }.
flipped-by-you = ✅ Peça virada. Nesta rodada você só assiste.
flipped-by-bot = ⌛ O tempo acabou, então virei uma peça por você. Nesta rodada você só assiste.
tap-if-here = Depois de duas rodadas sem nenhum toque, paro de esperar você.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Quem ia virar saiu: eu virei.
       *[timed_out] ⌛ O tempo acabou: eu virei.
    }
i-flipped-for-the-removed = 🚪 Removeram quem ia virar, então eu virei.
go-back =
    { $mode ->
        [live] Volte para <b>{ $group }</b>.
       *[long] A revelação sai em <b>{ $group }</b> quando todo mundo jogar.
    }
race =
    ⚡ <b>Rodada { $round }: qual peça mudou?</b>
    Acerto +2, erro −1. Acaba { $when }.
race-after-a-find = Após um acerto, restam { $seconds } s.
nobody-pointed = Ninguém apontou.
flipper-did =
    { $how ->
        [chosen] virou
        [timed_out] o tempo acabou e eu virei
        [flipper_gone] saiu e eu virei
       *[unrecorded] vez de virar
    }
just-joined = entrou
own-result = 🍪 <b>Sua rodada { $round }:</b> { $moves }. Isso dá { $gain }, e você tem <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Sua rodada { $round }:</b> você virou a peça. Você continua com <b>{ $score }</b>.
        [timed_out] 🍪 <b>Sua rodada { $round }:</b> o tempo acabou e eu virei por você. Você continua com <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Sua rodada { $round }:</b> você tinha saído e eu virei por você. Você continua com <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Sua rodada { $round }:</b> era a sua vez de virar. Você continua com <b>{ $score }</b>.
    }
reveal-next = 👀 Estudem: { $name } vira uma peça { $when }. Toquem em <b>Tudo certo</b>.
reveal-deserted = 👀 Falta gente para outra rodada, então a partida vai esperar.

## Absences and pauses

warned =
    { $count ->
        [1] ⚠️ { $names }, ainda está aí? Toque em <b>Voltei</b>.
       *[other] ⚠️ { $names }, ainda estão aí? Toquem em <b>Voltei</b>.
    }
went-away =
    { $count ->
        [one] 💤 { $names } está ausente, mas pode voltar.
       *[other] 💤 { $names } estão ausentes, mas podem voltar.
    }
you-are-warned = ⚠️ <b>Ainda está aí?</b> Você ficou uma rodada sem jogar. Mais uma e a partida segue sem esperar você. Toque em qualquer botão para ficar.
you-are-away = 💤 <b>Você está ausente.</b> Foram duas rodadas seguidas sem jogar, então a partida não espera mais você. Seu lugar e seus pontos estão guardados: toque em <b>Voltei</b> para continuar.
paused =
    ⏸ <b>Pausa</b> pedida por { $name }.
    Seguimos { $when }, ou antes se essa pessoa tocar em <b>{ button-resume }</b>.
deserted =
    💤 <b>Esperando o pessoal.</b> Sem sinal de: { $names }.
    { $count ->
        [1] Toque em <b>Voltei</b> e a gente continua.
       *[other] Toquem em <b>Voltei</b> e a gente continua.
    }
deserted-ends = Senão, a partida termina { $when }.
deserted-until = Senão, a partida termina: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Um biscoito vai mudar em segredo.
hint-race = 💡 Dúvida? Passar não custa.
hint-vote =
    { $to ->
        [group] 💡 Escolham o que sumiu. O voto é secreto.
       *[person] 💡 Escolha o que sumiu. O voto é secreto.
    }
hint-reveal = 💡 A peça virada fica como está.
practice-study = 👀 <b>Estude o tabuleiro.</b> Olhe com calma e toque em <b>Tudo certo</b>.
practice-flip = 🤫 <b>Sua vez de virar!</b> Toque em uma peça, e o robô vai tentar descobrir qual foi.
practice-flipped = 🙈 <b>Rodada { $round }:</b> você virou, então agora só assiste.
practice-watch-race = 👀 <b>Rodada { $round }:</b> o robô está procurando a peça que você virou…
practice-watch-vote = 🗳 Agora ele tenta adivinhar o que havia antes em { $tile }…
practice-next = 👀 Estude o tabuleiro de novo: agora quem vira é o robô. Toque em <b>Tudo certo</b> quando decorar.
practice-your-flip-next = 👀 Agora quem vira é você. Toque em <b>Tudo certo</b> quando quiser.

## Long games

long-heading = <b>Rodada { $round }</b> · { $game }
long-awaiting-flip = Esperando { $name } virar.
long-awaiting-visits = Ainda sem jogar: { $names }.
has-flipped = { $name } virou uma peça.
long-all-played = Todo mundo já jogou.
long-study = 👀 Estudem o tabuleiro enquanto dá.
reminder = ⏰ <b>Lembrete:</b> o tempo está acabando.
flip-long = 🤫 <b>Sua vez de virar!</b> Toque na peça que quiser.
invite = 🍪 <b>Sua vez!</b> Leva um minuto: estude o tabuleiro antigo, ache a mudança contra o relógio e vote.
look = 👀 <b>Este é o tabuleiro antes da virada.</b> Toque em <b>Tudo certo</b> quando decorar, ou seguimos { $when }.
look-used-up = Seu tempo com o tabuleiro antigo já acabou, então vamos direto para o alterado.
visit-cover = 🙈 <b>Olhos fechados…</b> Seu cronômetro dispara quando o tabuleiro alterado aparecer.
visit-race =
    ⚡ <b>Qual peça mudou?</b> Corra!
    Acerto +2, erro −1. Acaba { $when }.
own-right = ✅ Você achou { $tile } em { $time }. Vale +2, se for o melhor tempo.
own-found = ✅ Você achou { $tile } em { $time }. Vale +2, ou +3 no melhor tempo.
own-wrong = ❌ Era { $tile }. Você apontou { $own } em { $time }.
vote-is-in = 🗳 Seu voto: <b>{ cookie }</b>. Pode mudar até a rodada acabar.
vote-is-in-briefly = 🗳 Seu voto: <b>{ cookie }</b>.
vote-has-shape = 🗳 Seu voto: <b>{ shape }, falta a cor</b>.
vote-has-colour = 🗳 Seu voto: <b>{ colour }, falta a forma</b>.
reveal-to-come = A revelação sai no grupo.
result-next = Agora quem vira é { $name }, e depois eu chamo você.
result-deserted = Falta gente para outra rodada, então a partida está esperando.
plan-on-offer = 🤫 <b>A próxima virada é sua.</b> Escolha já e ganhe tempo.
plan = 🤫 <b>Na próxima, quem vira é você.</b> Toque já na sua peça e ninguém vai precisar esperar.
call-out = { $name }, é sua vez, mas não consigo falar com você no privado. O botão abre o chat.
call-out-flip = { $name }, é sua vez de virar, mas não consigo falar com você no privado. Toque em uma peça aqui embaixo: só você vai ver qual. Para jogar as outras rodadas, abra meu chat privado.

## The end

end-lobby-lapsed = 🍪 <b>Esta sala fechou:</b> ninguém tocou em Começar a tempo.
end-lobby-emptied = 🍪 <b>Esta sala fechou:</b> todo mundo saiu.
end-nobody-came-back = 🏁 <b>Fim de partida:</b> ninguém voltou e sobrou pouca gente.
end-left-waiting = 🛑 <b>A partida foi interrompida</b> depois de um dia esperando você.
end-after-removal = 🛑 <b>A partida foi interrompida:</b> removeram alguém e sobrou pouca gente.
end-bot-removed = 🏁 <b>Fim de partida:</b> me removeram do chat.
end-could-not-post = 🏁 <b>Fim de partida:</b> não consegui escrever no grupo. Talvez tenham fechado o tópico ou me silenciado.
you-won =
    🏆 <b>Você venceu com { $score ->
        [one] { $score } ponto
       *[other] { $score } pontos
    }!</b>
you-were-removed = 🚪 Removeram você desta partida.
not-counted-for-you = Não conta para você.
unrated =
    { $reason ->
        [computer] Não vale nível: um robô jogou.
        [family] Partida em família não vale nível.
        [late] Não vale nível: você entrou depois.
        [words] Não vale nível: você usou tabuleiros em palavras.
        [alone] Não vale nível: não valeu para nenhum rival.
       *[same-line-up] Não vale nível: a mesma turma já jogou três valendo hoje.
    }
achievements-many = 🏅 Quanta conquista nova! Veja as suas com /me.

## Toasts

toast-joined-late = Você entrou! Joga a partir da próxima rodada, com 2 pontos.
toast-more-seats = Agora são oito lugares. Toque em Entrar para pegar um.
toast-too-many-alerts = Já tem gente demais aqui esperando aviso.
alert-set = 🔔 Aviso você uma vez, no privado, quando a próxima sala do grupo abrir.
toast-youngest = Você vira a primeira peça.
toast-planned = Você vai virar { $tile } na próxima rodada.
toast-visit = Este é o tabuleiro antes da virada.
refusal-already-seated = Você já tem lugar.
refusal-table-full = A mesa está cheia. Na próxima, use /party: cabe todo mundo.
refusal-lobby-full = A mesa está cheia. Toque em Mais lugares para abrir espaço.
refusal-join-first = Você ainda não está nesta partida. Toque em Entrar entre as rodadas!
refusal-from-next-round = Você joga a partir da próxima rodada.
refusal-not-seated = Primeiro toque em Entrar.
refusal-needs-players = Precisa de dois. Espere alguém ou adicione um robô.
refusal-not-the-flipper = Não é sua vez de virar.
refusal-flipper-sits-out = Você virou, então nesta rodada só assiste.
refusal-already-flipped = A peça já foi escolhida.
refusal-flipped-for-you = O tempo acabou, então virei uma peça por você.
refusal-no-second-look = Você já viu o tabuleiro alterado.
refusal-no-pausing = Esta partida não precisa de pausa: ela espera você.
refusal-no-pauses-left = Esta partida já teve suas duas pausas.
refusal-about-to-pause = A partida já vai pausar no fim desta rodada.

## Pictures

picture-flip = Escolha a peça para virar
picture-plan = Escolha sua próxima peça
picture-watch = Vez do robô
picture-rounds =
    { $rounds ->
        [one] após { $rounds } rodada
       *[other] após { $rounds } rodadas
    }

## The command menus

command-play = Começar uma partida ao vivo, de uns cinco minutos
command-longgame = Começar uma partida de vários dias

## Guides

button-practise = Treinar agora

## Games

already-on-join = Já tem uma partida rolando aqui. Ainda há lugar: toque em Entrar entre as rodadas.

## /play in private

practice-choose =
    🍪 <b>Treine contra o robô.</b> Em qual dificuldade?

    Para jogar com a sua turma, me adicione a um grupo e envie /play por lá.
practice-is-on = Você tem um treino em andamento. Para escolher outra dificuldade, envie /stop antes.
button-level =
    { $level ->
        [easy] Fácil
        [normal] Normal
       *[hard] Difícil
    }

## Commands

party-after-the-lobby = Tem uma sala aberta aqui. A festa pode começar quando essa partida acabar ou for interrompida.
party-instead-of-a-full-table = Já tem uma partida rolando aqui, com a mesa cheia. Quando acabar, use /party: cabe todo mundo.
party-instead = 🎉 Mais gente? Usem /party.

## /top

button-mode =
    { $mode ->
        [live] Ao vivo
       *[long] Longas
    }
provisional-rating = <i>? marca um nível provisório, com menos de cinco partidas valendo.</i>
top-order = <i>Quem tem cinco partidas valendo nível aparece primeiro.</i>
top-unrated = <i>– quer dizer que ainda não há nível. Partidas com robô não valem para o nível.</i>

## The month's points, and its champion

points-rules =
    <i>Você ganha um ponto por pessoa que superar, e mais { $first } pelo primeiro lugar. Jogando só contra robôs, a vitória vale { $alone }.
    Contam suas { $games } melhores partidas do mês.
    Leva a coroa quem tiver mais pontos; no empate, mais primeiros lugares e depois menos partidas.</i>

## /me

figure-rating = Nível
figure-streak = Vitórias seguidas
figure-pointing = Peças certas
figure-voting = Votos certos
figure-fastest = Melhor tempo
streak = { $now } (máx. { $best })
mode-rating =
    { $mode ->
        [live] Nível ao vivo { $rating }
       *[long] Nível nas longas { $rating }
    }
picture-plot = Evolução do nível
picture-no-plot = Ainda sem nível
rivalries = <b>Confronto direto</b> (à frente–empate–atrás)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
me-no-figure = <i>– quer dizer que ainda não há o que medir.</i>
button-record = Partidas e níveis

rules-first-only = Cada peça fica com quem tocar primeiro.
rules-table =
    Quem vira não pontua, e depois é a vez da próxima pessoa. Quando alguém chega a { $target ->
        [one] { $target } ponto
       *[other] { $target } pontos
    }, vence quem tiver mais. Ninguém fica abaixo de zero.
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] leva
       *[other] dividem
    } a coroa das partidas { $mode ->
        [live] ao vivo
       *[long] longas
    }!
rules-long = Cada pessoa procura a sós no meu chat privado, e o menor tempo fica em primeiro.
button-family = 🧸 Família
button-lobby-equal-turns = ⚖️ Turnos iguais
button-how = Como jogar
button-details = Detalhes
button-my-result = 🏅 Meu resultado
lobby-family =
    { $mode ->
        [long] 🧸 <b>Partida longa em família!</b> Quem é caçula sai na frente.
       *[live] 🧸 <b>Partida em família!</b> Quem é caçula sai na frente.
    }
lobby-how = Alguém vira um biscoito em segredo. O resto corre para achar qual foi e depois vota no que estava ali antes.
target-family = Vence quem tiver mais pontos após a rodada { $rounds }.
lobby-house-rules = 🏠 Regras: { $rules }
house-rule =
    { $rule ->
        [small] tabuleiro pequeno
        [large] tabuleiro grande
        [relaxed] ritmo tranquilo
        [equal_turns] turnos iguais
       *[every_finder] todo acerto pontua
    }
lobby-two = 💡 Em dupla, adicionem um robô ou escolham Turnos iguais.
toast-family = Tabuleiro pequeno, sem pressa e pontos em dobro para quem fica para trás.
cover-wait = { $name } está virando uma peça.
doubled = ✨ Pontos em dobro: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>Que reação!</b> { $name } perdia por { $points }.
        [photo_finish] 📸 <b>Por um triz!</b> { $name } vence { $rival } por { $time }.
        [new_leader] 👑 <b>{ $name } assume a ponta!</b>
        [fooled_all] 🎭 <b>{ $name } engana todo mundo!</b>
        [all_found] 👏 <b>Todo mundo achou!</b>
        [perfect] ✨ <b>{ $name } acerta peça, forma e cor!</b>
        [found] ⚡ <b>{ $name } achou!</b>
       *[not_found] 🙈 <b>Essa ninguém achou.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] Rodada { $round } · Que reação!
        [photo_finish] Rodada { $round } · Por um triz!
        [new_leader] Rodada { $round } · Nova liderança!
        [fooled_all] Rodada { $round } · Enganou todos!
        [all_found] Rodada { $round } · Todos acharam!
        [perfect] Rodada { $round } · Perfeito!
        [found] Rodada { $round } · Achou!
       *[not_found] Rodada { $round }
    }
details-under = Sob { $tile }: { cookie }
own-found-family = ✅ Você achou { $tile } em { $time }!
award =
    { $award ->
        [quickest] Melhor tempo
        [trickiest] Melhor truque
        [memory] Melhor memória
        [perfect] Rodada perfeita
        [finder] Olho de águia
        [so_close] Por pouco
        [colours] Craque das cores
        [shapes] Craque das formas
        [bold] Palpite ousado
       *[company] Boa companhia
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ Seu acerto foi o mais rápido.
        [trickiest] ⭐ Suas viradas foram as que mais enganaram.
        [memory] ⭐ Você lembrou mais formas e cores.
        [perfect] ⭐ Você acertou peça, forma e cor.
        [finder] ⭐ Você achou uma peça virada.
        [so_close] ⭐ Você sabia a peça, mas alguém chegou antes.
        [colours] ⭐ Você acertou uma cor.
        [shapes] ⭐ Você acertou uma forma.
        [bold] ⭐ Você arriscou apontar.
       *[company] ⭐ Valeu por jogar com a gente.
    }
end-achievements = 🏅 Novas conquistas em <b>Meu resultado</b>.
own-rating = Seu nível: { $rating } ({ $change }).
own-rating-is-new = Ele se firma após cinco partidas.
own-points = 👑 Pontos para o mês: { $points }.
own-achievements = 🏅 Novidade: { $titles }
rules-family = Esta é uma partida em família. Quem é caçula começa com 4 pontos, e o resto com 2. Todo mundo que acha a peça pontua. Quem começa uma rodada 5 ou mais pontos atrás de quem lidera ganha em dobro nela. Após oito rodadas, quando todos tiverem virado o mesmo número de vezes, vence quem tiver mais pontos.
practice-rival = 🤖 Seu rival: { $name }.
vote-at-a-table = 🗳 <b>O que havia antes em { $tile }?</b> Escolham forma e cor. Acaba { $when }.
button-vote-in-private = Votar no privado
flip-then-go-back = Depois volte para <b>{ $group }</b>. Nesta rodada você só assiste.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
