### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Une manche en bref
picture-step-study = Observe
picture-step-study-text = Retiens où est chaque biscuit.
picture-step-flip = Yeux fermés
picture-step-flip-text = Quelqu’un retourne une tuile en secret.
picture-step-point = Pointe
picture-step-point-text = Fonce sur la tuile changée. Juste +2, faux −1.
picture-step-vote = Vote
picture-step-vote-text = Qu’y avait-il avant ? Forme +1, couleur +1.

## The command menus

command-start = Entraîne-toi, ou ajoute-moi à un groupe
command-rules = Comment jouer
command-help = Ce que je sais faire

## Guides

greeting =
    🍪 <b>Salut ! Moi, c’est Cookieflip,</b> un jeu de mémoire où il faut repérer le biscuit retourné.

    /play@{ $bot } lance une partie de cinq minutes en petit comité, /party@{ $bot } une partie pour tout le groupe, et /longgame@{ $bot } une partie sur plusieurs jours. /rules@{ $bot } explique le jeu. Je n’ai pas besoin d’être admin.
help-group =
    🍪 <b>Cookieflip</b>
    /play lance une partie en direct, d’environ cinq minutes
    /party lance une fête, pour tout le groupe à la fois
    /longgame lance une partie sur plusieurs jours
    /daily publie le défi du jour, avec votre classement
    /board réaffiche la partie
    /pause suspend une partie en direct entre deux manches
    /leave t’en fait sortir, et /kick exclut quelqu’un
    /stop l’arrête, à la demande d’un admin ou de la majorité de la table
    /top affiche le classement, et /me tes stats
    /settings règle la langue, le rythme et les règles maison, pour les admins
    /rules explique le jeu
    /privacy dit ce que je garde

    Si je rate une commande, ajoutes-y mon nom : /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> se joue en groupe : ajoute-moi à l’un des tiens et envoies-y /play, /party ou /longgame. Ici, tu retournes les tuiles, tu votes et tu joues tes tours des parties longues.

    /daily ouvre le défi du jour, et /play un entraînement
    /games liste tes parties et ouvre un tour en attente
    /leave te fait quitter une partie
    /me affiche tes stats, et /top le classement de tes groupes
    /settings règle ta langue, ton fuseau horaire et tes heures calmes
    /rules explique le jeu
    /privacy dit ce que je garde, et /forgetme l’efface
rules =
    🍪 <b>Comment jouer</b>
    Les 16 tuiles ont un biscuit sur chaque face. Tout le monde commence avec 2 points.

    <b>1. Retourner.</b> On couvre le plateau, et quelqu’un retourne une tuile en secret.
    <b>2. Pointer.</b> Les autres font la course pour toucher la tuile changée. Juste <b>+2</b>, faux <b>−1</b>, Passer 0. Une tuile va à qui la touche d’abord.
    <b>3. Voter.</b> Puis on vote en secret pour le biscuit qui était là avant. Forme <b>+1</b>, couleur <b>+1</b>.

    Qui retourne ne marque rien, puis c’est à la personne suivante. Dès que quelqu’un a { $target ->
        [one] { $target } point
       *[other] { $target } points
    }, le meilleur score gagne. On ne descend jamais sous zéro.

    <i>Adaptation non officielle d’un jeu de société de Piotr Siłka, édité par Egmont Polska.</i>
