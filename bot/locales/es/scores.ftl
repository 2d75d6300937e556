### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Alguien
former-player = Alguien que se fue
no-record = Aún no hay partidas terminadas que mostrar. Envía /play en un grupo para empezar una.

## /top

span =
    { $span ->
        [month] Este mes
        [all] Histórico
       *[champions] Coronas
    }
button-mode =
    { $mode ->
        [live] En vivo
       *[long] Largas
    }
button-older = Meses anteriores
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
champion-line = { $label }: 👑 { $name } · { win-count }
top-players =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
top-empty = Aún no hay nadie en esta clasificación. ¡Termina una partida y estrénala!
provisional-rating = <i>? indica un nivel provisional, con menos de cinco partidas que cuenten.</i>
top-order = <i>Van primero quienes tienen cinco partidas que cuentan para el nivel.</i>
top-unrated = <i>– indica que aún no hay nivel. Las partidas con una máquina no cuentan para el nivel.</i>
top-only-practice = La práctica no tiene clasificación, pero /me muestra tus estadísticas. Envía /play en un grupo para entrar en la suya.
top-not-a-member = Ya no estás en este grupo, así que solo te muestro tus estadísticas.
top-unchecked = No pude comprobar que sigas en este grupo, así que solo te muestro tus estadísticas. Envía allí /top para ver su clasificación.

## The month's points, and its champion

points-rules =
    <i>Sumas un punto por cada persona a la que superes, y { $first } más por el primer puesto. A solas contra máquinas, ganar vale { $alone }.
    Cuentan tus { $games } mejores partidas del mes.
    La corona es de quien tenga más puntos; en un empate, de quien tenga menos derrotas.</i>
points-earned = 👑 Puntos para el mes (cuentan tus { $games } mejores partidas): { $scorers }
champions-about = Quién sumó más puntos cada mes
champions-by-rating = Quién sumó más puntos cada mes. Las primeras coronas se dieron por nivel.
champions-empty = La primera corona se entrega al acabar un mes en el que alguien sume puntos.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Número uno del mes
       *[other] Números uno del mes
    }
crowning =
    👑 ¡<b>{ $names }</b> { $count ->
        [one] se lleva
       *[other] comparten
    } la corona de las partidas { $mode ->
        [live] en vivo
       *[long] largas
    }!
crowning-and-more = { $names } y { $more } más
crowning-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } · { win-count }
crowning-next = Empezó un mes nuevo y su corona puede ser tuya: /play

## Parties, in /top and /me

button-parties = Fiestas
top-parties = { $span } · fiestas
top-parties-empty = Aún no hay nadie en esta clasificación. ¡Envía /party y juega todo el grupo a la vez!
parties-rules = <i>Sumas un punto por cada persona a la que superes, y { $first } más por ganar. Para que haya victoria, deben jugar al menos { $fewest }.</i>
parties-best = <i>Cuentan tus { $games } mejores fiestas del mes.</i>
parties-latest = Últimas fiestas
parties-finish = { $day }: puesto <b>{ $place }</b> de { $count } · marca { $score }
figure-parties = Fiestas
figure-month-points = Puntos del mes
figure-best-score = Mejor marca
figure-score = Marca
figure-players = Personas

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Partidas
figure-wins = Victorias
figure-rating = Nivel
figure-points = Puntos
figure-month = Mes
figure-streak = Racha ganadora
figure-pointing = Al señalar
figure-voting = Al votar
figure-fastest = Mejor tiempo
streak = { $now } (récord { $best })
mode-rating =
    { $mode ->
        [live] Nivel en vivo { $rating }
       *[long] Nivel en largas { $rating }
    }
picture-plot = Evolución del nivel
picture-no-plot = Aún sin nivel
rivalries = <b>Cara a cara</b> (delante–empate–detrás)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Logros: { $earned } de { $total }
me-no-figure = <i>– indica que aún no hay nada que medir.</i>
button-record = Partidas y niveles
button-achievements = Cómo conseguir logros

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = Primer bocado
achievement-first-bite-how = termina una partida.
achievement-first-win = Dulce victoria
achievement-first-win-how = gana una partida.
achievement-perfect-round = Ronda perfecta
achievement-perfect-round-how = acierta ficha, forma y color en una ronda.
achievement-lightning = Relámpago
achievement-lightning-how = encuentra la ficha en menos de dos segundos.
achievement-sharp-eye = Ojo de lince
achievement-sharp-eye-how = encuentra cuatro fichas en una partida.
achievement-flawless = Ni una miga
achievement-flawless-how = gana sin fallar ningún voto ni señalar mal.
achievement-comeback = Remontada
achievement-comeback-how = gana tras ir cinco puntos por detrás.
achievement-photo-finish = Por un pelo
achievement-photo-finish-how = gana por un punto.
achievement-hat-trick = Triplete
achievement-hat-trick-how = gana tres partidas seguidas.
achievement-full-table = Mesa llena
achievement-full-table-how = supera al menos a tres personas en una partida.
achievement-slow-bake = A fuego lento
achievement-slow-bake-how = termina una partida larga.
achievement-robot-tamer = Domarrobots
achievement-robot-tamer-how = gana a la máquina difícil.
