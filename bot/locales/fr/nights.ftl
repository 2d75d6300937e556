### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Soirée jeux : <b>désactivée</b>
    Je peux ouvrir moi-même une partie ici chaque semaine.
plan-night =
    { $mode ->
        [party] 🎉 Une fête chaque semaine : <b>{ $day }, { $time }</b>
       *[live] 🎉 Une partie en direct chaque semaine : <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Soirée jeux
ask-night-mode =
    🎉 <b>Qu’est-ce que j’ouvre ?</b>
    Une fête démarre toute seule et a de la place pour tout le monde. Une partie en direct ouvre un salon pour une table.
button-night-of =
    { $mode ->
        [party] Fête
       *[live] Partie en direct
    }
ask-weekday = 🗓 Quel jour ?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Soirée jeux !</b> Une fête pour tout le monde : il suffit d’appuyer quand le plateau apparaît.
       *[live] 🎉 <b>Soirée jeux !</b> Une partie en direct : venez prendre place.
    }
night-called-off = La soirée jeux que j’avais annoncée est annulée.
night-did-not-open = Je n’ai pas pu ouvrir cette soirée jeux.
night-missed = Je n’étais pas là à l’heure prévue, pardon.
night-already-playing = Une partie est déjà en cours ici, profitez-en !

## The offer after a good game

button-night-weekly = 🗓 Jouer chaque semaine à cette heure
night-needs-an-admin = Il faut être admin pour fixer une soirée jeux. Demande à un admin de toucher ce bouton ou d’envoyer /settings.
night-is-set = 🎉 Soirée jeux chaque semaine ! La prochaine : { $when }. Un admin peut la modifier dans /settings.
