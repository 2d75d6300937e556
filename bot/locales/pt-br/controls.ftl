### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = Mostrar a partida de novo
command-pause = Pausar a partida ao vivo
command-leave = Sair da sua partida
command-kick = Remover alguém da partida
command-stop = Interromper a partida
command-games = Suas partidas e jogadas pendentes

## Games

board-is-in-use = Tem uma rodada rolando aqui em cima. Trago o tabuleiro para baixo junto com a revelação.
no-game = Não tem nenhuma partida assim aqui. Comece uma com /play.
nothing-to-leave = Você não está em nenhuma partida aqui.
which-game =
    { $command ->
        [board] Qual partida eu mostro?
        [leave] De qual partida você quer sair?
       *[stop] Qual partida você quer interromper?
    }
button-which-game =
    { $mode ->
        [live] Partida ao vivo
        [party] Festa
       *[long] Partida longa
    }
not-your-question = Essa pergunta é para outra pessoa.
question-cancelled = Cancelado.
player-left = 👋 { $name } saiu da partida.
you-left = 👋 Você saiu da partida em <b>{ $group }</b>.
may-not-stop = Só um admin ou a maioria da mesa pode interromper uma partida.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } quer parar. Falta o /stop de mais uma pessoa da mesa, ou de um admin.
       *[other] 🛑 { $name } quer parar. Falta o /stop de mais { $missing } pessoas da mesa, ou de um admin.
    }
will-pause = ⏸ { $name } pediu uma pausa. Ela começa quando esta rodada acabar.
will-not-pause = ▶️ { $name } cancelou a pausa.
kick-whom = 🚪 Quem eu removo da partida? Precisa de um admin ou da maioria do resto da mesa.
kick-no-match = Ninguém mais na partida tem “{ $name }” no nome.
nobody-to-kick = Não há mais ninguém para remover.
may-not-kick = Só um admin ou quem está na partida pode remover alguém.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } pediu para remover { $target }. Falta mais uma pessoa da mesa, ou um admin.
       *[other] 🚪 { $name } pediu para remover { $target }. Faltam mais { $missing } pessoas da mesa, ou um admin.
    }
button-agree-to-kick = Concordo
kicked =
    { $admin ->
        [1] 🚪 A administração do grupo removeu { $name }.
       *[other] 🚪 O resto da mesa removeu { $name }.
    }
not-counted-for-them = A partida não conta para essa pessoa.
games-heading = 🍪 <b>Suas partidas</b>
games-none = Você não está em nenhuma partida agora. Envie /play ou /longgame em um grupo, ou treine aqui.
games-in-lobby = Esperando começar.
games-your-turn = ▶️ <b>Sua vez,</b> até { $when }
games-away = 💤 Você está ausente. Abra a partida para voltar.
games-not-your-turn = Rodada { $round }.
games-more = …e mais { $count }.
all-set = ✅ Tudo certo! Escrevo aqui quando for sua vez.
nothing-to-do = Por enquanto não há nada para você fazer aqui. A partida continua em <b>{ $group }</b>.
not-your-game = Essa partida acabou, ou você não está nela. /games lista as suas.

## Commands

party-kick-by-name = Não está na lista? Envie /kick com parte do nome da pessoa.
all-set-go-back = ✅ Escrevo aqui quando for sua vez. Agora volte para <b>{ $group }</b>.
