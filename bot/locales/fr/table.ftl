### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 jours
       *[other] { $hours } h
    }

## Buttons

button-join = Rejoindre
button-leave = Quitter
button-youngest = Plus jeune, c’est moi
button-add-computer = Ajouter un ordi
button-remove-computer = Retirer
button-start = Lancer
button-more-seats = ➕ Plus de places
button-pause = ⏸ Pause
button-resume = Reprendre
button-tell-me = 🔔 M’avertir
button-take-turn = Jouer mon tour
button-plan = Valider et choisir ma tuile
button-open-turn = Ouvrir le chat privé

## Lobby

lobby-live = 🍪 <b>Qui joue à Cookieflip ?</b> On joue en { $target } points !
lobby-target = Points pour gagner : { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Qui veut une partie longue ?</b> Vous avez 3 jours par tour.
       *[other] 🍪 <b>Qui veut une partie longue ?</b> Vous avez { $hours } heures par tour.
    }
lobby-relaxed = 🐢 Rythme tranquille : trois fois plus de temps pour réfléchir.
lobby-equal-turns = ⚖️ Tout le monde retourne autant de tuiles.
lobby-every-finder = 🤝 Qui trouve marque : +2, et +1 en bonus pour le meilleur temps.
lobby-seats = <b>Places prises : { $taken } sur { $seats }</b>
lobby-waiting = Appuyez sur <b>Rejoindre</b>.
lobby-ready = On y va ? Appuyez sur <b>Lancer</b>.
lobby-full = Complet ! Appuyez sur <b>Lancer</b>.
lobby-rematch = 🔁 Revanche ! J’appelle { $names }.
lobby-closes = ⏳ Fermeture : { $when }
lobby-alert = 🔔 Comme promis, je te préviens : un salon est ouvert dans <b>{ $group }</b> ({ game-label }).

## A round

last-lap = 🏁 Dernière ligne droite, pour égaliser les tours.
study = 👀 <b>Observez le plateau,</b> puis appuyez sur <b>C’est bon</b>. Début { $when }.
cover = 🙈 <b>Manche { $round } : yeux fermés !</b>
cover-flipper = { $name } choisit dans mon chat privé. Fin { $when }.
cover-flip-here = { $name }, touche une tuile ci-dessous. Ton choix reste secret. Fin { $when }.
flip = 🤫 <b>Retourne une tuile !</b> Touche-la. Fin { $when }.
flipped-by-you = ✅ Tuile retournée. Pour cette manche, tu regardes.
flipped-by-bot = ⌛ Temps écoulé : j’ai retourné une tuile pour toi. Pour cette manche, tu regardes.
tap-if-here = Après deux manches sans rien toucher, je ne t’attends plus.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Départ imprévu : j’ai choisi.
       *[timed_out] ⌛ Temps écoulé : j’ai choisi.
    }
i-flipped-for-the-removed = 🚪 Exclusion : j’ai choisi la tuile.
go-back =
    { $mode ->
        [live] Reviens dans <b>{ $group }</b>.
       *[long] La solution sera dans <b>{ $group }</b> quand tout le monde aura joué.
    }
race =
    ⚡ <b>Manche { $round } : quelle tuile ?</b>
    Juste +2, faux −1. Fin { $when }.
race-after-a-find = Une fois trouvée, il reste { $seconds } s.
nobody-pointed = Personne n’a pointé.
flipper-did =
    { $how ->
        [chosen] tuile retournée
        [timed_out] temps écoulé, j’ai retourné la tuile
        [flipper_gone] plus là, j’ai retourné la tuile
       *[unrecorded] tour de retourner
    }
just-joined = vient d’arriver
own-result = 🍪 <b>Ta manche { $round } :</b> { $moves }. Ça fait { $gain }, et tu en es à <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Ta manche { $round } :</b> tu as retourné la tuile. Tu restes à <b>{ $score }</b>.
        [timed_out] 🍪 <b>Ta manche { $round } :</b> le temps était écoulé, j’ai retourné une tuile pour toi. Tu restes à <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Ta manche { $round } :</b> tu n’étais plus là, j’ai retourné une tuile pour toi. Tu restes à <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Ta manche { $round } :</b> c’était à toi de retourner une tuile. Tu restes à <b>{ $score }</b>.
    }
