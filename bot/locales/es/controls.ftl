### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = Volver a mostrar la partida
command-pause = Pausar la partida en vivo
command-leave = Salir de tu partida
command-kick = Expulsar a alguien de la partida
command-stop = Cancelar la partida
command-games = Tus partidas y turnos pendientes

## Games

board-is-in-use = Arriba se está jugando una ronda. Cuando acabe, pondré aquí el tablero.
no-game = Aquí no hay ninguna partida así. Empieza una con /play.
nothing-to-leave = Aquí no estás en ninguna partida.
which-game =
    { $command ->
        [board] ¿Qué partida muestro?
        [leave] ¿De qué partida quieres salir?
       *[stop] ¿Qué partida quieres cancelar?
    }
button-which-game =
    { $mode ->
        [live] Partida en vivo
        [party] Fiesta
       *[long] Partida larga
    }
not-your-question = Esa pregunta es para otra persona.
question-cancelled = Cancelado.
player-left = 👋 { $name } salió de la partida.
you-left = 👋 Saliste de la partida en <b>{ $group }</b>.
may-not-stop = Solo un admin o la mayoría de la mesa pueden cancelar una partida.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } quiere cancelar la partida. Falta el /stop de una persona más de la mesa, o de un admin.
       *[other] 🛑 { $name } quiere cancelar la partida. Falta el /stop de { $missing } personas más de la mesa, o de un admin.
    }
will-pause = ⏸ { $name } pide una pausa. Empezará cuando acabe esta ronda.
will-not-pause = ▶️ { $name } anuló la pausa.
kick-whom = 🚪 ¿A quién expulso de la partida? Lo decide un admin o la mayoría del resto de la mesa.
kick-no-match = Nadie más en la partida tiene «{ $name }» en su nombre.
nobody-to-kick = No hay nadie más a quien expulsar.
may-not-kick = Solo un admin o quienes juegan la partida pueden expulsar a alguien.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } pide expulsar a { $target }. Falta una persona más de la mesa, o un admin.
       *[other] 🚪 { $name } pide expulsar a { $target }. Faltan { $missing } personas más de la mesa, o un admin.
    }
button-agree-to-kick = De acuerdo
kicked =
    { $admin ->
        [1] 🚪 La administración del grupo expulsó a { $name }.
       *[other] 🚪 El resto de la mesa expulsó a { $name }.
    }
not-counted-for-them = La partida no cuenta para esa persona.
games-heading = 🍪 <b>Tus partidas</b>
games-none = Ahora no estás en ninguna partida. Envía /play o /longgame en un grupo, o practica aquí.
games-in-lobby = Aún sin empezar.
games-your-turn = ▶️ <b>Tu turno.</b> Plazo: { $when }
games-away = 💤 Estás ausente. Ábrela para volver.
games-not-your-turn = Ronda { $round }.
games-more = …y { $count } más.
all-set = ✅ ¡Todo en orden! Te escribiré aquí en tu turno.
nothing-to-do = Por ahora no tienes nada que hacer aquí. La partida sigue en <b>{ $group }</b>.
not-your-game = Esa partida terminó o no estás en ella. Las tuyas están en /games.

## Commands

party-kick-by-name = ¿No está en la lista? Envía /kick con parte de su nombre.
all-set-go-back = ✅ Te escribiré aquí en tu turno. Ahora vuelve a <b>{ $group }</b>.
