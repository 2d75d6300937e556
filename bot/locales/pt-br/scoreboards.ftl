### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = O ranking
command-me = Suas estatísticas e conquistas

## A group's settings

button-announce-champion = Anunciar as coroas do mês

## General

no-record = Ainda não há partida terminada para mostrar. Envie /play em um grupo para começar uma.

## /top

button-older = Meses anteriores
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = Você não está mais neste grupo, então mostro só as suas estatísticas.
top-unchecked = Não consegui verificar se você ainda está neste grupo, então mostro só as suas estatísticas. Envie /top por lá para ver o ranking.

## The month's points, and its champion

champions-about = Quem fez mais pontos em cada mês
champions-by-rating = Quem fez mais pontos em cada mês. As primeiras coroas foram por nível.
champions-empty = Ainda não há coroa. Leva quem tiver mais pontos no fim do mês.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Número um do mês
       *[other] Números um do mês
    }
crowning-more = mais { $more }
crowning-points =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    } · { win-count }
crowning-next = Começou um mês novo, e qualquer pessoa pode levar a coroa: /play

## /me

figure-month = Mês
button-strike = Riscar
strike-whom = Quem deve sair dos rankings deste grupo e perder suas coroas? Os resultados dos outros não mudam, e você pode desfazer.
struck = 🚫 Um admin tirou <b>{ $name }</b> dos rankings e da lista de coroas deste grupo.
struck-back = ✅ Um admin colocou <b>{ $name }</b> de volta nos rankings deste grupo.
button-put-back = ↩ Recolocar { $name }
strike-cancelled = Os rankings ficam como estão.
strike-admins-only = Só um admin pode tirar dos rankings quem trapaceia.
strike-nobody = Não há ninguém neste ranking.
strike-too-many = O limite de { $most } pessoas riscadas foi atingido. Recoloque alguém antes.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = Os rankings são dos grupos, mas /me mostra suas estatísticas. Jogue em um grupo para entrar no ranking de lá.
no-record-here = Você ainda não tem estatísticas neste grupo. Termine uma partida aqui para começar: /play