reveal-next = 👀 Observez : { $name } retourne une tuile { $when }. Appuyez sur <b>C’est bon</b>.
reveal-deserted = 👀 Pas assez de monde pour une autre manche : la partie va attendre.

## Absences and pauses

warned =
    { $count ->
        [1] ⚠️ { $names }, tu es là ? Appuie sur <b>Me revoilà</b>.
       *[other] ⚠️ { $names }, vous êtes là ? Appuyez sur <b>Me revoilà</b>.
    }
went-away =
    { $count ->
        [one] 💤 { $names } n’est plus là, mais peut revenir.
       *[other] 💤 { $names } ne sont plus là, mais peuvent revenir.
    }
you-are-warned = ⚠️ <b>Toujours là ?</b> Tu as manqué une manche. Encore une, et la partie continue sans t’attendre. Appuie sur un bouton pour rester.
you-are-away = 💤 <b>Tu n’es plus là ?</b> Tu as manqué deux manches de suite, alors la partie ne t’attend plus. Tu gardes ta place et tes points : appuie sur <b>Me revoilà</b> pour continuer.
paused =
    ⏸ <b>Pause</b> demandée par { $name }.
    On continue { $when }, ou avant si cette personne appuie sur <b>{ button-resume }</b>.
deserted =
    💤 <b>Il manque du monde.</b> On attend : { $names }.
    { $count ->
        [1] Appuie sur <b>Me revoilà</b>, et on continue.
       *[other] Appuyez sur <b>Me revoilà</b>, et on continue.
    }
deserted-ends = Sinon, la partie se termine { $when }.
deserted-until = Sinon, la partie se termine : { $when }

## Practice, and the hints in its first round

hint-study = 💡 Un biscuit va changer en secret.
hint-race = 💡 Passer ne coûte rien.
hint-vote =
    { $to ->
        [group] 💡 Lequel a disparu ? Votez en secret.
       *[person] 💡 Lequel a disparu ? Vote en secret.
    }
hint-reveal = 💡 La tuile retournée reste ainsi.
practice-study = 👀 <b>Observe le plateau.</b> Prends ton temps, puis appuie sur <b>C’est bon</b>.
practice-flip = 🤫 <b>Retourne une tuile !</b> Touche-la, et l’ordi essaiera de la repérer.
practice-flipped = 🙈 <b>Manche { $round } :</b> tu as retourné ta tuile, maintenant tu regardes.
practice-watch-race = 👀 <b>Manche { $round } :</b> l’ordi cherche la tuile que tu as retournée…
practice-watch-vote = 🗳 Il essaie maintenant de deviner ce qu’il y avait en { $tile }…
practice-next = 👀 Observe encore le plateau : l’ordi va retourner une tuile. Appuie sur <b>C’est bon</b> quand tu veux.
practice-your-flip-next = 👀 À toi de retourner une tuile. Appuie sur <b>C’est bon</b> quand tu veux.

## Long games

long-heading = <b>Manche { $round }</b> · { $game }
long-awaiting-flip = { $name } doit retourner une tuile.
long-awaiting-visits = J’attends encore : { $names }.
has-flipped = { $name } a retourné une tuile.
long-all-played = Tout le monde a joué.
long-study = 👀 Observez bien le plateau.
reminder = ⏰ <b>Rappel :</b> il reste peu de temps.
flip-long = 🤫 <b>Retourne une tuile !</b> Touche celle de ton choix.
invite = 🍪 <b>À ton tour !</b> Ça prend une minute : observe l’ancien plateau, repère le changement contre la montre, puis vote.
look = 👀 <b>Voici le plateau avant le changement.</b> Appuie sur <b>C’est bon</b> quand tu l’as en tête, sinon on continue { $when }.
look-used-up = Ton temps avec l’ancien plateau est écoulé : on passe directement au plateau modifié.
visit-cover = 🙈 <b>Ferme les yeux…</b> Ton chrono démarre dès que le plateau modifié apparaît.
visit-race =
    ⚡ <b>Quelle tuile a changé ?</b> Vite !
    Juste +2, faux −1. Fin { $when }.
