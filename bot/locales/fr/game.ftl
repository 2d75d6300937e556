### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### Players are "tu". No adjective or participle agrees with a player or with the bot, and no
### name follows "de" or "que", which would have to elide. The space before a colon, a question
### mark or an exclamation mark is a no-break space.
###
### Glossary
###   tile: tuile
###   cookie: biscuit
###   board: plateau
###   flip: retourner
###   flipper: qui retourne
###   point at: pointer
###   race: course
###   vote: vote, voter
###   round: manche
###   reveal: solution
###   lobby: salon
###   seat: place
###   live game: partie en direct
###   long game: partie longue
###   practice: entraînement
###   away: en veille
###   pass: passer
###   points: points
###   leaderboard: classement
###   rating: cote
###   party: fête
###   daily puzzle: défi du jour
###   streak: série
###   game night: soirée jeux
###   champion: numéro un

## Words

brand = Cookieflip
language-name = Français
shape =
    { $shape ->
        [heart] cœur
        [star] étoile
        [circle] rond
       *[square] carré
    }
colour =
    { $colour ->
        [blue] bleu
        [red] rouge
        [yellow] jaune
       *[green] vert
    }
    .feminine =
        { $colour ->
            [blue] bleue
            [red] rouge
            [yellow] jaune
           *[green] verte
        }
cookie =
    { $shape ->
        [heart] { shape } { colour }
        [star] { shape } { colour.feminine }
        [circle] { shape } { colour }
       *[square] { shape } { colour }
    }
computer-name =
    { $level ->
        [easy] Ordi (facile)
        [normal] Ordi (normal)
       *[hard] Ordi (difficile)
    }
