### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = Grimpe à l’échelle, avec trois vies
ladder-title = Échelle
ladder-label = échelle { $tag }
button-ladder = 🪜 Grimper à l’échelle
button-climb = 🪜 Grimper
button-climb-again = 🪜 Regrimper
ladder-about =
    🪜 <b>L’échelle</b>
    { $to ->
        [group] Repérez le biscuit retourné pour monter d’un niveau. Le plateau grandit et le temps pour l’observer diminue. Chaque erreur coûte une des trois vies.
       *[person] Repère le biscuit retourné pour monter d’un niveau. Le plateau grandit et le temps pour l’observer diminue. Chaque erreur coûte une des trois vies.
    }
ladder-in-a-group = On grimpe dans mon chat privé, et /top montre qui va le plus haut ici.
rules-ladder = Sur l’échelle, il n’y a pas de points. Trouve la tuile pour monter d’un niveau, sinon tu perds une de tes trois vies et tu le recommences. Trouve la forme et la couleur trois fois de suite pour regagner une vie.
ladder-status = 🪜 <b>Niveau { $level }</b> { $hearts }
ladder-study = 👀 Retiens les biscuits. Appuie sur <b>C’est bon</b>, sinon j’en retourne un { $when }.
ladder-cover = 🙈 Ferme les yeux ! Je retourne un biscuit.
ladder-race =
    ⚡ <b>Quelle tuile a changé ?</b>
    Une erreur coûte une vie. Tu as { $seconds } s.
ladder-found = ✅ Oui, c’était { $tile } !
ladder-missed = 💔 C’était { $tile }.
ladder-vote = 🗳 <b>Quel biscuit était en { $tile } avant ?</b> Choisis forme et couleur.
ladder-passed = ✅ <b>Niveau { $level } réussi !</b>
ladder-failed = 💔 <b>Cette erreur au niveau { $level } coûte une vie.</b>
ladder-named =
    { $count ->
        [0] 🍪 Trouve forme et couleur trois fois de suite pour regagner une vie perdue.
       *[other] 🍪 Biscuit trouvé : { $count } sur 3 de suite.
    }
ladder-life-back = ❤️ Trois biscuits trouvés de suite : tu regagnes une vie !
ladder-look = Tu auras { $seconds } s pour observer.
ladder-next = Appuie sur <b>C’est bon</b> quand tu veux.
ladder-paused = ⏸ L’échelle t’attend. Appuie sur <b>Me revoilà</b> pour un nouveau plateau.
picture-level = Niveau { $level }
ladder-reached = 🪜 <b>Tu as atteint le niveau { $level } !</b>
ladder-new-best = 🏆 C’est ton nouveau record.
ladder-best = 🏆 Ton record est le niveau { $level }.
ladder-lapsed = ⌛ Ton ascension s’est terminée après un jour sans jouer.
ladder-unplayed = 🛑 Cette ascension s’est terminée avant la fin de sa première manche, elle ne compte donc pas.
ladder-share = 🪜 J’ai atteint le niveau { $level } sur l’échelle de Cookieflip. Tu grimpes plus haut ?
picture-new-best = Nouveau record !
figure-level = Niveau
figure-best-level = Record
figure-climbs = Ascensions
ladder-board = Échelle · records
ladder-line = { $label } { $name } : niveau <b>{ $level }</b>
ladder-board-empty = Personne ici n’a encore grimpé. Envoie /ladder pour ouvrir le bal !
achievement-head-for-heights = Sans vertige
achievement-head-for-heights-how = atteins le niveau 10 de l’échelle.
achievement-top-shelf = Étagère du haut
achievement-top-shelf-how = atteins le niveau 15 de l’échelle.
achievement-second-helping = Du rab
achievement-second-helping-how = regagne une vie sur l’échelle.
