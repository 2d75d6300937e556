### Machine-made translation from English, which no native speaker has checked yet.
###
### Commands, their replies and the settings.

## The command menus

command-start = Practica o añádeme a un grupo
command-play = Empezar una partida en vivo, de unos cinco minutos
command-longgame = Empezar una partida de varios días
command-board = Volver a mostrar la partida
command-pause = Pausar la partida en vivo
command-leave = Salir de tu partida
command-kick = Expulsar a alguien de la partida
command-stop = Cancelar la partida
command-top = La clasificación
command-me = Tus estadísticas y logros
command-games = Tus partidas y turnos pendientes
command-settings = Idioma y otros ajustes
command-rules = Cómo se juega
command-help = Qué sé hacer
command-privacy = Qué guardo sobre ti
command-forgetme = Borrar tus datos

## Guides

welcome =
    🍪 <b>¡Te doy la bienvenida a Cookieflip!</b>
    Alguien voltea una galleta en secreto. El resto corre a encontrarla y luego vota cuál había antes.

    Pruébalo aquí, contra la máquina o con el reto de hoy. O añádeme a un grupo y envía allí /play, /party o /longgame.
button-practise = Practicar ahora
button-add-to-group = Añadir a un grupo
button-private = Abrir chat privado
greeting =
    🍪 <b>¡Hola! Soy Cookieflip,</b> un juego de memoria: hay que encontrar la galleta volteada.

    /play@{ $bot } empieza una partida de cinco minutos para unas pocas personas; /party@{ $bot }, una para todo el grupo, y /longgame@{ $bot }, una de varios días. /rules@{ $bot } explica cómo se juega. No necesito permisos de admin.
help-group =
    🍪 <b>Cookieflip</b>
    /play empieza una partida en vivo, de unos cinco minutos
    /party empieza una fiesta, para todo el grupo a la vez
    /longgame empieza una partida de varios días
    /daily publica el reto de hoy y su clasificación
    /board vuelve a mostrar la partida
    /pause pausa una partida en vivo entre rondas
    /leave te saca de ella, y /kick expulsa a alguien
    /stop la cancela, si lo pide un admin o la mayoría de la mesa
    /top muestra la clasificación, y /me, tus estadísticas
    /settings tiene idioma, ritmo y reglas de la casa, para admins
    /rules explica el juego
    /privacy cuenta qué guardo

    Si se me escapa un comando, añádele mi nombre: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> se juega en grupos: añádeme a uno y envía allí /play, /party o /longgame. En este chat volteas, votas y juegas tus turnos de partidas largas.

    /daily es el reto de hoy, y /play, una práctica
    /games muestra tus partidas y abre un turno pendiente
    /leave te saca de una partida
    /me muestra tus estadísticas, y /top, la clasificación de tus grupos
    /settings tiene tu idioma, zona horaria y horas de silencio
    /rules explica el juego
    /privacy cuenta qué guardo, y /forgetme lo borra
rules =
    🍪 <b>Cómo se juega</b>
    Hay 16 fichas, con una galleta en cada cara. Todos empiezan con 2 puntos.

    <b>1. Voltear.</b> Se tapa el tablero y alguien voltea una ficha en secreto.
    <b>2. Señalar.</b> El resto corre a tocar la ficha que cambió. Bien <b>+2</b>, mal <b>−1</b>, Paso 0. Cada ficha es de quien la toca primero.
    <b>3. Votar.</b> Luego votan en secreto qué galleta había antes. Forma <b>+1</b>, color <b>+1</b>.

    Quien voltea no suma puntos, y después voltea la siguiente persona. Cuando alguien llega a { $target ->
        [one] { $target } punto
       *[other] { $target } puntos
    }, gana quien tenga más. Nadie baja de cero.

    <i>Adaptación no oficial de un juego de mesa de Piotr Siłka, publicado por Egmont Polska.</i>
not-understood = No te entendí. En /help está lo que sé hacer.
in-private = Eso funciona en mi chat privado.
in-a-group = Eso funciona en un grupo.
not-allowed = Este bot es privado. Quien lo aloja puede dar acceso a este chat con su id, { $chat }.
needs-photo-rights = 🖼 Aquí no tengo permiso para enviar fotos, y el tablero es una. Pide a un admin que me lo dé y la partida seguirá.

## Games

already-on = Aquí ya hay una partida en marcha.
already-on-join = Aquí ya hay una partida en marcha. Queda un asiento libre: toca Unirme entre rondas.
board-is-in-use = Arriba se está jugando una ronda. Bajaré el tablero con la solución.
admins-open = En este grupo solo abren partidas los admins. ¡Pídeselo!
refusal-no-room = ¡Tengo los hornos llenos! Prueba otra vez en unos minutos.
no-game = Aquí no hay ninguna partida así. Empieza una con /play.
nothing-to-leave = Aquí no estás en ninguna partida.
needs-own-name = No puedo saber quién eres si escribes de forma anónima.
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
        [daily] Reto diario
       *[long] Partida larga
    }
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
        [1] 🚪 La administración del grupo expulsó a { $name }. La partida no le cuenta.
       *[other] 🚪 El resto de la mesa expulsó a { $name }. La partida no le cuenta.
    }
