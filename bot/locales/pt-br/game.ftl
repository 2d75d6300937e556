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
        [removed] remoção
        [dropped] fora
       *[left] saiu
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
split-second = um instante
in-seconds = em { $seconds } s
in-minutes = em { $minutes } min
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Até { $when }
game-label =
    { $mode ->
        [live] partida ao vivo { $tag }
        [party] festa { $tag }
       *[long] partida longa { $tag }
    }
practice-title = Treino
untitled-group = Grupo sem nome

## Buttons

button-im-back = Voltei
button-ready = Tudo certo
button-pass = Passo
button-back = Voltar para { $group }
button-play-again = Jogar de novo

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Arrumando a mesa…
placeholder-reveal = 🍪 Fim da rodada { $round }. Lá vem a revelação…
it-was = 🎯 <b>Era { $tile }.</b>
vote =
    { $to ->
        [group] 🗳 <b>O que havia antes em { $tile }?</b> Escolham forma (+1) e cor (+1).
       *[person] 🗳 <b>O que havia antes em { $tile }?</b> Escolha forma (+1) e cor (+1).
    }
vote-live = Voto secreto. Acaba { $when }.
reveal =
    { $shape ->
        [heart] 🍪 <b>Rodada { $round }: embaixo de { $tile } havia um { cookie }.</b>
        [star] 🍪 <b>Rodada { $round }: embaixo de { $tile } havia uma { cookie }.</b>
        [circle] 🍪 <b>Rodada { $round }: embaixo de { $tile } havia um { cookie }.</b>
        [moon] 🍪 <b>Rodada { $round }: embaixo de { $tile } havia uma { cookie }.</b>
       *[square] 🍪 <b>Rodada { $round }: embaixo de { $tile } havia um { cookie }.</b>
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
        [late] apontou tarde
       *[unrecorded] sem peça
    }
missed-deadline = perdeu o prazo
half-shape = forma
half-colour = cor
reveal-last = 🏁 Essa foi a última rodada!

## Absences and pauses

out-of-date = Esta mensagem está desatualizada e é antiga demais para eu apagar.
out-of-date-scores = Os pontos estavam assim:

## Long games

private-heading = <b>{ $group }</b> · { $game } · rodada { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 Era { $tile }. Você passou e não perde nada.
        [late] 🎯 Era { $tile }. Você apontou tarde e não perde nada.
       *[silent] 🎯 Era { $tile }. Você não apontou e não perde nada.
    }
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
end-for-fun = 🎈 <b>Só por diversão, o maior placar: { $names }, { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Fim de partida:</b> sobrou pouca gente.
        [stopped] 🛑 <b>A partida foi interrompida.</b>
        [lobby_closed] 🍪 <b>Esta sala fechou</b> sem partida.
       *[chat_unreachable] 🏁 <b>Fim de partida:</b> não consegui enviar o tabuleiro aqui.
    }
verdict =
    { $basis ->
        [played_out] Esta partida conta.
        [cut_short] Conta como estava após a rodada { $round }.
        [removal] Conta como estava após a rodada { $round }, quando removeram alguém.
        [walkover] Conta. Quem saiu ou se ausentou fica atrás.
        [too_early] Não conta: acabou antes do fim da rodada 2.
        [unplayed] Não conta: ninguém jogou.
        [level] Não conta: ninguém estava na frente.
        [no_points] Não conta: ninguém ganhou ponto.
        [agreed] Não conta: quem liderava quis encerrar.
       *[called_off] Não conta.
    }
for-fun = 🎈 O resultado está definido. Sigam por diversão!
place-that-counts = A posição que conta para você: { $place }.

## Toasts

toast-joined = Você entrou!
toast-back = Que bom ver você! Você está na partida.
toast-paused = Em pausa.
toast-will-pause = Vou pausar quando esta rodada acabar.
toast-resumed = Vamos em frente!
toast-left = Você saiu da mesa.
toast-started = Lá vamos nós!
toast-new-game = A mesa nova está posta, e você já tem lugar.
toast-done = Feito.
toast-ready = Tudo certo!
toast-ready-waiting = Tudo certo! Esperando { $names }.
toast-flipped = Você virou { $tile }.
toast-passed = Você passou. Não perde nada.
toast-pointed = { $tile } é sua, em { $time }.
toast-pointed-at = Você apontou { $tile } em { $time }.
toast-beaten = { $name } pegou { $tile }, { $time } antes de você. Você não perde nada.
toast-try-again = Passe, ou aponte outra se achar que não é essa.
toast-voted = Seu voto: { cookie }.
toast-voted-shape = Seu voto: { shape }, falta a cor.
toast-voted-colour = Seu voto: { colour }, falta a forma.
toast-unknown-button = Esse botão não funciona mais.
toast-slow-down = Calma! Tente de novo daqui a pouco.
toast-failed = Tive um problema, e esse toque não valeu.
refusal-game-over = Essa partida já acabou.
refusal-too-late = Esse botão é de antes: a partida já avançou. Você não perde nada.
refusal-already-started = A partida já começou.
refusal-no-rejoining = Você saiu desta partida, então não dá para voltar. Até a próxima!
refusal-removed = Removeram você desta partida. Até a próxima!
refusal-not-started = A partida ainda não começou.
refusal-not-playing = Você não está nesta partida. Entre na próxima!
refusal-already-pointed = Você já apontou.
refusal-race-closed = A corrida acabou. Você não perde nada.
refusal-vote-closed = A votação já fechou.
refusal-already-paused = A partida já está esperando.
refusal-not-paused = A partida não está em pausa.
refusal-not-your-pause = Só quem pediu a pausa pode encerrá-la antes.
refusal-not-yourself = Você não pode se remover. Para sair, envie /leave.
refusal-already-gone = Essa pessoa não está mais na partida.
refusal-joined-too-late = Você entrou depois, então quem decide isso é o resto da mesa ou um admin.
refusal-needs-an-admin = Com tão pouca gente, só um admin pode remover alguém.

## Pictures

picture-welcome = Ache a mudança. Lembre o biscoito.
picture-study =
    { $to ->
        [group] Estudem o tabuleiro
       *[person] Estude o tabuleiro
    }
picture-race = Qual peça mudou?
picture-vote = O que havia antes em { $tile }?
picture-eyes = Olhos fechados!
picture-eyes-text = Alguém vira um biscoito…
picture-covered = Sem espiar!
picture-covered-text = Os biscoitos estão sob a toalha
picture-paused = Pausa
picture-deserted = Esperando o pessoal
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
        [late] tarde
       *[unrecorded] sem peça
    }
picture-reveal = Rodada { $round }
picture-under = Sob { $tile }
picture-winner =
    { $count ->
        [one] { $name } venceu!
       *[other] Empate no topo!
    }

## Games

refusal-no-room = Meus fornos estão cheios! Tente de novo em alguns minutos.
