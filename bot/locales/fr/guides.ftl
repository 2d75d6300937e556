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

command-start = Choisir un jeu
command-rules = Comment jouer
command-help = Ce que je sais faire

## Guides

greeting =
    🍪 <b>Salut ! Moi, c’est Cookieflip,</b> un jeu de mémoire où il faut repérer le biscuit retourné.
    Choisissez un jeu. Je n’ai pas besoin d’être admin.
help-group = Si je rate une commande, ajoutes-y mon nom : /play@{ $bot }
help-private = 🍪 Joue ici en solo, ou ajoute-moi à un groupe.
rules-heading = 🍪 <b>Comment jouer</b>
rules-credit = <i>Adaptation non officielle d’un jeu de société de Piotr Siłka, édité par Egmont Polska.</i>
picture-step-bot-flips = Je retourne une tuile en secret.
rules-step = <b>{ $number }. { $title } :</b> { $text }
button-command =
    { $command ->
        [play] 🍪 Partie de 2 à 8
        [party] 🎉 Fête pour tout le monde
        [daily] 🧩 Défi du jour
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = Chaque tuile a un biscuit sur chaque face.
