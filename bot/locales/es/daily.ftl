### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = El reto de hoy, de unos dos minutos
daily-title = Reto diario
daily-label = reto diario { $tag }
button-daily = Jugar el reto de hoy
daily-heading = 🧩 <b>Reto diario { $number }</b> · { $day }
daily-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

## The offer

daily-about = En cada una de las cinco rondas volteo una galleta en secreto. Encuéntrala y dime cuál había antes. Son unos dos minutos y tienes un solo intento.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Termínalo para empezar una racha.
       *[other] 🔥 Tu racha: <b>{ daily-days }</b>. ¡Termínalo para mantenerla!
    }
daily-is-on = Tienes un reto a medias. Termina ese primero.
daily-once = Ya jugaste este reto.
daily-used = 🧩 Cancelaste el reto { $number } antes del final, y solo hay un intento al día.
daily-set-aside = ⚠️ Algo me salió mal, así que el reto { $number } quedó apartado. ¡Lo siento!

## Rounds

daily-study =
    👀 <b>Reto { $number }: estudia el tablero.</b> Recuerda dónde está cada galleta: voy a voltear una en secreto. Son cinco rondas, y hay un solo intento al día.
    Toca <b>Ya está</b> cuando lo tengas, o empezamos { $when }.
daily-waiting =
    ⏸ <b>El reto { $number } te espera.</b>
    Ahora viene la ronda { $round } de { $rounds }, y llevas <b>{ $score }</b>. Toca <b>Ya volví</b> para continuar.
daily-lapsed = 🧩 El reto { $number } se cerró antes de que terminaras, porque ya pasó su día. El de hoy está en /daily.
daily-stopped = 🛑 El reto { $number } se canceló y no cuenta. /daily te dice cuándo llega el próximo.
daily-not-used = 🛑 Se canceló antes del primer cambio, así que conservas tu intento. Empieza de nuevo con /daily.

## The result

daily-score = <b>{ $score } de { $best }</b>, en { $time }
daily-miss-time = <i>Fallar o pasar cuenta como { $seconds } s.</i>
daily-streak = 🔥 Racha: <b>{ daily-days }</b>
daily-next = Próximo reto: { $when }
daily-next-is-here = Ya te espera un reto nuevo: /daily
daily-share = Cookieflip, reto { $number }: { $score }/{ $best }
picture-daily = Reto diario { $number }
figure-time = Tiempo
figure-daily-streak = Racha
figure-place = Puesto actual
daily-place-figure = { $place } de { $count }

## A group's card

daily-card = Cinco rondas, dos minutos y un intento por persona, en mi chat privado. ¿Quién de aquí se acerca más a { $best }?
daily-nobody-yet = La clasificación aparecerá aquí. ¡Jueguen para entrar!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …y { $count } más.
daily-card-moved = 🧩 Volví a publicar el reto diario más abajo.

## /top and /me

button-daily-board = Reto
daily-week = Esta semana
daily-board = { $span } · reto diario
daily-board-empty = Aún no hay retos jugados. ¡Envía /daily y estrena la lista!
daily-board-rules = <i>Se suman los puntos de cada día. En un empate gana el menor tiempo.</i>
figure-days = Días
figure-average = Media
figure-best-streak = Mejor racha
figure-puzzles = Retos
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>La imagen muestra el último reto.</i>

## A group's settings

plan-no-card =
    🧩 Reto diario: <b>desactivado</b>
    Puedo publicarlo aquí cada día, con la clasificación del grupo.
plan-card = 🧩 El reto, cada día: <b>{ $time }</b>
button-card = 🧩 Reto diario

## A person's settings

button-nudge = 🔔 Aviso diario
ask-nudge =
    🔔 <b>¿Cuándo te recuerdo el reto diario?</b>
    Una vez al día, y solo si aún no lo jugaste.
    Zona horaria: { $zone }
plan-nudge = 🔔 Aviso diario: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 El reto de hoy te espera. Son dos minutos.
       *[other] 🔔 El reto de hoy te espera. Tu racha: 🔥 { $streak }
    }
crowning-daily = 👑 ¡La corona de los retos diarios es para <b>{ $names }</b>!
rules-daily = Juegas cinco rondas a solas, desde 0 puntos. En un empate gana el menor tiempo.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 Avísame a diario
daily-will-remind = 🔔 Te avisaré cada día a las { $time } ({ $place }) si aún no jugaste. En /settings puedes cambiar la hora o desactivarlo.
picture-fortnight = Últimas dos semanas
daily-score-untimed = <b>{ $score } de { $best }</b>
daily-unranked = 🔊 <i>Con el tablero en palabras hay más tiempo, así que esos resultados van aparte, sin puesto ni corona. Sí cuentan para la racha.</i>
achievement-puzzle-perfect = Reto perfecto
achievement-puzzle-perfect-how = logra 20 de 20 en un reto diario.
achievement-puzzle-week = Semana completa
achievement-puzzle-week-how = termina el reto diario siete días seguidos.
achievement-puzzle-regular = Fan de los retos
achievement-puzzle-regular-how = termina 30 retos diarios.
