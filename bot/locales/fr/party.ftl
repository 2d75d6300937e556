### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = Lancer une fête : tout le groupe joue à la fois
button-my-score = Mon score
button-ranking = Classement
button-find-me = Mon rang

## Rounds

party-placeholder = 🎉 C’est la fête ! Tout le monde joue, dès maintenant.
party-study =
    🎉 <b>Fête ! Observez le plateau :</b> je retourne un biscuit { $when }.
    Puis touchez la tuile qui a changé. Pas d’inscription !
party-cover =
    🙈 <b>Manche { $round } sur { $rounds } : on ferme les yeux !</b>
    Je retourne un biscuit.
party-race =
    ⚡ <b>Manche { $round } : quelle tuile ?</b>
    Juste +2, 1er +3, faux −1. Fin { $when }.
party-finders =
    { $count ->
        [0] Personne n’a trouvé.
        [one] Une personne a trouvé.
       *[other] { $count } ont trouvé.
    }
party-first = ⚡ Meilleur temps : { $name }, { $time }
party-tallies = Tuile trouvée : { $found } sur { $count }. Biscuit retrouvé : { $named }.
party-nobody-yet = Personne ne joue encore. Lancez-vous !
party-climber = 📈 { $name } passe n° { $place }
party-next = 👀 Observez bien : je retourne une tuile { $when }.
party-has-room = Tout le monde peut jouer.

## My score

party-own-round = Manche { $round } : { $moves }. Ça fait { $gain }.
party-own-place = Ton score : { $score }. Ton rang : { $place } sur { $count }.
party-own-none = Tu n’as pas encore de score. Choisis une tuile ou vote pour entrer !
party-own-new =
    Tu es de la fête, avec { $score ->
        [one] { $score } point
       *[other] { $score } points
    }. Tu auras un rang à la fin d’une manche.
party-own-gone = Tu ne participes plus à cette fête. Ton score était de { $score }.
party-own-removed = On t’a fait quitter cette fête. Ton score était de { $score }.
party-not-played = Tu n’as pas joué à cette fête.

## The end

party-many-win =
    🏆 <b>{ $count } personnes se partagent la victoire avec { $score ->
        [one] { $score } point
       *[other] { $score } points
    } !</b>
party-nobody-came = 🏁 <b>La fête est finie :</b> personne n’a joué pendant deux manches.
party-everyone-left = 🏁 <b>La fête est finie :</b> il ne reste personne.
party-no-winner = 🏁 <b>La fête est finie,</b> sans victoire.
party-ended-early = Elle a fini plus tôt : personne n’a joué pendant deux manches.
party-for-fun = <i>Le rang qui compte est dans « { button-my-score } ».</i>
party-tie = <i>À égalité, on compte les tuiles trouvées, puis la vitesse.</i>
party-too-small = <i>Il faut être { $fewest } pour que la victoire compte dans /top.</i>
party-ranking = 🎉 <b>Classement</b> ({ $page } sur { $pages })

## Commands

party-is-on = Une fête est en cours ici, et tout le monde peut jouer : choisis une tuile quand les boutons apparaissent.
refusal-party-full = Cette fête est complète : 500 personnes y ont déjà joué. À la prochaine !
refusal-party-goes-on = Pas de pause dans une fête. Si tu manques une manche, tu ne perds rien.
refusal-not-the-opener = Pour arrêter la fête, il faut être admin ou l’avoir lancée.

## Pictures

picture-party-round = Manche { $round } sur { $rounds }
picture-party-first = Plus rapide : { $time }
picture-party-nobody = Personne n’a trouvé
picture-party-found = Tuile trouvée
picture-party-named = Biscuit retrouvé
picture-for-fun = Pour le plaisir
picture-party-of =
    { $count ->
        [one] une fête en solo
       *[other] une fête à { $count }
    }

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
figure-score = Score
figure-players = En lice
crowning-party = 👑 La couronne des fêtes revient à <b>{ $names }</b> !
rules-party = Tout le monde joue en même temps, et tu entres en pointant ou en votant. Tout le monde peut trouver la tuile, et le meilleur temps gagne +1 en bonus. Après sept manches, le meilleur score l’emporte.
help-party =
    🎉 <b>Une fête est en cours.</b> Pointe ou vote sous le plateau pour y entrer. Elle ne se met pas en pause.
    /board la republie
    /rules l’explique
    /leave t’en fait sortir
    /stop l’arrête (il faut être admin ou l’avoir lancée)

## News, hints, awards and look-ups

button-party-details = Détails
party-new-leader = 👑 { $name } prend la tête !
party-photo-finish = 📸 Photo-finish ! { $name } l’emporte d’un cheveu.
party-fooled = 🙈 Tout le monde s’est fait avoir !
party-hint-vote = 💡 Ensuite, choisis le biscuit qui était là avant.
party-hint-study = 💡 Ensuite, observe à nouveau le plateau : la tuile retournée reste ainsi.
party-award =
    { $award ->
        [quickest] ⚡ Tu as le meilleur temps de la fête : { $time } !
        [every-tile] 🎯 Tu as trouvé la tuile à chaque manche !
        [cookies] 🍪 Quelle mémoire ! Biscuits retrouvés en entier : { $count }.
        [tiles] 🎯 Quel coup d’œil ! Tuiles trouvées : { $count }.
       *[every-round] 👏 Tu as joué toutes les manches !
    }
party-own-month = Tes points de fête ce mois-ci : { $points }.
party-not-your-link = Ce lien n’est pas le tien, ou la fête n’existe plus. Touche le bouton { button-ranking } sous la fête, dans son groupe.
party-line = { $place }. { $name } : { $score }
