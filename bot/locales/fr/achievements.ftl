### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 Succès : { $earned } sur { $total }
achievement-new = 🏅 Nouveau succès : <b>{ $achievement }</b>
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
