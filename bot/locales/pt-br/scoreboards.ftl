### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = O ranking
command-me = Suas estatísticas e conquistas

## A group's settings

button-announce-champion = Anunciar a coroa do mês

## General

no-record = Ainda não há partida terminada para mostrar. Envie /play em um grupo para começar uma.

## /top

button-older = Meses anteriores
champion-line = { $label }: 👑 { $name } · { win-count }
top-only-practice = O treino não tem ranking, mas /me mostra suas estatísticas. Envie /play em um grupo para entrar no ranking de lá.
top-not-a-member = Você não está mais neste grupo, então mostro só as suas estatísticas.
top-unchecked = Não consegui verificar se você ainda está neste grupo, então mostro só as suas estatísticas. Envie /top por lá para ver o ranking.

## The month's points, and its champion

champions-about = Quem fez mais pontos em cada mês
champions-by-rating = Quem fez mais pontos em cada mês. As primeiras coroas foram por nível.
champions-empty = A primeira coroa sai no fim de um mês em que alguém pontuar.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Número um do mês
       *[other] Números um do mês
    }
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] leva
       *[other] dividem
    } a coroa das partidas { $mode ->
        [live] ao vivo
       *[long] longas
    }!
crowning-and-more = { $names } e mais { $more }
crowning-points =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    } · { win-count }
crowning-next = Começou um mês novo, e a coroa pode ser sua: /play

## /me

figure-month = Mês
