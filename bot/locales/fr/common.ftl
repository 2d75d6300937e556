### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>Bienvenue dans Cookieflip !</b>
    Repère le biscuit retourné ! Choisis un jeu ici, ou ajoute-moi à un groupe.
button-add-to-group = Ajouter à un groupe
button-private = Ouvrir le chat privé
button-cancel = Annuler
not-understood = Je n’ai pas compris. /help liste ce que je sais faire.
in-private = Ça marche dans mon chat privé.
in-a-group = Ça marche dans un groupe.
not-allowed = Ce bot est privé. La personne qui le gère peut autoriser ce chat avec son id, { $chat }.
needs-photo-rights = 🖼 Je n’ai pas le droit d’envoyer des photos ici, et le plateau en est une. Demandez aux admins de l’autoriser, et la partie continuera.

## Games

already-on = Une partie est déjà en cours ici.
admins-open = Dans ce groupe, il faut être admin pour ouvrir une partie. Demande aux admins !
needs-own-name = Je ne peux pas savoir qui tu es tant que tu écris en anonyme.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ Ton chrono tourne ! Le plateau modifié est plus haut.

## Settings

rank-unknown = Je n’ai pas pu vérifier qui est admin ici. Réessaie.
button-settings-back = ‹ Retour

## A group's settings

plan-next = Prochaine fois : { $when }
button-turn-off = Désactiver
ask-hour =
    🕗 <b>À quelle heure ?</b>
    Fuseau horaire : { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] Arrêter les soirées jeux
        [nudge] Arrêter les rappels
       *[champion] Ne plus annoncer le n° 1
    }
toast-turned-off = C’est désactivé. Ça se réactive dans /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Personne n’a joué aux trois dernières soirées jeux, alors je les ai désactivées.
        [card] 💤 Personne ici n’a joué au défi depuis une semaine, alors je ne le publie plus. Il est toujours sur /daily.
       *[nudge] 💤 Mes sept derniers rappels sont restés sans réponse, alors je les arrête. Le défi est toujours sur /daily.
    }
button-turn-on = Réactiver
topic-is-shut = 📌 Le sujet où je publiais est fermé ou supprimé, alors je publierai ici.

## General

a-player = Quelqu’un
former-player = Anonyme

## /top

span =
    { $span ->
        [last_week] Sem. passée
        [last_month] Mois passé
        [month] Ce mois-ci
        [all] Général
       *[champions] Palmarès
    }
top-board =
    { $mode ->
        [live] { $span } · parties en direct
       *[long] { $span } · parties longues
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
top-line = { $label } { $name } : <b>{ $figure }</b> · { win-count }
top-players =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
top-empty = Personne dans ce classement pour l’instant. Termine une partie pour l’inaugurer !

## Parties, in /top and /me

figure-best-score = Meilleur score

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label } : <b>{ $value }</b>
figure-games = Parties
figure-wins = Victoires
figure-points = Points

## Limits and trouble

trouble-set-aside = ⚠️ J’ai eu un souci dans la partie { $tag }, alors je l’ai mise de côté. Ce n’est la faute de personne, et le temps est arrêté. Si la personne qui me gère la répare, je la relancerai. En attendant, on peut en commencer une autre.
trouble-resumed = ✅ La partie { $tag } reprend. Personne n’a perdu de temps.
trouble-aside-toast = J’ai eu un souci : cette partie est mise de côté en attendant d’être réparée. Tu peux en lancer une autre.
trouble-taken-down = Cette partie a été effacée.
trouble-stale-opening = Je n’étais pas là à l’envoi de /{ $command }. Renvoie la commande si tu veux toujours jouer.

share-of-person =
    { $pool ->
        [lobby] Tu es dans { $most ->
            [one] { $most } salon ouvert
           *[other] { $most } salons ouverts
        }, la limite par personne. Lances-en un ou quittes-en un d’abord.
        [long] Tu as rejoint { $most ->
            [one] { $most } partie longue
           *[other] { $most } parties longues
        } encore en cours, la limite par personne. Réessaie après la fin d’une partie.
       *[live] Tu as rejoint { $most ->
            [one] { $most } partie
           *[other] { $most } parties
        } en direct encore en cours, la limite par personne. Réessaie après la fin d’une partie.
    }
share-of-chat =
    { $pool ->
        [lobby] Ce groupe a { $most ->
            [one] { $most } salon ouvert
           *[other] { $most } salons ouverts
        }, la limite par groupe. Lances-en un d’abord, ou fermes-en un avec /stop.
        [long] Ce groupe a { $most ->
            [one] { $most } partie longue
           *[other] { $most } parties longues
        } en cours, la limite par groupe. Réessaie après la fin d’une partie.
       *[live] Ce groupe a { $most ->
            [one] { $most } partie
           *[other] { $most } parties
        } en direct en cours, la limite par groupe. Réessaie après la fin d’une partie.
    }
rules-start = Tout le monde commence avec 2 points.
answered-in-private = 👀 Pendant la partie, je réponds en privé pour ne pas cacher le plateau.
toast-between-rounds = Je répondrai entre deux manches.
no-answer-waiting = Aucune réponse ne t’attend. Tu peux envoyer /rules ou /help ici.
button-in-full = Détails
turn-in-line = Trop de monde joue en solo. Ton tour vient dans environ { $minutes } min. Appuie de nouveau à ce moment-là.
share-of-another = { $name } a atteint la limite par personne pour ces parties ({ $most }). Lance le jeu quand l’une sera finie, ou sans cette personne.