games-heading = 🍪 <b>Tus partidas</b>
games-none = Ahora no estás en ninguna partida. Envía /play o /longgame en un grupo, o practica aquí.
games-line = <b>{ $group }</b> · { $game }
games-in-lobby = Aún sin empezar.
games-your-turn = ▶️ <b>Tu turno.</b> Plazo: { $when }
games-away = 💤 Estás ausente. Ábrela para volver.
games-not-your-turn = Ronda { $round }.
games-more = …y { $count } más.
all-set = ✅ Todo en orden: te escribiré aquí cuando sea tu turno. Ahora vuelve a <b>{ $group }</b>.
nothing-to-do = Por ahora no tienes nada que hacer aquí. La partida sigue en <b>{ $group }</b>.
not-your-game = Esa partida terminó o no estás en ella. Las tuyas están en /games.
stopwatch-running = ⏱ ¡Tu cronómetro está en marcha! El tablero cambiado está arriba.

## Settings

toast-saved = Guardado.
admins-only = Solo los admins del grupo pueden cambiar sus ajustes.
rank-unknown = No pude comprobar quién es admin aquí. Prueba otra vez.
group-settings =
    ⚙️ <b>Ajustes del grupo</b>
    <b>Tranquilo</b> triplica los tiempos, para jugar con peques.
    <b>Mesa grande</b> tiene hasta ocho asientos.
    <b>Mismos turnos</b> sigue tras la meta hasta que todos hayan volteado las mismas veces.
    <b>Todo acierto suma</b> +2, y el más rápido +1 extra: los dedos lentos también cuentan.

    El idioma y quién abre partidas cambian al instante. Lo demás, desde el próximo /play o /longgame.
button-pace-normal = Ritmo normal
button-pace-relaxed = Tranquilo
button-target =
    { $target ->
        [one] { $target } punto
       *[other] { $target } puntos
    }
button-seats =
    { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }
button-big-table = Mesa grande ({ $seats })
button-first-to-target = Acabar en la meta
button-equal-turns = Mismos turnos
button-first-finder = Suma el primer acierto
button-every-finder = Todo acierto suma
button-anyone-opens = Abre cualquiera
button-admins-open = Solo abren admins
own-settings =
    ⚙️ <b>Tus ajustes</b>
    Zona horaria: <b>{ $zone }</b>
    Horas de silencio: <b>{ $quiet }</b>

    En las horas de silencio mis mensajes llegan sin sonido, y los recordatorios se adelantan para no caer en ellas.
quiet-none = ninguna
button-zone = Zona horaria
button-quiet = Horas de silencio
button-no-quiet = Ninguna
button-language-auto = Como en Telegram
button-settings-back = ‹ Atrás
ask-region = 🌍 ¿Dónde estás?
region =
    { $region ->
        [europe] Europa
        [americas] América
        [asia] Asia
        [africa] África
       *[oceania] Australia y Pacífico
    }
ask-city = 🕰 ¿Cuál de estas tiene tu hora? Para otra zona, envía su nombre: <code>/settings America/Boise</code>
unknown-zone = No conozco la zona horaria «{ $zone }». Prueba con un nombre como America/Lima o con los botones de /settings.
ask-quiet-from = 🌙 ¿Cuándo empiezan tus horas de silencio?
ask-quiet-until = ☀️ ¿Y cuándo terminan?

## Privacy

privacy =
    🔒 <b>Qué guardo</b>
    • Si juegas o me escribes: tu id, nombre e idioma de Telegram, y tus ajustes, como el aviso de la próxima partida de un grupo.
    • Tus partidas: cada ficha volteada, tiempo al señalar y voto, y los puntos, niveles y logros que salen de ahí.
    • Tus retos diarios, que entran en la clasificación de cada grupo donde hayas jugado o abierto uno.
    • De un grupo: su id, nombre y ajustes.
    • Cada comando y toque, hasta que lo proceso. Si no logro procesarlo, lo guardo dos días.

    No guardo nada de la conversación de un grupo. Quien aloja este bot puede leer su base de datos.

    /forgetme borra tus datos.
forget-ask =
    ⚠️ <b>¿Borrar tus datos de Cookieflip?</b>
    Saldrás de tus partidas y perderás tus niveles, logros y ajustes en todos los grupos. En las partidas de otras personas quedará un asiento sin nombre en tu lugar. Los mensajes ya enviados seguirán en los chats. No se puede deshacer.
button-erase = Sí, borrar mis datos
button-cancel = Cancelar
not-your-menu = Esa pregunta es para otra persona.
forget-done = 🧹 Hecho. Ya no sé quién eres.
forget-cancelled = No se borró nada.
