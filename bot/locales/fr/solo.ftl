### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = En solo
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
solo-cover =
    🙈 <b>Manche { $round } sur { $rounds } : ferme les yeux !</b>
    Ton chrono démarre dès que le plateau modifié apparaît.
solo-race =
    ⚡ <b>Manche { $round } : quelle tuile ?</b>
    Juste +2, faux −1. Tu as { $seconds } s.
solo-found = ✅ Tu as trouvé { $tile } en { $time }.
solo-wrong = ❌ C’était { $tile }. Tu as pointé { $own }.
solo-vote-ends = Fin { $when }.
solo-round =
    Tes réponses : { $moves }
    Cette manche : { $gain }. Ton score : <b>{ $score }</b>.
solo-next-round = 👀 Observe le plateau tel qu’il est. Appuie sur <b>C’est bon</b>, sinon je retourne une tuile { $when }.
solo-last-round = 🏁 C’était la dernière manche ! Appuie sur <b>C’est bon</b> pour voir ton résultat.
button-share = Partager
refusal-round-goes-on = Pas de pause en pleine manche. La partie peut attendre entre deux manches.
picture-tile = Tuile
picture-shape = Forme
picture-colour = Couleur
