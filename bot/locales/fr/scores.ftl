### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Quelqu’un
former-player = Anonyme
no-record = Pas encore de partie terminée à montrer. Envoie /play dans un groupe pour en lancer une.

## /top

span =
    { $span ->
        [month] Ce mois-ci
        [all] Général
       *[champions] Palmarès
    }
button-mode =
    { $mode ->
        [live] Direct
       *[long] Longues
    }
button-older = Mois précédents
top-board =
    { $mode ->
        [live] { $span } · parties en direct
       *[long] { $span } · parties longues
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
top-line = { $label } { $name } : <b>{ $figure }</b> · { win-count }
champion-line = { $label } : 👑 { $name } · { win-count }
top-players =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
top-empty = Personne dans ce classement pour l’instant. Termine une partie pour l’inaugurer !
provisional-rating = <i>? signale une cote provisoire, sur moins de cinq parties cotées.</i>
top-order = <i>Les personnes qui ont cinq parties cotées passent en premier.</i>
top-unrated = <i>– veut dire aucune partie cotée pour l’instant. Celles avec un ordi ne sont pas cotées.</i>
top-only-practice = L’entraînement n’a pas de classement, mais /me affiche tes stats. Envoie /play dans un groupe pour entrer dans le sien.
top-not-a-member = Tu n’es plus dans ce groupe, alors voici seulement tes stats.
top-unchecked = Je n’ai pas pu vérifier que tu es toujours dans ce groupe, alors voici seulement tes stats. Envoies-y /top pour voir son classement.

## The month's points, and its champion

points-rules =
    <i>Tu gagnes un point par personne battue, et { $first } de plus pour la première place. En solo contre des ordis, une victoire vaut { $alone }.
    Tes { $games } meilleures parties du mois comptent.
    La couronne va à qui a le plus de points et, à égalité, le moins de défaites.</i>
points-earned = 👑 Points pour le mois (tes { $games } meilleures parties comptent) : { $scorers }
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

## Parties, in /top and /me

button-parties = Fêtes
top-parties = { $span } · fêtes
top-parties-empty = Personne dans ce classement pour l’instant. Envoie /party, et tout le groupe joue à la fois !
parties-rules = <i>Tu gagnes un point par personne battue, et { $first } de plus pour une victoire. Il faut être au moins { $fewest } pour qu’elle compte.</i>
parties-best = <i>Tes { $games } meilleures fêtes du mois comptent.</i>
parties-latest = Dernières fêtes
parties-finish = { $day } : n° <b>{ $place }</b> sur { $count } · score { $score }
figure-parties = Fêtes
figure-month-points = Points du mois
figure-best-score = Meilleur score
figure-score = Score
figure-players = En lice

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label } : <b>{ $value }</b>
figure-games = Parties
figure-wins = Victoires
figure-rating = Cote
figure-points = Points
figure-month = Mois
figure-streak = Série gagnante
figure-pointing = Tuiles justes
figure-voting = Votes justes
figure-fastest = Meilleur temps
streak = { $now } (record { $best })
mode-rating =
    { $mode ->
        [live] Cote (direct) { $rating }
       *[long] Cote (longues) { $rating }
    }
picture-plot = Évolution de la cote
picture-no-plot = Pas encore de partie cotée
rivalries = <b>Face-à-face</b> (devant–à égalité–derrière)
rivalry = { $name } : { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Succès : { $earned } sur { $total }
me-no-figure = <i>– veut dire rien à mesurer pour l’instant.</i>
button-record = Parties et cotes
button-achievements = Comment gagner des succès

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b> : { $how }
achievement-first-bite = Première bouchée
achievement-first-bite-how = termine une partie.
achievement-first-win = C’est du gâteau
achievement-first-win-how = gagne une partie.
achievement-perfect-round = Manche parfaite
achievement-perfect-round-how = trouve la tuile, la forme et la couleur dans la même manche.
achievement-lightning = Éclair
achievement-lightning-how = trouve la tuile en moins de deux secondes.
achievement-sharp-eye = Œil de lynx
achievement-sharp-eye-how = trouve quatre tuiles dans une partie.
achievement-flawless = Pas une miette
achievement-flawless-how = gagne avec tous les votes justes et aucune mauvaise tuile.
achievement-comeback = Remontada
achievement-comeback-how = gagne après avoir eu cinq points de retard.
achievement-photo-finish = Sur le fil
achievement-photo-finish-how = gagne d’un seul point.
achievement-hat-trick = Triplé
achievement-hat-trick-how = gagne trois parties de suite.
achievement-full-table = Grande tablée
achievement-full-table-how = bats au moins trois personnes dans une partie.
achievement-slow-bake = Cuisson lente
achievement-slow-bake-how = termine une partie longue.
achievement-robot-tamer = Terreur des robots
achievement-robot-tamer-how = bats l’ordi difficile.
