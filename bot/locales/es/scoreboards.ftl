### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = La clasificación
command-me = Tus estadísticas y logros

## A group's settings

button-announce-champion = Anunciar las coronas del mes

## General

no-record = Aún no hay partidas terminadas que mostrar. Envía /play en un grupo para empezar una.

## /top

button-older = Meses anteriores
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = Ya no estás en este grupo, así que solo te muestro tus estadísticas.
top-unchecked = No pude comprobar que sigas en este grupo, así que solo te muestro tus estadísticas. Envía allí /top para ver su clasificación.

## The month's points, and its champion

champions-about = Quién sumó más puntos cada mes
champions-by-rating = Quién sumó más puntos cada mes. Las primeras coronas se dieron por nivel.
champions-empty = Aún no hay corona. Se la lleva quien tenga más puntos al acabar el mes.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Número uno del mes
       *[other] Números uno del mes
    }
crowning-more = { $more } más
crowning-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } · { win-count }
crowning-next = Empezó un mes nuevo y cualquiera puede ganar su corona: /play

## /me

figure-month = Mes
button-strike = Tachar
strike-whom = ¿A quién quito de las clasificaciones de este grupo? También perderá sus coronas. Los resultados del resto no cambian, y puedes deshacerlo.
struck = 🚫 Un admin quitó a <b>{ $name }</b> de las clasificaciones y de la lista de coronas de este grupo.
struck-back = ✅ Un admin volvió a incluir a <b>{ $name }</b> en las clasificaciones de este grupo.
button-put-back = ↩ Readmitir a { $name }
strike-cancelled = Las clasificaciones quedan como están.
strike-admins-only = Solo un admin puede quitar de las clasificaciones a quien hace trampa.
strike-nobody = No hay nadie en esta clasificación.
strike-too-many = Se alcanzó el límite de { $most } personas tachadas. Readmite antes a alguien.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = Las clasificaciones son de los grupos, pero /me muestra tus estadísticas. Juega en un grupo para entrar en la suya.
no-record-here = Aún no tienes estadísticas en este grupo. Termina aquí una partida para empezarlas: /play
