### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 Noches de juegos
plans =
    🗓 <b>Noches de juegos</b>
    Zona horaria: <b>{ $zone }</b>
plan-no-night =
    🎉 Noche de juegos: <b>desactivada</b>
    Puedo abrir aquí una partida cada semana por mi cuenta.
plan-night =
    { $mode ->
        [party] 🎉 Una fiesta cada semana: <b>{ $day }, { $time }</b>
       *[live] 🎉 Una partida en vivo cada semana: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Reto diario: <b>desactivado</b>
    Puedo publicarlo aquí cada día, con la clasificación del grupo.
plan-card = 🧩 El reto, cada día: <b>{ $time }</b>
plan-next = Próxima vez: { $when }
button-night = 🎉 Noche de juegos
button-card = 🧩 Reto diario
button-turn-off = Desactivar
button-announce-champion = Anunciar la corona del mes
ask-night-mode =
    🎉 <b>¿Qué abro?</b>
    Una fiesta empieza sola y caben todos. Una partida en vivo abre una sala para una mesa.
button-night-of =
    { $mode ->
        [party] Fiesta
       *[live] Partida en vivo
    }
ask-weekday = 🗓 ¿Qué día?
ask-hour =
    🕗 <b>¿A qué hora?</b>
    Zona horaria: { $zone }

## A person's settings

button-nudge = 🔔 Aviso diario
ask-nudge =
    🔔 <b>¿Cuándo te recuerdo el reto diario?</b>
    Una vez al día, y solo si aún no lo jugaste.
    Zona horaria: { $zone }
plan-nudge = 🔔 Aviso diario: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>¡Noche de juegos!</b> Aquí empieza una fiesta { $when }. Cualquiera puede jugar: basta con tocar cuando salga el tablero.
       *[live] 🎉 <b>¡Noche de juegos!</b> Aquí se abre una sala { $when }. Ven y toma asiento.
    }
night-called-off = Se cancela la noche de juegos que anuncié.
night-did-not-open = No pude abrir esta noche de juegos. { $why }
night-missed = Yo no estaba a esa hora, lo siento.
night-already-playing = Aquí ya hay una partida en marcha, ¡a disfrutarla!
nudge =
    { $streak ->
        [0] 🔔 El reto de hoy te espera. Son dos minutos.
       *[other] 🔔 El reto de hoy te espera. Tu racha: 🔥 { $streak }
    }
button-no-more =
    { $kind ->
        [night] No más noches de juegos
        [nudge] No más avisos
       *[champion] No anunciar más coronas
    }
toast-turned-off = Desactivado. Se vuelve a activar en /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Nadie jugó en las últimas tres noches de juegos, así que las desactivé.
        [card] 💤 Hace una semana que aquí nadie juega el reto, así que dejé de publicarlo. Sigue estando en /daily.
       *[nudge] 💤 Mis últimos siete avisos quedaron sin respuesta, así que dejé de enviarlos. El reto sigue estando en /daily.
    }
button-turn-on = Volver a activar
