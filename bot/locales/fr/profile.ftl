### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Un jeu de mémoire pour toi et ta bande.

    Observe les biscuits, puis ferme les yeux. Quelqu’un en retourne un en secret. Les autres font la course pour le repérer, puis votent pour celui qui était là avant.

    Ajoute-moi à un groupe et envoie /play pour une partie rapide, ou /longgame pour une partie sur plusieurs jours. Ou appuie sur Démarrer pour t’entraîner ici.
about-short = Un jeu de mémoire en groupe : repère le biscuit retourné, puis retrouve celui qui était là avant. 🍪
