### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Noche de juegos: <b>desactivada</b>
    Puedo abrir aquí una partida cada semana por mi cuenta.
plan-night =
    { $mode ->
        [party] 🎉 Una fiesta cada semana: <b>{ $day }, { $time }</b>
       *[live] 🎉 Una partida en vivo cada semana: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Noche de juegos
ask-night-mode =
    🎉 <b>¿Qué abro?</b>
    Una fiesta empieza sola y caben todos. Una partida en vivo abre una sala para una mesa.
button-night-of =
    { $mode ->
        [party] Fiesta
       *[live] Partida en vivo
    }
ask-weekday = 🗓 ¿Qué día?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>¡Noche de juegos!</b> Una fiesta para todos: basta con tocar cuando salga el tablero.
       *[live] 🎉 <b>¡Noche de juegos!</b> Una partida en vivo: vengan a jugar.
    }
night-called-off = Se cancela la noche de juegos que anuncié.
night-did-not-open = No pude abrir esta noche de juegos.
night-missed = Yo no estaba a esa hora, lo siento.
night-already-playing = Aquí ya hay una partida en marcha, ¡a disfrutarla!

## The offer after a good game

button-night-weekly = 🗓 Jugar a esta hora cada semana
night-needs-an-admin = Solo un admin puede fijar una noche de juegos. Pídele que toque aquí o que envíe /settings.
night-is-set = 🎉 ¡Hay noche de juegos cada semana! La próxima: { $when }. Un admin puede cambiarla en /settings.