player-number = Pion { $number }
presence =
    { $presence ->
        [away] en veille
        [removed] exclusion
        [dropped] hors jeu
       *[left] abandon
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
split-second = un instant
in-seconds = dans { $seconds } s
in-minutes = dans { $minutes } min
duration =
    { $hours ->
        [72] 3 jours
       *[other] { $hours } h
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Limite : { $when }
game-label =
    { $mode ->
        [live] partie en direct { $tag }
        [party] fête { $tag }
        [daily] défi du jour { $tag }
       *[long] partie longue { $tag }
    }
practice-title = Entraînement
untitled-group = ton groupe

## Buttons

button-join = Rejoindre
button-leave = Quitter
button-youngest = Plus jeune, c’est moi
button-add-computer = Ajouter un ordi
button-change-level = { $computer } ↻
button-remove-computer = Retirer
button-start = Lancer
button-more-seats = ➕ Plus de places
button-im-back = Me revoilà
button-pause = ⏸ Pause
button-resume = Reprendre
button-tell-me = 🔔 M’avertir
button-tell-me-next = 🔔 M’avertir à la prochaine
button-ready = C’est bon
button-pass = Passer
button-take-turn = Jouer mon tour
button-open-turn = Ouvrir le chat privé
button-back = Retour : { $group }
button-play-again = Rejouer
button-shape =
    { $shape ->
        [heart] ♡ Cœur
        [star] ☆ Étoile
        [circle] ○ Rond
       *[square] □ Carré
    }
button-colour =
    { $colour ->
        [blue] 🔵 Bleu
        [red] 🔴 Rouge
        [yellow] 🟡 Jaune
       *[green] 🟢 Vert
    }

## Lobby

lobby-live =
    🍪 <b>Qui veut jouer à Cookieflip ?</b>
    Quelqu’un retourne un biscuit en secret. Les autres font la course pour le repérer, puis votent pour celui qui était là avant. Environ cinq minutes, en { $target ->
        [one] { $target } point
       *[other] { $target } points
    }.
lobby-long =
    🍪 <b>Qui veut faire une partie longue de Cookieflip ?</b>
    Quelqu’un retourne un biscuit en secret. Les autres passent une minute dans mon chat privé, quand ça leur va, pour le repérer contre la montre. Vous avez { $wait } par tour, et on joue en { $target ->
        [one] { $target } point
       *[other] { $target } points
    }.
lobby-relaxed = 🐢 Rythme tranquille : trois fois plus de temps pour réfléchir.
lobby-equal-turns = ⚖️ Tout le monde retourne autant de fois.
lobby-every-finder = 🤝 Qui trouve marque : +2, et +1 en bonus pour le meilleur temps.
lobby-seats = <b>Places prises : { $taken } sur { $seats }</b>
flips-first = commence
lobby-waiting = Appuie sur <b>Rejoindre</b> pour prendre place. Ça ouvre aussi mon chat privé, où tu retournes les tuiles.
lobby-ready = Il reste de la place. Quand tout le monde est là, quelqu’un à table appuie sur <b>Lancer</b>.
lobby-full = C’est complet. Quelqu’un à table n’a plus qu’à appuyer sur <b>Lancer</b>.
lobby-could-grow = C’est complet. Quelqu’un à table appuie sur <b>Lancer</b>, ou sur <b>➕ Plus de places</b> pour jouer jusqu’à huit.
lobby-rematch = 🔁 Revanche ! J’appelle { $names }.
lobby-closes = ⏳ Fermeture du salon : { $when }
lobby-alert = 🔔 Comme promis, je te préviens : un salon est ouvert dans <b>{ $group }</b> ({ $game }).

## A round

scores-heading = <b>Points</b> (objectif { $target })
last-lap = 🏁 <b>La barre des { $target } est atteinte.</b> On continue jusqu’à ce que tout le monde ait retourné autant de fois.
score = { $name } : <b>{ $score }</b>
placeholder-board = 🍪 Je mets la table…
placeholder-reveal = 🍪 Fin de la manche { $round }. Voici la solution…
study =
    👀 <b>Observe le plateau.</b> Retiens où est chaque biscuit : { $name } va en retourner un en secret.
    Appuie sur <b>C’est bon</b> quand tu veux, sinon on commence { $when }.
cover =
    🙈 <b>Manche { $round } : on ferme les yeux !</b>
    { $name } retourne une tuile. Reste là : le plateau modifié arrive.
cover-flipper = { $name }, choisis-la dans mon chat privé. Le temps expire { $when }.
cover-flip-here = { $name }, je ne peux pas t’écrire en privé, alors touche une tuile ci-dessous. Personne d’autre ne verra laquelle. Le temps expire { $when }.
flip = 🤫 <b>À toi de retourner !</b> Touche une tuile, si possible une que les autres auront oubliée. Le temps expire { $when }.
flipped-by-you = ✅ Tuile retournée. Pour cette manche, tu regardes.
flipped-by-bot = ⌛ Temps écoulé : j’ai retourné une tuile pour toi. Pour cette manche, tu regardes.
tap-if-here = Après deux manches sans rien toucher, je ne t’attends plus.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Départ imprévu : j’ai retourné une tuile.
       *[timed_out] ⌛ Temps écoulé : j’ai retourné une tuile.
    }
go-back =
    { $mode ->
        [live] Reviens dans <b>{ $group }</b> pour voir la suite.
       *[long] La solution sera dans <b>{ $group }</b> quand tout le monde aura joué.
    }
race =
    ⚡ <b>Manche { $round } : où ça a changé ?</b>
    Juste +2, faux −1. Fin { $when }.
it-was = 🎯 <b>C’était { $tile }.</b>
claim = { $mark } { $name } : { $tile } ({ $time }) { $points }
nobody-pointed = Personne n’a pointé.
vote = 🗳 <b>Quel biscuit était en { $tile } avant ?</b> Choisis forme et couleur : +1 chacune.
vote-live = Vote secret. Fin { $when }.
# No article, as it could not agree with a cookie that arrives as text.
reveal = 🍪 <b>Manche { $round }. Sous { $tile } : { $cookie }.</b>
flipper-did =
    { $how ->
        [chosen] tuile retournée
        [timed_out] temps écoulé, j’ai retourné la tuile
        [flipper_gone] plus là, j’ai retourné la tuile
       *[unrecorded] tour de retourner
    }
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } meilleur temps
raced-second =
    { $result ->
        [beaten] { $tile }, mais { $time } trop tard
       *[spared] sans perte : { $tile } était prise { $time } plus tôt
    }