own-right = ✅ { $tile } trouvée en { $time }. +2 si personne ne va plus vite.
own-found = ✅ { $tile } trouvée en { $time }. +2, ou +3 pour le meilleur temps.
own-wrong = ❌ C’était { $tile }. Tu as pointé { $own } en { $time }.
vote-is-in = 🗳 Ton vote : <b>{ cookie }</b>. Tu peux encore le changer.
vote-is-in-briefly = 🗳 Ton vote : <b>{ cookie }</b>.
vote-has-shape = 🗳 Ton vote : <b>{ shape }, il manque la couleur</b>.
vote-has-colour = 🗳 Ton vote : <b>{ colour }, il manque la forme</b>.
reveal-to-come = Solution à venir dans le groupe.
result-next = { $name } va retourner une tuile, puis je te fais signe.
result-deserted = Pas assez de monde pour une autre manche : la partie attend.
plan-on-offer = 🤫 <b>La prochaine tuile est à toi.</b> Choisis-la dès maintenant.
plan = 🤫 <b>À toi de retourner la prochaine tuile.</b> Touche-la maintenant, et personne n’aura à t’attendre.
call-out = { $name }, c’est ton tour, mais je ne peux pas t’écrire en privé. Le bouton ouvre le chat.
call-out-flip = { $name }, c’est à toi de retourner une tuile, mais je ne peux pas t’écrire en privé. Touches-en une ci-dessous : personne d’autre ne verra laquelle. Pour jouer les autres manches, ouvre mon chat privé.

## The end

end-lobby-lapsed = 🍪 <b>Ce salon a fermé :</b> personne n’a appuyé sur Lancer à temps.
end-lobby-emptied = 🍪 <b>Ce salon a fermé :</b> tout le monde est parti.
end-nobody-came-back = 🏁 <b>Partie terminée :</b> personne n’est revenu, il ne reste pas assez de monde.
end-left-waiting = 🛑 <b>La partie a été arrêtée</b> après une journée à t’attendre.
end-after-removal = 🛑 <b>La partie a été arrêtée :</b> après une exclusion, il ne reste pas assez de monde.
end-bot-removed = 🏁 <b>Partie terminée :</b> on m’a fait quitter le chat.
end-could-not-post = 🏁 <b>Partie terminée :</b> je n’ai pas pu écrire dans le groupe. Le sujet est peut-être fermé, ou je n’ai plus le droit d’écrire.
you-won =
    🏆 <b>Tu gagnes avec { $score ->
        [one] { $score } point
       *[other] { $score } points
    } !</b>
you-were-removed = 🚪 On t’a fait quitter cette partie.
not-counted-for-you = Elle ne compte pas pour toi.
unrated =
    { $reason ->
        [computer] Non cotée : un ordi a joué.
        [family] Une partie en famille n’est pas cotée.
        [late] Non cotée : tu as rejoint en route.
        [words] Non cotée : tu as joué avec les plateaux en mots.
        [alone] Non cotée : aucun adversaire coté.
       *[same-line-up] Non cotée : déjà trois parties cotées entre vous aujourd’hui.
    }
achievements-many = 🏅 Que de nouveaux succès ! Découvre les tiens avec /me.

## Toasts

