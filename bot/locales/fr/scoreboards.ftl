### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Le classement
command-me = Tes stats et tes succès

## A group's settings

button-announce-champion = Annoncer le n° 1 du mois

## General

no-record = Pas encore de partie terminée à montrer. Envoie /play dans un groupe pour en lancer une.

## /top

button-older = Mois précédents
champion-line = { $label } : 👑 { $name } · { win-count }
top-only-practice = L’entraînement n’a pas de classement, mais /me affiche tes stats. Envoie /play dans un groupe pour entrer dans le sien.
top-not-a-member = Tu n’es plus dans ce groupe, alors voici seulement tes stats.
top-unchecked = Je n’ai pas pu vérifier que tu es toujours dans ce groupe, alors voici seulement tes stats. Envoies-y /top pour voir son classement.

## The month's points, and its champion

champions-about = Le meilleur total de chaque mois
champions-by-rating = Le meilleur total de chaque mois. Les premières couronnes se jouaient à la cote.
champions-empty = La première couronne sera remise à la fin d’un mois où quelqu’un aura gagné des points.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Numéro un du mois
       *[other] Numéros un du mois
    }
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] remporte
       *[other] se partagent
    } la couronne des parties { $mode ->
        [live] en direct
       *[long] longues
    } !
crowning-and-more = { $names } et { $more } de plus
crowning-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } · { win-count }
crowning-next = Un nouveau mois a commencé, et sa couronne est à prendre : /play

## /me

figure-month = Mois
