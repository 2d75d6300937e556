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

lobby-live =
    🍪 <b>Qui veut jouer à Cookieflip ?</b>
    Quelqu’un retourne un biscuit en secret. Les autres font la course pour le repérer, puis votent pour celui qui était là avant.
lobby-target = Points pour gagner : { $target }.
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
lobby-waiting = Appuie sur <b>Rejoindre</b> pour prendre place. Ça ouvre aussi mon chat privé, où tu retournes les tuiles.
lobby-ready = Il reste de la place. Quand tout le monde est là, quelqu’un à table appuie sur <b>Lancer</b>.
lobby-full = C’est complet. Quelqu’un à table n’a plus qu’à appuyer sur <b>Lancer</b>.
lobby-rematch = 🔁 Revanche ! J’appelle { $names }.
lobby-closes = ⏳ Fermeture du salon : { $when }
lobby-alert = 🔔 Comme promis, je te préviens : un salon est ouvert dans <b>{ $group }</b> ({ $game }).

## A round

last-lap = 🏁 <b>La barre des { $target } est atteinte.</b> On continue jusqu’à ce que tout le monde ait retourné autant de fois.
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
i-flipped-for-the-removed = 🚪 Après une exclusion, c’est moi qui ai retourné.
go-back =
    { $mode ->
        [live] Reviens dans <b>{ $group }</b> pour voir la suite.
       *[long] La solution sera dans <b>{ $group }</b> quand tout le monde aura joué.
    }
race =
    ⚡ <b>Manche { $round } : où ça a changé ?</b>
    Juste +2, faux −1. Fin { $when }.
race-after-a-find = Tuile trouvée : fin { in-seconds }.
nobody-pointed = Personne n’a pointé.
flipper-did =
    { $how ->
        [chosen] tuile retournée
        [timed_out] temps écoulé, j’ai retourné la tuile
        [flipper_gone] plus là, j’ai retourné la tuile
       *[unrecorded] tour de retourner
    }
just-joined = vient d’arriver
own-result = 🍪 <b>Ta manche { $round } :</b> { $did }. Ça fait { $gain }, et tu en es à <b>{ $score }</b>.
reveal-next = 👀 Observe encore le plateau : { $name } va retourner une tuile. Appuie sur <b>C’est bon</b>, sinon on continue { $when }.
reveal-deserted = 👀 Pas assez de monde pour une autre manche : la partie va attendre.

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
    On continue { $when }, ou avant si cette personne appuie sur <b>{ button-resume }</b>.
deserted =
    💤 <b>Il manque du monde.</b> En veille : { $names }.
    Appuie sur <b>Me revoilà</b>, et on continue.
deserted-ends = Sinon, la partie se termine { $when }.
deserted-until = Sinon, la partie se termine : { $when }

## Practice, and the hints in its first round

hint-study = 💡 Personne ne retient les seize. Apprends une ou deux lignes, et cherche les paires.
hint-race = 💡 Un doute ? Passer ne coûte rien.
hint-vote = 💡 Vote pour celui qui a disparu.
hint-reveal = 💡 La tuile retournée reste ainsi. Qui retourne ne marque rien : à ton tour, choisis-en une difficile.
practice-study = 👀 <b>Observe le plateau.</b> Retiens où est chaque biscuit : l’ordi va en retourner un en secret. Prends ton temps, puis appuie sur <b>C’est bon</b>.
practice-flip = 🤫 <b>À toi de retourner !</b> Touche une tuile, et l’ordi essaiera de la repérer.
practice-flipped = 🙈 <b>Manche { $round } :</b> tu as retourné ta tuile, maintenant tu regardes.
practice-watch-race = 👀 <b>Manche { $round } :</b> l’ordi cherche la tuile que tu as retournée…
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
vote-is-in = 🗳 Ton vote est noté : <b>{ $vote }</b>. Tu peux le changer jusqu’à la fin de la manche.
vote-is-in-briefly = 🗳 Ton vote est noté : <b>{ $vote }</b>.
vote-half-in = 🗳 Ton vote pour l’instant : <b>{ $vote }</b>.
reveal-to-come = Ton résultat s’affichera ici.
result-next = { $name } va retourner une tuile, puis je te fais signe.
result-deserted = Pas assez de monde pour une autre manche : la partie attend.
plan-on-offer = 🤫 <b>Ensuite, tu retournes.</b> Choisis dès maintenant.
plan = 🤫 <b>Ensuite, c’est à toi de retourner.</b> Touche ta tuile dès maintenant, et personne n’aura à t’attendre.
call-out = { $name }, c’est ton tour, mais je ne peux pas t’écrire en privé. Le bouton ouvre le chat.
call-out-flip = { $name }, c’est à toi de retourner, mais je ne peux pas t’écrire en privé. Touche une tuile ci-dessous : personne d’autre ne verra laquelle. Pour jouer les autres manches, ouvre mon chat privé.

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
        [computer] <i>Sans effet sur la cote : un ordi a joué.</i>
       *[same-line-up] <i>Sans effet sur la cote : cette tablée a déjà joué ses trois parties cotées du jour.</i>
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
refusal-not-the-flipper = Ce n’est pas à toi de retourner.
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
party-instead = 🎉 Encore du monde ? Ferme ce salon avec /stop : /party a de la place pour tout le monde.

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
    Qui retourne ne marque rien, puis c’est à la personne suivante. Dès que quelqu’un a { $target ->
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
rules-long = Chacun cherche seul dans ma discussion privée, et le temps le plus court passe en premier.