raced-no-tile =
    { $result ->
        [passed] passe
        [silent] pas de réponse
        [away] en veille
        [beaten] tuile déjà prise
       *[unrecorded] aucune tuile
    }
half-shape = forme
half-colour = couleur
just-joined = vient d’arriver
own-result = 🍪 <b>Ta manche { $round } :</b> { $did }. Ça fait { $gain }, et tu en es à <b>{ $score }</b>.
dropped =
    { $count ->
        [one] 💤 { $names } a manqué deux manches de suite et quitte la partie.
       *[other] 💤 { $names } ont manqué deux manches de suite et quittent la partie.
    }
reveal-next = 👀 Observe encore le plateau : { $name } va retourner une tuile. Appuie sur <b>C’est bon</b>, sinon on continue { $when }.
reveal-deserted = 👀 Pas assez de monde pour une autre manche : la partie va attendre.
reveal-last = 🏁 C’était la dernière manche !

## Absences and pauses

warned = ⚠️ Manche { $round } sans jouer : { $names }. Encore une, et je n’attends plus.
went-away =
    { $count ->
        [one] 💤 { $names } est en veille, mais garde sa place et ses points. N’importe quel bouton suffit pour revenir.
       *[other] 💤 { $names } sont en veille, mais gardent leurs places et leurs points. N’importe quel bouton suffit pour revenir.
    }
you-are-warned = ⚠️ <b>Toujours là ?</b> Tu as manqué une manche. Encore une, et la partie continue sans t’attendre. N’importe quel bouton suffit.
you-are-away = 💤 <b>Tu es en veille.</b> Tu as manqué deux manches de suite, alors la partie ne t’attend plus. Tu gardes ta place et tes points : appuie sur <b>Me revoilà</b> pour continuer.
paused =
    ⏸ <b>Pause</b> demandée par { $name }.
    Quelqu’un à table appuie sur <b>Reprendre</b>, sinon on continue { $when }. Vous pourrez revoir le plateau.
deserted =
    💤 <b>Il manque du monde.</b> En veille : { $names }.
    Appuie sur <b>Me revoilà</b>, et on continue.
deserted-ends = Sinon, la partie se termine { $when }.
deserted-until = Sinon, la partie se termine : { $when }
out-of-date = Ce message n’est plus à jour, et trop ancien pour que je le supprime. Les points à ce moment-là :

## Practice, and the hints in its first round

hint-study = 💡 Personne ne retient les seize. Apprends une ou deux lignes, et cherche les paires.
hint-cover = 💡 Quand j’enlèverai la nappe, un seul biscuit aura changé.
hint-race = 💡 Un doute ? Passer ne coûte rien.
hint-vote = 💡 Vote pour celui qui a disparu.
hint-reveal = 💡 La tuile retournée reste ainsi. Qui retourne ne marque rien : à ton tour, choisis-en une difficile.
practice-study = 👀 <b>Observe le plateau.</b> Retiens où est chaque biscuit : l’ordi va en retourner un en secret. Prends ton temps, puis appuie sur <b>C’est bon</b>.
practice-flip = 🤫 <b>À toi de retourner !</b> Touche une tuile, et l’ordi essaiera de la repérer.
practice-flipped = 🙈 <b>Manche { $round } :</b> tu as retourné ta tuile, maintenant tu regardes.
practice-watch-race = 👀 <b>Manche { $round } :</b> l’ordi cherche la tuile que tu as retournée…
practice-vote = Prends ton temps.
practice-watch-vote = 🗳 Il essaie maintenant de deviner ce qu’il y avait en { $tile }…
practice-next = 👀 Observe encore le plateau : l’ordi va retourner une tuile. Appuie sur <b>C’est bon</b> quand tu veux.
practice-your-flip-next = 👀 Ça va être à toi de retourner. Appuie sur <b>C’est bon</b> quand tu veux.

