### Machine-made translation from English, which no native speaker has checked yet.
###
### Commands, their replies and the settings.

## The command menus

command-start = Entraîne-toi, ou ajoute-moi à un groupe
command-play = Lancer une partie en direct, d’environ cinq minutes
command-longgame = Lancer une partie sur plusieurs jours
command-board = Réafficher la partie
command-pause = Mettre la partie en direct en pause
command-leave = Quitter ta partie
command-kick = Exclure quelqu’un de la partie
command-stop = Arrêter la partie
command-top = Le classement
command-me = Tes stats et tes succès
command-games = Tes parties et tes tours en attente
command-settings = Langue et autres réglages
command-rules = Comment jouer
command-help = Ce que je sais faire
command-privacy = Ce que je garde sur toi
command-forgetme = Effacer tes données

## Guides

welcome =
    🍪 <b>Bienvenue dans Cookieflip !</b>
    Quelqu’un retourne un biscuit en secret. Les autres font la course pour le repérer, puis votent pour celui qui était là avant.

    Essaie ici, contre l’ordi ou avec le défi du jour. Ou ajoute-moi à un groupe et envoies-y /play, /party ou /longgame.
button-practise = M’entraîner
button-add-to-group = Ajouter à un groupe
button-private = Ouvrir le chat privé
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
not-understood = Je n’ai pas compris. /help liste ce que je sais faire.
in-private = Ça marche dans mon chat privé.
in-a-group = Ça marche dans un groupe.
not-allowed = Ce bot est privé. La personne qui l’héberge peut autoriser ce chat avec son id, { $chat }.
needs-photo-rights = 🖼 Je n’ai pas le droit d’envoyer des photos ici, et le plateau en est une. Demande aux admins de l’autoriser, et la partie continuera.

## Games

already-on = Une partie est déjà en cours ici.
already-on-join = Une partie est déjà en cours ici. Il reste une place : appuie sur Rejoindre entre deux manches.
board-is-in-use = Une manche se joue plus haut. Je descendrai le plateau avec la solution.
admins-open = Dans ce groupe, il faut être admin pour ouvrir une partie. Demande aux admins !
refusal-no-room = Mes fours sont pleins ! Réessaie dans quelques minutes.
no-game = Il n’y a pas de partie de ce genre ici. Lances-en une avec /play.
nothing-to-leave = Tu n’as aucune partie à quitter ici.
needs-own-name = Je ne peux pas savoir qui tu es tant que tu écris en anonyme.
which-game =
    { $command ->
        [board] Quelle partie veux-tu voir ?
        [leave] Quelle partie veux-tu quitter ?
       *[stop] Quelle partie veux-tu arrêter ?
    }
button-which-game =
    { $mode ->
        [live] Partie en direct
        [party] Fête
        [daily] Défi du jour
       *[long] Partie longue
    }
player-left = 👋 { $name } a quitté la partie.
you-left = 👋 Tu as quitté la partie dans <b>{ $group }</b>.
may-not-stop = Pour arrêter une partie, il faut être admin ou réunir la majorité de la table.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } veut arrêter. Il faut encore le /stop d’une personne à table, ou d’un admin.
       *[other] 🛑 { $name } veut arrêter. Il faut encore le /stop de { $missing } personnes à table, ou d’un admin.
    }
will-pause = ⏸ { $name } demande une pause. Elle commencera à la fin de cette manche.
will-not-pause = ▶️ { $name } a annulé la pause.
kick-whom = 🚪 Qui dois-je exclure de la partie ? Il faut un admin, ou la majorité du reste de la table.
nobody-to-kick = Il n’y a personne d’autre à exclure.
may-not-kick = Pour exclure quelqu’un, il faut être admin ou jouer dans la partie.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } demande d’exclure { $target }. Il faut encore une personne à table, ou un admin.
       *[other] 🚪 { $name } demande d’exclure { $target }. Il faut encore { $missing } personnes à table, ou un admin.
    }
button-agree-to-kick = D’accord
kicked =
    { $admin ->
        [1] 🚪 L’admin a exclu { $name }. La partie ne compte pas dans ses résultats.
       *[other] 🚪 Le reste de la table a exclu { $name }. La partie ne compte pas dans ses résultats.
    }
