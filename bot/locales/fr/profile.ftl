### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Un jeu de mémoire pour toi et ta bande.

    Observe les biscuits, puis ferme les yeux. L’un d’eux est retourné en secret. Repère-le au plus vite, puis vote pour celui qui était là avant.

    Appuie sur Démarrer pour jouer au défi du jour, lancer un duel ou grimper à l’échelle. Ou ajoute-moi à un groupe pour jouer à plusieurs.
about-short = Un jeu de mémoire en groupe : repère le biscuit retourné, puis retrouve celui qui était là avant. 🍪