## Long games

long-heading = <b>Manche { $round }</b> · { $game }
long-awaiting-flip = { $name } doit retourner une tuile dans mon chat privé.
long-awaiting-visits = Dans mon chat privé, j’attends encore : { $names }.
has-flipped = { $name } a retourné une tuile.
long-all-played = Tout le monde a joué.
long-study = Tu peux observer ce plateau tant que personne n’a commencé son tour.
long-covered = Le plateau reste couvert jusqu’à la solution.
private-heading = <b>{ $group }</b> · { $game } · manche { $round }
reminder = ⏰ <b>Rappel :</b> il reste peu de temps.
flip-long = 🤫 <b>À toi de retourner !</b> Touche la tuile de ton choix.
invite = 🍪 <b>À ton tour !</b> Ça prend une minute : observe l’ancien plateau, repère le changement contre la montre, puis vote.
look = 👀 <b>Voici le plateau avant le changement.</b> Appuie sur <b>C’est bon</b> quand tu l’as en tête, sinon on continue { $when }.
look-used-up = Ton temps avec l’ancien plateau est écoulé : on passe directement au plateau modifié.
visit-cover = 🙈 <b>Ferme les yeux…</b> Ton chrono démarre dès que le plateau modifié apparaît.
visit-race =
    ⚡ <b>Quelle tuile a changé ?</b> Vite !
    Juste +2, faux −1. Fin { $when }.
own-right = ✅ Tu as trouvé { $tile } en { $time }. Ça vaut +2, sauf si quelqu’un va plus vite.
own-found = ✅ Tu as trouvé { $tile } en { $time }. Ça vaut +2, et +1 en bonus si personne ne va plus vite.
own-wrong = ❌ C’était { $tile }. Tu as pointé { $own } en { $time }.
own-no-tile =
    { $result ->
        [passed] 🎯 C’était { $tile }. Tu as passé, tu ne perds rien.
       *[silent] 🎯 C’était { $tile }. Tu n’as pas pointé, tu ne perds rien.
    }
vote-is-in = 🗳 Ton vote est noté : <b>{ $vote }</b>. Tu peux le changer jusqu’à la fin de la manche.
vote-half-in = 🗳 Ton vote pour l’instant : <b>{ $vote }</b>.
reveal-to-come = Ton résultat s’affichera ici.
result-next = { $name } va retourner une tuile, puis je te fais signe.
result-deserted = Pas assez de monde pour une autre manche : la partie attend.
plan = 🤫 <b>Ensuite, c’est à toi de retourner.</b> Touche ta tuile dès maintenant, et personne n’aura à t’attendre.
call-out = { $name }, c’est ton tour, mais je ne peux pas t’écrire en privé. Le bouton ouvre le chat.
call-out-flip = { $name }, c’est à toi de retourner, mais je ne peux pas t’écrire en privé. Touche une tuile ci-dessous : personne d’autre ne verra laquelle. Pour jouer les autres manches, ouvre mon chat privé.
group-is-shut = ⚠️ Je ne peux pas écrire dans <b>{ $group }</b>, alors ta partie longue y est bloquée. Demande aux admins de m’autoriser à envoyer des messages et des photos, ou de rouvrir le sujet. Sinon, la partie se termine : { $when }

## The end

end-won =
    🏆 <b>{ $names } { $count ->
        [one] gagne
       *[other] se partagent la victoire
    } avec { $score ->
        [one] { $score } point
       *[other] { $score } points
    } !</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Partie terminée :</b> il ne reste pas assez de monde.
        [stopped] 🛑 <b>La partie a été arrêtée.</b>
        [lobby_closed] 🍪 <b>Ce salon a fermé</b> sans partie.
       *[chat_unreachable] 🏁 <b>Partie terminée :</b> je n’ai pas pu envoyer le plateau ici.
    }
