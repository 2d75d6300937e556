### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = La clasificación
command-me = Tus estadísticas y logros

## A group's settings

button-announce-champion = Anunciar la corona del mes

## General

no-record = Aún no hay partidas terminadas que mostrar. Envía /play en un grupo para empezar una.

## /top

button-older = Meses anteriores
champion-line = { $label }: 👑 { $name } · { win-count }
top-only-practice = La práctica no tiene clasificación, pero /me muestra tus estadísticas. Envía /play en un grupo para entrar en la suya.
top-not-a-member = Ya no estás en este grupo, así que solo te muestro tus estadísticas.
top-unchecked = No pude comprobar que sigas en este grupo, así que solo te muestro tus estadísticas. Envía allí /top para ver su clasificación.

## The month's points, and its champion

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

## /me

figure-month = Mes
