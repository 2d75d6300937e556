### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 Soirées jeux
plans =
    🗓 <b>Soirées jeux</b>
    Fuseau horaire : <b>{ $zone }</b>
plan-no-night =
    🎉 Soirée jeux : <b>désactivée</b>
    Je peux ouvrir moi-même une partie ici chaque semaine.
plan-night =
    { $mode ->
        [party] 🎉 Une fête chaque semaine : <b>{ $day }, { $time }</b>
       *[live] 🎉 Une partie en direct chaque semaine : <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Défi du jour : <b>désactivé</b>
    Je peux le publier ici chaque jour, avec votre classement.
plan-card = 🧩 Le défi, chaque jour : <b>{ $time }</b>
plan-next = Prochaine fois : { $when }
button-night = 🎉 Soirée jeux
button-card = 🧩 Défi du jour
button-turn-off = Désactiver
button-announce-champion = Annoncer le n° 1 du mois
ask-night-mode =
    🎉 <b>Qu’est-ce que j’ouvre ?</b>
    Une fête démarre toute seule et a de la place pour tout le monde. Une partie en direct ouvre un salon pour une table.
button-night-of =
    { $mode ->
        [party] Fête
       *[live] Partie en direct
    }
ask-weekday = 🗓 Quel jour ?
ask-hour =
    🕗 <b>À quelle heure ?</b>
    Fuseau horaire : { $zone }

## A person's settings

button-nudge = 🔔 Rappel du défi
ask-nudge =
    🔔 <b>Quand dois-je te rappeler le défi du jour ?</b>
    Une fois par jour, et seulement si tu n’y as pas joué.
    Fuseau horaire : { $zone }
plan-nudge = 🔔 Rappel du défi : <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Soirée jeux !</b> Une fête commence ici { $when }. Tout le monde peut jouer : il suffit d’appuyer quand le plateau apparaît.
       *[live] 🎉 <b>Soirée jeux !</b> Un salon ouvre ici { $when }. Viens prendre place.
    }
night-called-off = La soirée jeux que j’avais annoncée est annulée.
night-did-not-open = Je n’ai pas pu ouvrir cette soirée jeux. { $why }
night-missed = Je n’étais pas là à l’heure prévue, pardon.
night-already-playing = Une partie est déjà en cours ici, profitez-en !
nudge =
    { $streak ->
        [0] 🔔 Le défi du jour t’attend. Ça prend deux minutes.
       *[other] 🔔 Le défi du jour t’attend. Ta série : 🔥 { $streak }
    }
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
