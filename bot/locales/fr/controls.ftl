### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = Réafficher la partie
command-pause = Mettre la partie en direct en pause
command-leave = Quitter ta partie
command-kick = Exclure quelqu’un de la partie
command-stop = Arrêter la partie
command-games = Tes parties et tes tours en attente

## Games

board-is-in-use = Une manche se joue plus haut. Je remettrai le plateau ici quand elle sera finie.
no-game = Il n’y a pas de partie de ce genre ici. Lances-en une avec /play.
nothing-to-leave = Tu n’as aucune partie à quitter ici.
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
       *[long] Partie longue
    }
not-your-question = Cette question s’adresse à quelqu’un d’autre.
question-cancelled = Annulé.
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
kick-no-match = Personne d’autre dans la partie n’a « { $name } » dans son nom.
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
        [1] 🚪 L’admin a exclu { $name }.
       *[other] 🚪 Le reste de la table a exclu { $name }.
    }
not-counted-for-them = La partie ne compte pas dans ses résultats.
games-heading = 🍪 <b>Tes parties</b>
games-none = Tu n’as aucune partie en cours. Envoie /play ou /longgame dans un groupe, ou entraîne-toi ici.
games-in-lobby = Pas encore lancée.
games-your-turn = ▶️ <b>À ton tour.</b> Limite : { $when }
games-away = 💤 Tu ne joues plus pour le moment. Ouvre la partie pour revenir.
games-not-your-turn = Manche { $round }.
games-more = …et { $count } de plus.
all-set = ✅ Tout est prêt ! Je t’écrirai ici à ton tour.
nothing-to-do = Tu n’as rien à faire ici pour l’instant. La partie continue dans <b>{ $group }</b>.
not-your-game = Cette partie est terminée, ou tu n’y joues pas. /games liste les tiennes.

## Commands

party-kick-by-name = Pas dans la liste ? Envoie /kick avec un bout de son nom.
all-set-go-back = ✅ Je t’écrirai ici à ton tour. Reviens maintenant dans <b>{ $group }</b>.
