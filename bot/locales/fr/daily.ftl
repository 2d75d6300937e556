### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = Le défi du jour, environ deux minutes
daily-title = Défi du jour
daily-label = défi du jour { $tag }
button-daily = Le défi du jour
daily-heading = 🧩 <b>Défi du jour { $number }</b> · { $day }
daily-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

## The offer

daily-about = À chacune des cinq manches, je retourne un biscuit en secret. Repère-le, puis retrouve celui qui était là avant. Ça prend environ deux minutes, et tu n’as qu’un essai.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Termine-le pour lancer une série.
       *[other] 🔥 Ta série : <b>{ daily-days }</b>. Termine-le pour la prolonger !
    }
daily-is-on = Tu as un défi en cours. Termine d’abord celui-là.
daily-once = Tu as déjà joué à ce défi.
daily-used = 🧩 Tu as arrêté le défi { $number } avant la fin, et il n’y a qu’un essai par jour.
daily-set-aside = ⚠️ J’ai eu un souci : le défi { $number } a été mis de côté. Désolé !

## Rounds

daily-study =
    👀 <b>Défi { $number } : observe le plateau.</b> Retiens où est chaque biscuit : je vais en retourner un en secret. Il y a cinq manches, et un seul essai par jour.
    Appuie sur <b>C’est bon</b> quand tu veux, sinon on commence { $when }.
daily-waiting =
    ⏸ <b>Le défi { $number } t’attend.</b>
    On en est à la manche { $round } sur { $rounds }, et ton score est de <b>{ $score }</b>. Appuie sur <b>Me revoilà</b> pour continuer.
daily-lapsed = 🧩 Le défi { $number } a fermé avant que tu le termines : sa journée est passée. Celui d’aujourd’hui est sur /daily.
daily-stopped = 🛑 Le défi { $number } a été arrêté et ne compte pas. /daily dit quand arrive le prochain.
daily-not-used = 🛑 Arrêté avant le premier changement : tu gardes ton essai. Recommence avec /daily.

## The result

daily-score = <b>{ $score } sur { $best }</b>, en { $time }
daily-miss-time = <i>Rater ou passer compte pour { $seconds } s.</i>
daily-streak = 🔥 Série : <b>{ daily-days }</b>
daily-next = Prochain défi : { $when }
daily-next-is-here = Un nouveau défi t’attend déjà : /daily
daily-share = Cookieflip, défi { $number } : { $score }/{ $best }
picture-daily = Défi du jour { $number }
figure-time = Temps
figure-daily-streak = Série
figure-place = Rang actuel
daily-place-figure = { $place } sur { $count }

## A group's card

daily-card = Cinq manches, deux minutes, un essai par personne dans mon chat privé. Qui ici sera le plus près de { $best } ?
daily-nobody-yet = Le classement s’affichera ici. Jouez pour y entrer !
daily-line = { $label } { $name } : <b>{ $score }</b> · { $time }
daily-more = …et { $count } de plus.
daily-card-moved = 🧩 J’ai republié le défi du jour plus bas.

## /top and /me

button-daily-board = Défi
daily-week = Semaine
daily-board = { $span } · défi du jour
daily-board-empty = Aucun défi pour l’instant. Envoie /daily pour ouvrir le bal !
daily-board-rules = <i>Les scores de chaque jour s’additionnent. À égalité, le meilleur temps l’emporte.</i>
figure-days = Jours
figure-average = Moyenne
figure-best-streak = Série record
figure-puzzles = Défis
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>L’image montre le dernier défi.</i>

## A group's settings

plan-no-card =
    🧩 Défi du jour : <b>désactivé</b>
    Je peux le publier ici chaque jour, avec votre classement.
plan-card = 🧩 Le défi, chaque jour : <b>{ $time }</b>
button-card = 🧩 Défi du jour

## A person's settings

button-nudge = 🔔 Rappel du défi
ask-nudge =
    🔔 <b>Quand dois-je te rappeler le défi du jour ?</b>
    Une fois par jour, et seulement si tu n’y as pas joué.
    Fuseau horaire : { $zone }
plan-nudge = 🔔 Rappel du défi : <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 Le défi du jour t’attend. Ça prend deux minutes.
       *[other] 🔔 Le défi du jour t’attend. Ta série : 🔥 { $streak }
    }
crowning-daily = 👑 La couronne des défis du jour revient à <b>{ $names }</b> !
rules-daily = Tu joues cinq manches en solo, à partir de 0 point. À égalité, le temps le plus court l’emporte.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 Me le rappeler
daily-will-remind = 🔔 Je te le rappellerai chaque jour à { $time } ({ $place }), si tu n’as pas joué. Tu peux changer l’heure ou arrêter ce rappel dans /settings.
picture-fortnight = Deux dernières semaines
daily-score-untimed = <b>{ $score } sur { $best }</b>
daily-unranked = 🔊 <i>Le plateau en mots laisse plus de temps, donc ces résultats sont à part, sans place ni couronne. Ils comptent pour la série.</i>
achievement-puzzle-perfect = Défi parfait
achievement-puzzle-perfect-how = obtiens 20 sur 20 à un défi du jour.
achievement-puzzle-week = Semaine complète
achievement-puzzle-week-how = termine le défi du jour sept jours de suite.
achievement-puzzle-regular = Fan de défis
achievement-puzzle-regular-how = termine 30 défis du jour.
