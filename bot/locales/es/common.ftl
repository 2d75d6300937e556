### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>¡Te doy la bienvenida a Cookieflip!</b>
    ¡Encuentra la galleta volteada! Elige un juego aquí o añádeme a un grupo.
button-add-to-group = Añadir a un grupo
button-private = Abrir chat privado
button-cancel = Cancelar
not-understood = No te entendí. En /help está lo que sé hacer.
in-private = Eso funciona en mi chat privado.
in-a-group = Eso funciona en un grupo.
not-allowed = Este bot es privado. Quien lo gestiona puede dar acceso a este chat con su id, { $chat }.
needs-photo-rights = 🖼 Aquí no tengo permiso para enviar fotos, y el tablero es una. Pidan a un admin que me lo dé y la partida seguirá.

## Games

already-on = Aquí ya hay una partida en marcha.
admins-open = En este grupo solo abren partidas los admins. ¡Pídeselo a alguno!
needs-own-name = No puedo saber quién eres si escribes de forma anónima.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ ¡Tu cronómetro está en marcha! El nuevo tablero está arriba.

## Settings

rank-unknown = No pude comprobar quién es admin aquí. Prueba otra vez.
button-settings-back = ‹ Atrás

## A group's settings

plan-next = Próxima vez: { $when }
button-turn-off = Desactivar
ask-hour =
    🕗 <b>¿A qué hora?</b>
    Zona horaria: { $zone }

## What is posted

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
topic-is-shut = 📌 El tema donde publicaba está cerrado o eliminado, así que publicaré aquí.

## General

a-player = Alguien
former-player = Alguien que se fue

## /top

span =
    { $span ->
        [last_week] Sem. pasada
        [last_month] Mes pasado
        [month] Este mes
        [all] Histórico
       *[champions] Coronas
    }
top-board =
    { $mode ->
        [live] { $span } · partidas en vivo
       *[long] { $span } · partidas largas
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
top-players =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
top-empty = Aún no hay nadie en esta clasificación. ¡Termina una partida y estrénala!

## Parties, in /top and /me

figure-best-score = Mejor marca

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Partidas
figure-wins = Victorias
figure-points = Puntos

## Limits and trouble

trouble-set-aside = ⚠️ Algo me salió mal en la partida { $tag }, así que la dejé apartada. No es culpa de nadie y el reloj está parado. Si quien me gestiona la arregla, la traeré de vuelta. Mientras tanto, se puede empezar otra.
trouble-resumed = ✅ Vuelve la partida { $tag }. Nadie perdió tiempo.
trouble-aside-toast = Algo me salió mal, así que esta partida queda apartada hasta que se arregle. Puedes empezar otra.
trouble-taken-down = Esta partida se borró.
trouble-stale-opening = Yo no estaba cuando llegó /{ $command }. Envíalo otra vez si aún quieres jugar.

share-of-person =
    { $pool ->
        [lobby] Estás en { $most ->
            [one] { $most } sala abierta
           *[other] { $most } salas abiertas
        }, el límite por persona. Primero empieza la partida en una o sal de ella.
        [long] Te uniste a { $most ->
            [one] { $most } partida larga
           *[other] { $most } partidas largas
        } aún en marcha, el límite por persona. Prueba otra vez cuando termine una.
       *[live] Te uniste a { $most ->
            [one] { $most } partida
           *[other] { $most } partidas
        } en vivo aún en marcha, el límite por persona. Prueba otra vez cuando termine una.
    }
share-of-chat =
    { $pool ->
        [lobby] Este grupo tiene { $most ->
            [one] { $most } sala abierta
           *[other] { $most } salas abiertas
        }, el límite por grupo. Primero empieza la partida en una o ciérrala con /stop.
        [long] Este grupo tiene { $most ->
            [one] { $most } partida larga
           *[other] { $most } partidas largas
        } en marcha, el límite por grupo. Prueba otra vez cuando termine una.
       *[live] Este grupo tiene { $most ->
            [one] { $most } partida
           *[other] { $most } partidas
        } en vivo en marcha, el límite por grupo. Prueba otra vez cuando termine una.
    }
rules-start = Todos empiezan con 2 puntos.
answered-in-private = 👀 Durante la partida respondo en privado, para no tapar el tablero.
toast-between-rounds = Responderé entre rondas.
no-answer-waiting = No tienes ninguna respuesta pendiente. Aquí puedes enviar /rules o /help.
button-in-full = Detalles
turn-in-line = Hay demasiada gente jugando a solas. Te toca en unos { $minutes } min. Vuelve a tocar entonces.
share-of-another = { $name } llegó al límite por persona de partidas así ({ $most }). Empieza cuando termine una, o sin esta persona.