end-lobby-lapsed = 🍪 <b>Ce salon a fermé :</b> personne n’a appuyé sur Lancer à temps.
end-lobby-emptied = 🍪 <b>Ce salon a fermé :</b> tout le monde est parti.
end-nobody-came-back = 🏁 <b>Partie terminée :</b> personne n’est revenu, il ne reste pas assez de monde.
end-left-waiting = 🛑 <b>La partie a été arrêtée</b> après une journée à t’attendre. Elle ne compte pas.
end-after-removal = 🛑 <b>La partie a été arrêtée :</b> après une exclusion, il ne reste pas assez de monde. Elle ne compte pas.
end-bot-removed = 🏁 <b>Partie terminée :</b> on m’a fait quitter le chat.
end-could-not-post = 🏁 <b>Partie terminée :</b> je n’ai pas pu écrire dans le groupe. Le sujet est peut-être fermé, ou je n’ai plus le droit d’écrire. Elle ne compte pas.
you-won =
    🏆 <b>Tu gagnes avec { $score ->
        [one] { $score } point
       *[other] { $score } points
    } !</b>
you-were-removed = 🚪 On t’a fait quitter cette partie. Elle ne compte pas pour toi.
joined-late = a rejoint en route : cote inchangée
rating = cote { $rating }
unrated =
    { $reason ->
        [computer] <i>Sans effet sur la cote : un ordi a joué.</i>
       *[same-line-up] <i>Sans effet sur la cote : cette tablée a déjà joué ses trois parties cotées du jour.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b> : { $names }
achievements-many = 🏅 Que de nouveaux succès ! Découvre les tiens avec /me.

## Toasts

toast-joined = Tu es de la partie !
toast-joined-late = Tu es de la partie ! Tu joues dès la prochaine manche, avec 2 points.
toast-more-seats = Il y a maintenant huit places. Appuie sur Rejoindre pour en prendre une.
toast-back = Ça fait plaisir de te voir ! Tu es dans la partie.
toast-paused = En pause.
toast-will-pause = Je ferai la pause à la fin de cette manche.
toast-resumed = C’est reparti !
toast-too-many-alerts = Trop de monde ici attend déjà une alerte.
alert-set = 🔔 Je te préviendrai une fois, en privé, à l’ouverture du prochain salon du groupe.
toast-left = Tu as quitté la table.
toast-youngest = C’est toi qui retournes la première tuile.
toast-started = C’est parti !
toast-new-game = Une nouvelle table est mise, et tu y as ta place.
toast-done = C’est fait.
toast-ready = C’est bon !
toast-ready-waiting = C’est bon ! On attend { $names }.
toast-flipped = Tu as retourné { $tile }.
toast-planned = Tu retourneras { $tile } à la prochaine manche.
toast-visit = Voici le plateau avant le changement.
toast-passed = Tu passes. Tu ne perds rien.
toast-pointed = { $tile } est à toi, en { $time }.
toast-pointed-at = Tu as pointé { $tile } en { $time }.
toast-beaten = { $name } a pris { $tile }, { $time } avant toi. Tu ne perds rien.
toast-voted = Ton vote : { $vote }.
voted-shape = { $shape }, il manque la couleur
voted-colour = { $colour }, il manque la forme
toast-unknown-button = Ce bouton ne marche plus.
toast-slow-down = Pas si vite ! Réessaie dans un instant.
toast-failed = J’ai eu un souci, et cet appui n’a pas compté.
refusal-game-over = Cette partie est terminée.
refusal-too-late = La partie a avancé depuis ce bouton. Tu ne perds rien.
refusal-already-started = La partie a déjà commencé.
refusal-already-seated = Tu as déjà une place.
refusal-table-full = La table est complète. La prochaine fois, /party a de la place pour tout le monde.
refusal-lobby-full = La table est complète. Appuie sur Plus de places pour l’agrandir.
refusal-no-rejoining = Après un départ ou une exclusion, on ne peut pas revenir dans la partie. À la prochaine !
refusal-join-first = Tu n’es pas encore dans cette partie. Appuie sur Rejoindre entre deux manches !
refusal-from-next-round = Tu joues dès la prochaine manche.
refusal-not-started = La partie n’a pas encore commencé.
refusal-not-seated = Appuie d’abord sur Rejoindre.
refusal-not-playing = Tu n’es pas dans cette partie. Rejoins la prochaine !
refusal-needs-players = Il faut être deux. Attends quelqu’un, ou ajoute un ordi.
refusal-not-the-flipper = Ce n’est pas à toi de retourner.
refusal-flipper-sits-out = Tu as retourné la tuile : pour cette manche, tu regardes.
refusal-already-flipped = La tuile est déjà choisie.
refusal-flipped-for-you = Temps écoulé : j’ai retourné une tuile pour toi.
refusal-already-pointed = Tu as déjà pointé.
refusal-race-closed = La course est finie. Tu ne perds rien.
refusal-vote-closed = Le vote est clos.
refusal-no-second-look = Tu as déjà vu le plateau modifié.
refusal-no-pausing = Pas besoin de pause : cette partie t’attend.
refusal-no-pauses-left = Cette partie a déjà eu ses deux pauses.
refusal-already-paused = La partie est déjà en attente.
refusal-about-to-pause = Une pause est déjà prévue à la fin de cette manche.
refusal-not-paused = La partie n’est pas en pause.
refusal-not-yourself = Tu ne peux pas t’exclure. Pour partir, envoie /leave.
refusal-already-gone = Cette personne n’est plus dans la partie.
refusal-joined-too-late = Tu as rejoint la partie en route : c’est aux autres ou aux admins de décider.
refusal-needs-an-admin = Avec si peu de monde, il faut être admin pour exclure quelqu’un.

## Pictures

picture-welcome = Repère la tuile. Retrouve le biscuit.
picture-study = Observe le plateau
picture-flip = Quelle tuile retourner ?
picture-plan = Choisis ta prochaine tuile
picture-race = Quelle tuile a changé ?
picture-vote = Qu’y avait-il en { $tile } avant ?
picture-eyes = Yeux fermés !
picture-eyes-text = On retourne un biscuit…
picture-covered = C’est caché !
picture-covered-text = Les biscuits sont sous la nappe
picture-paused = Pause
picture-deserted = Il manque du monde
picture-watch = Au tour de l’ordi
picture-flipper-did =
    { $how ->
        [chosen] retourne
        [timed_out] trop tard : je retourne
        [flipper_gone] départ : je retourne
       *[unrecorded] regarde
    }
picture-no-tile =
    { $result ->
        [beaten] retard
        [spared] ouf !
        [passed] passe
        [silent] rien pointé
        [away] en veille
       *[unrecorded] aucune
    }
picture-reveal = Manche { $round }
picture-under = Sous { $tile }
picture-winner =
    { $count ->
        [one] { $name } gagne !
       *[other] Ex æquo !
    }
picture-rounds =
    { $rounds ->
        [one] après { $rounds } manche
       *[other] après { $rounds } manches
    }
picture-rules = Une manche en bref
picture-step-study = Observe
picture-step-study-text = Retiens où est chaque biscuit.
picture-step-flip = Yeux fermés
picture-step-flip-text = Quelqu’un retourne une tuile en secret.
picture-step-point = Pointe
picture-step-point-text = Fonce sur la tuile changée. Juste +2, faux −1.
picture-step-vote = Vote
picture-step-vote-text = Qu’y avait-il avant ? Forme +1, couleur +1.