games-heading = 🍪 <b>Tes parties</b>
games-none = Tu n’as aucune partie en cours. Envoie /play ou /longgame dans un groupe, ou entraîne-toi ici.
games-line = <b>{ $group }</b> · { $game }
games-in-lobby = Pas encore lancée.
games-your-turn = ▶️ <b>À ton tour.</b> Limite : { $when }
games-away = 💤 Tu es en veille. Ouvre la partie pour revenir.
games-not-your-turn = Manche { $round }.
games-more = …et { $count } de plus.
all-set = ✅ Tout est en place : je t’écrirai ici quand ce sera ton tour. Maintenant, reviens dans <b>{ $group }</b>.
nothing-to-do = Tu n’as rien à faire ici pour l’instant. La partie continue dans <b>{ $group }</b>.
not-your-game = Cette partie est terminée, ou tu n’y joues pas. /games liste les tiennes.
stopwatch-running = ⏱ Ton chrono tourne ! Le plateau modifié est plus haut.

## Settings

toast-saved = C’est enregistré.
admins-only = Il faut être admin du groupe pour changer ses réglages.
rank-unknown = Je n’ai pas pu vérifier qui est admin ici. Réessaie.
group-settings =
    ⚙️ <b>Réglages du groupe</b>
    <b>Tranquille</b> triple les délais, pour les enfants.
    <b>Grande table</b> offre jusqu’à huit places.
    <b>Tours égaux</b> prolonge la partie après l’objectif, jusqu’à ce que tout le monde ait retourné autant de fois.
    <b>Qui trouve marque</b> +2, et le meilleur temps +1 en bonus : les doigts lents comptent aussi.

    La langue et le droit d’ouvrir une partie changent tout de suite. Le reste s’applique au prochain /play ou /longgame.
button-pace-normal = Rythme normal
button-pace-relaxed = Tranquille
button-target =
    { $target ->
        [one] { $target } point
       *[other] { $target } points
    }
button-seats =
    { $seats ->
        [one] { $seats } place
       *[other] { $seats } places
    }
button-big-table = Grande table ({ $seats })
button-first-to-target = Fin à l’objectif
button-equal-turns = Tours égaux
button-first-finder = Meilleur temps marque
button-every-finder = Qui trouve marque
button-anyone-opens = Tous ouvrent
button-admins-open = Admins seulement
own-settings =
    ⚙️ <b>Tes réglages</b>
    Fuseau horaire : <b>{ $zone }</b>
    Heures calmes : <b>{ $quiet }</b>

    Pendant les heures calmes, mes messages arrivent sans bruit, et les rappels sont envoyés avant.
quiet-none = aucune
button-zone = Fuseau horaire
button-quiet = Heures calmes
button-no-quiet = Aucune
button-language-auto = Comme dans Telegram
button-settings-back = ‹ Retour
ask-region = 🌍 Où es-tu ?
region =
    { $region ->
        [europe] Europe
        [americas] Amériques
        [asia] Asie
        [africa] Afrique
       *[oceania] Australie et Pacifique
    }
ask-city = 🕰 Laquelle de ces villes est à ton heure ? Pour un autre fuseau, envoie son nom : <code>/settings America/Boise</code>
unknown-zone = Je ne connais pas le fuseau « { $zone } ». Essaie un nom comme Europe/Paris, ou les boutons de /settings.
ask-quiet-from = 🌙 Quand commencent tes heures calmes ?
ask-quiet-until = ☀️ Et quand finissent-elles ?

## Privacy

privacy =
    🔒 <b>Ce que je garde</b>
    • Si tu joues ou m’écris : ton id, ton nom et ta langue Telegram, et tes réglages, comme l’alerte pour la prochaine partie d’un groupe.
    • Tes parties : chaque tuile retournée, temps mis à pointer et vote, ainsi que les points, cotes et succès qui en découlent.
    • Tes défis du jour, classés dans chaque groupe où tu as joué ou ouvert un défi.
    • Pour un groupe : son id, son nom et ses réglages.
    • Chaque commande et chaque appui, le temps de les traiter. En cas d’échec, je les garde deux jours.

    Je ne garde rien des conversations d’un groupe. La personne qui héberge ce bot peut lire sa base de données.

    /forgetme efface tes données.
forget-ask =
    ⚠️ <b>Effacer tes données de Cookieflip ?</b>
    Tu quitteras tes parties et perdras tes cotes, tes succès et tes réglages dans tous les groupes. Dans les parties des autres, ta place restera sans nom. Les messages déjà envoyés resteront dans les chats. C’est définitif.
button-erase = Oui, tout effacer
button-cancel = Annuler
not-your-menu = Cette question s’adresse à quelqu’un d’autre.
forget-done = 🧹 C’est fait. Je ne sais plus qui tu es.
forget-cancelled = Rien n’a été effacé.
