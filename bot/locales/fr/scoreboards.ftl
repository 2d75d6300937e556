### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Le classement
command-me = Tes stats et tes succès

## A group's settings

button-announce-champion = Annoncer les n° 1 du mois

## General

no-record = Pas encore de partie terminée à montrer. Envoie /play dans un groupe pour en lancer une.

## /top

button-older = Mois précédents
champion-line = { $label } : 👑 { $name } · { win-count }
top-not-a-member = Tu n’es plus dans ce groupe, alors voici seulement tes stats.
top-unchecked = Je n’ai pas pu vérifier que tu es toujours dans ce groupe, alors voici seulement tes stats. Envoies-y /top pour voir son classement.

## The month's points, and its champion

champions-about = Le meilleur total de chaque mois
champions-by-rating = Le meilleur total de chaque mois. Les premières couronnes se jouaient à la cote.
champions-empty = Pas encore de couronne. Elle ira à qui a le plus de points à la fin du mois.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Numéro un du mois
       *[other] Numéros un du mois
    }
crowning-more = { $more } de plus
crowning-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } · { win-count }
crowning-next = Un nouveau mois a commencé, et sa couronne est à prendre : /play

## /me

figure-month = Mois
button-strike = Rayer
strike-whom = Qui rayer des classements de ce groupe ? Cette personne perdra ses couronnes. Les résultats des autres ne changent pas, et tu peux annuler.
struck = 🚫 Un admin a rayé <b>{ $name }</b> des classements et du palmarès de ce groupe.
struck-back = ✅ Un admin a remis <b>{ $name }</b> dans les classements de ce groupe.
button-put-back = ↩ Remettre { $name }
strike-cancelled = Les classements restent tels quels.
strike-admins-only = Il faut être admin pour rayer des classements quelqu’un qui triche.
strike-nobody = Personne n’est dans ce classement.
strike-too-many = La limite de { $most } personnes rayées est atteinte. Remets d’abord quelqu’un.
champion-line-points = { $label } : 👑 { $name } · <b>{ $points }</b>
top-only-alone = Les classements sont pour les groupes, mais /me affiche tes stats. Joue dans un groupe pour entrer dans le sien.
no-record-here = Tu n’as pas encore de stats dans ce groupe. Termine une partie ici pour les commencer : /play
