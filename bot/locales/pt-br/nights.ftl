### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Noite de jogos: <b>desativada</b>
    Posso abrir uma partida aqui toda semana, por conta própria.
plan-night =
    { $mode ->
        [party] 🎉 Uma festa toda semana: <b>{ $day }, { $time }</b>
       *[live] 🎉 Uma partida ao vivo toda semana: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Noite de jogos
ask-night-mode =
    🎉 <b>O que eu abro?</b>
    A festa começa sozinha, e cabe todo mundo. A partida ao vivo abre uma sala para uma mesa.
button-night-of =
    { $mode ->
        [party] Festa
       *[live] Partida ao vivo
    }
ask-weekday = 🗓 Em que dia?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Noite de jogos!</b> Uma festa para todo mundo: é só tocar quando o tabuleiro aparecer.
       *[live] 🎉 <b>Noite de jogos!</b> Uma partida ao vivo: venham jogar.
    }
night-called-off = A noite de jogos que eu anunciei foi cancelada.
night-did-not-open = Não consegui abrir esta noite de jogos.
night-missed = Eu estava fora na hora marcada, desculpe.
night-already-playing = Já tem uma partida rolando aqui, então aproveitem!

## The offer after a good game

button-night-weekly = 🗓 Jogar neste horário toda semana
night-needs-an-admin = Só admins podem marcar uma noite de jogos. Peça a um admin para tocar aqui ou enviar /settings.
night-is-set = 🎉 Tem noite de jogos toda semana! A próxima: { $when }. Um admin pode mudar isso em /settings.
