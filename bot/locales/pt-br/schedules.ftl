### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 Noites de jogos
plans =
    🗓 <b>Noites de jogos</b>
    Fuso horário: <b>{ $zone }</b>
plan-no-night =
    🎉 Noite de jogos: <b>desativada</b>
    Posso abrir uma partida aqui toda semana, por conta própria.
plan-night =
    { $mode ->
        [party] 🎉 Uma festa toda semana: <b>{ $day }, { $time }</b>
       *[live] 🎉 Uma partida ao vivo toda semana: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Desafio diário: <b>desativado</b>
    Posso postá-lo aqui todo dia, com o ranking de vocês.
plan-card = 🧩 O desafio, todo dia: <b>{ $time }</b>
plan-next = Próxima vez: { $when }
button-night = 🎉 Noite de jogos
button-card = 🧩 Desafio diário
button-turn-off = Desativar
button-announce-champion = Anunciar a coroa do mês
ask-night-mode =
    🎉 <b>O que eu abro?</b>
    A festa começa sozinha, e cabe todo mundo. A partida ao vivo abre uma sala para uma mesa.
button-night-of =
    { $mode ->
        [party] Festa
       *[live] Partida ao vivo
    }
ask-weekday = 🗓 Em que dia?
ask-hour =
    🕗 <b>A que horas?</b>
    Fuso horário: { $zone }

## A person's settings

button-nudge = 🔔 Lembrete diário
ask-nudge =
    🔔 <b>Quando eu lembro você do desafio diário?</b>
    Uma vez por dia, e só se você ainda não tiver jogado.
    Fuso horário: { $zone }
plan-nudge = 🔔 Lembrete diário: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Noite de jogos!</b> Uma festa começa aqui { $when }. Todo mundo pode jogar: é só tocar quando o tabuleiro aparecer.
       *[live] 🎉 <b>Noite de jogos!</b> Uma sala abre aqui { $when }. Venha pegar seu lugar.
    }
night-called-off = A noite de jogos que eu anunciei foi cancelada.
night-did-not-open = Não consegui abrir esta noite de jogos. { $why }
night-missed = Eu estava fora na hora marcada, desculpe.
night-already-playing = Já tem uma partida rolando aqui, então aproveitem!
nudge =
    { $streak ->
        [0] 🔔 O desafio de hoje está esperando você. Leva dois minutos.
       *[other] 🔔 O desafio de hoje está esperando você. Sua sequência: 🔥 { $streak }
    }
button-no-more =
    { $kind ->
        [night] Desativar noites de jogos
        [nudge] Parar os lembretes
       *[champion] Não anunciar mais coroas
    }
toast-turned-off = Desativado. Dá para reativar em /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Ninguém jogou nas últimas três noites de jogos, então eu as desativei.
        [card] 💤 Faz uma semana que ninguém daqui joga o desafio, então parei de postar. Ele continua em /daily.
       *[nudge] 💤 Meus últimos sete lembretes ficaram sem resposta, então parei de enviar. O desafio continua em /daily.
    }
button-turn-on = Reativar
