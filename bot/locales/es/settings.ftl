### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Idioma y otros ajustes

## Settings

toast-saved = Guardado.
admins-only = Solo los admins del grupo pueden cambiar sus ajustes.
group-settings =
    ⚙️ <b>Ajustes del grupo</b>
    El tablero es <b>Pequeño</b> (3×3), <b>Clásico</b> (4×4) o <b>Grande</b> (5×5).
    <b>Tranquilo</b> triplica los tiempos, para jugar con peques.
    <b>Mesa grande</b> tiene hasta ocho asientos.
    <b>Mismos turnos</b> sigue tras la meta hasta que todos hayan volteado las mismas veces.
    <b>Todo acierto suma</b> +2, y el más rápido +1 extra: los dedos lentos también cuentan.

    El idioma y quién abre partidas cambian al instante. Lo demás, desde el próximo /play, /party o /longgame.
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
button-first-finder = Suma el 1.er acierto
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
ask-region = 🌍 ¿Dónde estás?
region =
    { $region ->
        [europe] Europa
        [americas] América
        [asia] Asia
        [africa] África
       *[oceania] Australia y Pacífico
    }
ask-city = 🕰 ¿Qué ciudad tiene la misma hora que tú? Si no hay ninguna, envía una ciudad grande cercana: <code>/settings Lima</code>
unknown-zone = No conozco la zona horaria de «{ $zone }». Prueba con una ciudad grande, un país o los botones de /settings.
ask-quiet-from = 🌙 ¿Cuándo empiezan tus horas de silencio?
ask-quiet-until = ☀️ ¿Y cuándo terminan?

## Choosing a language

ask-language =
    🌐 <b>¿En qué idioma hablo?</b>
    Salvo el inglés, todos son traducciones automáticas.

## A group's settings

button-plans = 🗓 Noches de juegos
plans =
    🗓 <b>Noches de juegos</b>
    Zona horaria: <b>{ $zone }</b>