toast-joined-late = Tu es de la partie ! Tu joues dès la prochaine manche, avec 2 points.
toast-more-seats = Il y a maintenant huit places. Appuie sur Rejoindre pour en prendre une.
toast-too-many-alerts = Trop de monde ici attend déjà une alerte.
alert-set = 🔔 Je te préviendrai une fois, en privé, à l’ouverture du prochain salon du groupe.
toast-youngest = C’est toi qui retournes la première tuile.
toast-planned = Tu retourneras { $tile } à la prochaine manche.
toast-visit = Voici le plateau avant le changement.
refusal-already-seated = Tu as déjà une place.
refusal-table-full = La table est complète. La prochaine fois, /party a de la place pour tout le monde.
refusal-lobby-full = La table est complète. Appuie sur Plus de places pour l’agrandir.
refusal-join-first = Tu n’es pas encore dans cette partie. Appuie sur Rejoindre entre deux manches !
refusal-from-next-round = Tu joues dès la prochaine manche.
refusal-not-seated = Appuie d’abord sur Rejoindre.
refusal-needs-players = Il faut être deux. Attends quelqu’un, ou ajoute un ordi.
refusal-not-the-flipper = Ce n’est pas à toi de retourner une tuile.
refusal-flipper-sits-out = Tu as retourné la tuile : pour cette manche, tu regardes.
refusal-already-flipped = La tuile est déjà choisie.
refusal-flipped-for-you = Temps écoulé : j’ai retourné une tuile pour toi.
refusal-no-second-look = Tu as déjà vu le plateau modifié.
refusal-no-pausing = Pas besoin de pause : cette partie t’attend.
refusal-no-pauses-left = Cette partie a déjà eu ses deux pauses.
refusal-about-to-pause = Une pause est déjà prévue à la fin de cette manche.

## Pictures

picture-flip = Quelle tuile retourner ?
picture-plan = Choisis ta prochaine tuile
picture-watch = Au tour de l’ordi
picture-rounds =
    { $rounds ->
        [one] après { $rounds } manche
       *[other] après { $rounds } manches
    }

## The command menus

command-play = Lancer une partie en direct, d’environ cinq minutes
command-longgame = Lancer une partie sur plusieurs jours

## Guides

button-practise = M’entraîner

## Games

already-on-join = Une partie est déjà en cours ici. Il reste une place : appuie sur Rejoindre entre deux manches.

## /play in private

practice-choose =
    🍪 <b>Entraîne-toi contre l’ordi.</b> À quel niveau ?

    Pour jouer avec ta bande, ajoute-moi à un groupe et envoies-y /play.
practice-is-on = Tu as un entraînement en cours. Pour changer de niveau, arrête-le d’abord avec /stop.
button-level =
    { $level ->
        [easy] Facile
        [normal] Normal
       *[hard] Difficile
    }

## Commands

party-after-the-lobby = Un salon est ouvert ici. La fête pourra commencer une fois cette partie terminée ou arrêtée.
party-instead-of-a-full-table = Une partie est déjà en cours ici, et sa table est complète. Ensuite, /party aura de la place pour tout le monde.
party-instead = 🎉 Encore du monde ? Essayez /party.

## /top

button-mode =
    { $mode ->
        [live] Direct
       *[long] Longues
    }
provisional-rating = <i>? signale une cote provisoire, sur moins de cinq parties cotées.</i>
top-order = <i>Les personnes qui ont cinq parties cotées passent en premier.</i>
top-unrated = <i>– veut dire aucune partie cotée pour l’instant. Celles avec un ordi ne sont pas cotées.</i>

## The month's points, and its champion

points-rules =
    <i>Tu gagnes un point par personne battue, et { $first } de plus pour la première place. En solo contre des ordis, une victoire vaut { $alone }.
    Tes { $games } meilleures parties du mois comptent.
    La couronne va à qui a le plus de points et, à égalité, le plus de premières places, puis le moins de parties.</i>

## /me

figure-rating = Cote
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
me-no-figure = <i>– veut dire rien à mesurer pour l’instant.</i>
button-record = Parties et cotes

rules-first-only = Une tuile va à qui la touche d’abord.
rules-table =
    La personne qui retourne la tuile ne marque rien, puis c’est à la suivante. Dès que quelqu’un a { $target ->
        [one] { $target } point
       *[other] { $target } points
    }, le meilleur score gagne. On ne descend jamais sous zéro.
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] remporte
       *[other] se partagent
    } la couronne des parties { $mode ->
        [live] en direct
       *[long] longues
    } !
rules-long = On cherche en solo dans mon chat privé, et le temps le plus court passe en premier.
button-family = 🧸 En famille
button-lobby-equal-turns = ⚖️ Tours égaux
button-how = Comment jouer
button-details = Détails
button-my-result = 🏅 Mon résultat
lobby-family =
    { $mode ->
        [long] 🧸 <b>Partie longue en famille !</b> Avantage à la personne la plus jeune.
       *[live] 🧸 <b>Partie en famille !</b> Avantage à la personne la plus jeune.
    }
lobby-how = Quelqu’un retourne un biscuit en secret. Les autres font la course pour le repérer, puis votent pour celui d’avant.
target-family = Le meilleur score après la manche { $rounds } gagne.
lobby-house-rules = 🏠 Règles : { $rules }
house-rule =
    { $rule ->
        [small] petit plateau
        [large] grand plateau
        [relaxed] rythme tranquille
        [equal_turns] tours égaux
       *[every_finder] qui trouve marque
    }
lobby-two = 💡 À deux, ajoutez un ordi ou choisissez Tours égaux.
toast-family = Petit plateau, rien ne presse, et points doublés pour qui est à la traîne.
cover-wait = { $name } retourne une tuile.
doubled = ✨ Points doublés : { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>Quelle remontée !</b> { $name } avait { $points } points de retard.
        [photo_finish] 📸 <b>Photo-finish !</b> { $name } arrive { $time } avant { $rival }.
        [new_leader] 👑 <b>{ $name } prend la tête !</b>
        [fooled_all] 🎭 <b>{ $name } piège tout le monde !</b>
        [all_found] 👏 <b>Tout le monde a trouvé !</b>
        [perfect] ✨ <b>{ $name } trouve tuile, forme et couleur !</b>
        [found] ⚡ <b>{ $name } l’a repérée !</b>
       *[not_found] 🙈 <b>Personne n’a trouvé.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] Manche { $round } · Remontée !
        [photo_finish] Manche { $round } · Photo-finish !
        [new_leader] Manche { $round } · En tête !
        [fooled_all] Manche { $round } · Tous piégés !
        [all_found] Manche { $round } · Tous ont trouvé !
        [perfect] Manche { $round } · Parfait !
        [found] Manche { $round } · Repérée !
       *[not_found] Manche { $round }
    }
details-under = Sous { $tile } : { cookie }
own-found-family = ✅ Tu as trouvé { $tile } en { $time } !
award =
    { $award ->
        [quickest] Meilleur temps
        [trickiest] Meilleur piège
        [memory] Meilleure mémoire
        [perfect] Manche parfaite
        [finder] Œil de lynx
        [so_close] À un cheveu
        [colours] As des couleurs
        [shapes] As des formes
        [bold] Belle audace
       *[company] Bonne compagnie
    }
award-line = ⭐ { $name } : <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ Tu as trouvé le plus vite.
        [trickiest] ⭐ Tes tuiles ont le plus piégé les autres.
        [memory] ⭐ Tu as retenu le plus de formes et de couleurs.
        [perfect] ⭐ Tu as trouvé tuile, forme et couleur.
        [finder] ⭐ Tu as repéré une tuile retournée.
        [so_close] ⭐ Tu avais la tuile, mais on a fait plus vite.
        [colours] ⭐ Tu as trouvé une couleur.
        [shapes] ⭐ Tu as trouvé une forme.
        [bold] ⭐ Tu as osé pointer.
       *[company] ⭐ Merci d’avoir joué avec nous.
    }
end-achievements = 🏅 Nouveaux succès dans <b>Mon résultat</b>.
own-rating = Ta cote : { $rating } ({ $change }).
own-rating-is-new = Elle se stabilise en cinq parties.
own-points = 👑 Points pour ce mois : { $points }.
own-achievements = 🏅 Nouveau : { $titles }
rules-family = C’est une partie en famille. La personne la plus jeune part avec 4 points, les autres avec 2. Qui trouve la tuile marque. Qui commence une manche à 5 points ou plus de la tête y gagne le double. Après huit manches, quand tout le monde a retourné autant de tuiles, le meilleur score gagne.
practice-rival = 🤖 Ton adversaire : { $name }.
vote-at-a-table = 🗳 <b>Qu’y avait-il en { $tile } avant ?</b> Votez : forme et couleur. Fin { $when }.
button-vote-in-private = Voter en privé
flip-then-go-back = Reviens ensuite dans <b>{ $group }</b>. Tu ne joues pas cette manche.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
