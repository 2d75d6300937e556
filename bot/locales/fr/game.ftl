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
###   away: pas là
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
computer-name =
    { $level ->
        [easy] Ordi (facile)
        [normal] Ordi (normal)
       *[hard] Ordi (difficile)
    }
player-number = Pion { $number }
presence =
    { $presence ->
        [away] pas là
        [removed] exclusion
        [dropped] hors jeu
       *[left] abandon
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
split-second = un instant
in-seconds = dans { $seconds } s
in-minutes = dans { $minutes } min
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Limite : { $when }
game-label =
    { $mode ->
        [live] partie en direct { $tag }
        [party] fête { $tag }
       *[long] partie longue { $tag }
    }
practice-title = Entraînement
untitled-group = Groupe sans nom

## Buttons

button-im-back = Me revoilà
button-ready = C’est bon
button-pass = Passer
button-back = Retour : { $group }
button-play-again = Rejouer

## A round

score = { $name } : <b>{ $score }</b>
placeholder-board = 🍪 Je mets la table…
placeholder-reveal = 🍪 Fin de la manche { $round }. Voici la solution…
it-was = 🎯 <b>C’était { $tile }.</b>
vote =
    { $to ->
        [group] 🗳 <b>Qu’y avait-il en { $tile } avant ?</b> Votez : forme +1, couleur +1.
       *[person] 🗳 <b>Qu’y avait-il en { $tile } avant ?</b> Vote : forme +1, couleur +1.
    }
vote-live = Vote secret. Fin { $when }.
reveal =
    { $shape ->
        [heart] 🍪 <b>Manche { $round } : { $tile } cachait un { cookie }.</b>
        [star] 🍪 <b>Manche { $round } : { $tile } cachait une { cookie }.</b>
        [circle] 🍪 <b>Manche { $round } : { $tile } cachait un { cookie }.</b>
        [moon] 🍪 <b>Manche { $round } : { $tile } cachait une { cookie }.</b>
       *[square] 🍪 <b>Manche { $round } : { $tile } cachait un { cookie }.</b>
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
        [away] pas là
        [beaten] tuile déjà prise
        [late] réponse trop tardive
       *[unrecorded] aucune tuile
    }
missed-deadline = délai dépassé
half-shape = forme
half-colour = couleur
reveal-last = 🏁 C’était la dernière manche !

## Absences and pauses

out-of-date = Ce message n’est plus à jour, et trop ancien pour que je le supprime.
out-of-date-scores = Les points à ce moment-là :

## Long games

private-heading = <b>{ $group }</b> · { $game } · manche { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 C’était { $tile }. Tu as passé, tu ne perds rien.
        [late] 🎯 C’était { $tile }. Trop tard, mais tu ne perds rien.
       *[silent] 🎯 C’était { $tile }. Sans réponse, tu ne perds rien.
    }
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
end-for-fun = 🎈 <b>Pour le plaisir, le meilleur score : { $names }, { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Partie terminée :</b> il ne reste pas assez de monde.
        [stopped] 🛑 <b>La partie a été arrêtée.</b>
        [lobby_closed] 🍪 <b>Ce salon a fermé</b> sans partie.
       *[chat_unreachable] 🏁 <b>Partie terminée :</b> je n’ai pas pu envoyer le plateau ici.
    }
verdict =
    { $basis ->
        [played_out] Cette partie compte.
        [cut_short] On garde les scores de la manche { $round }.
        [removal] On garde les scores de la manche { $round }, à cause d’une exclusion.
        [walkover] Elle compte. Qui part ou s’absente finit derrière.
        [too_early] Elle ne compte pas : elle s’est arrêtée avant la fin de la manche 2.
        [unplayed] Elle ne compte pas : personne n’a joué.
        [level] Elle ne compte pas : personne n’était en tête.
        [no_points] Elle ne compte pas : personne n’a gagné de point.
        [agreed] Elle ne compte pas : la personne en tête a choisi d’y mettre fin.
       *[called_off] Elle ne compte pas.
    }
for-fun = 🎈 Le résultat est acquis. Continuez pour le plaisir !
place-that-counts = La place qui compte pour toi : { $place }.

## Toasts

toast-joined = Tu es de la partie !
toast-back = Ça fait plaisir de te voir ! Tu es dans la partie.
toast-paused = En pause.
toast-will-pause = Je ferai la pause à la fin de cette manche.
toast-resumed = C’est reparti !
toast-left = Tu as quitté la table.
toast-started = C’est parti !
toast-new-game = Une nouvelle table est mise, et tu y as ta place.
toast-done = C’est fait.
toast-ready = C’est bon !
toast-ready-waiting = C’est bon ! On attend { $names }.
toast-flipped = Tu as retourné { $tile }.
toast-passed = Tu passes. Tu ne perds rien.
toast-pointed = { $tile } est à toi, en { $time }.
toast-pointed-at = Tu as pointé { $tile } en { $time }.
toast-beaten = { $name } a pris { $tile }, { $time } avant toi. Tu ne perds rien.
toast-try-again = Passe, ou pointe une autre tuile si tu as un doute.
toast-voted = Ton vote : { cookie }.
toast-voted-shape = Ton vote : { shape }, il manque la couleur.
toast-voted-colour = Ton vote : { colour }, il manque la forme.
toast-unknown-button = Ce bouton ne marche plus.
toast-slow-down = Pas si vite ! Réessaie dans un instant.
toast-failed = J’ai eu un souci, et cet appui n’a pas compté.
refusal-game-over = Cette partie est terminée.
refusal-too-late = Ce bouton n’est plus d’actualité. Tu ne perds rien.
refusal-already-started = La partie a déjà commencé.
refusal-no-rejoining = Tu as quitté cette partie, tu ne peux pas y revenir. À la prochaine !
refusal-removed = On t’a fait quitter cette partie. À la prochaine !
refusal-not-started = La partie n’a pas encore commencé.
refusal-not-playing = Tu n’es pas dans cette partie. Rejoins la prochaine !
refusal-already-pointed = Tu as déjà pointé.
refusal-race-closed = La course est finie. Tu ne perds rien.
refusal-vote-closed = Le vote est clos.
refusal-already-paused = La partie est déjà en attente.
refusal-not-paused = La partie n’est pas en pause.
refusal-not-your-pause = Seule la personne qui a demandé la pause peut l’écourter.
refusal-not-yourself = Tu ne peux pas t’exclure. Pour partir, envoie /leave.
refusal-already-gone = Cette personne n’est plus dans la partie.
refusal-joined-too-late = Tu as rejoint la partie en route : c’est aux autres ou aux admins de décider.
refusal-needs-an-admin = Avec si peu de monde, il faut être admin pour exclure quelqu’un.

## Pictures

picture-welcome = Repère la tuile. Retrouve le biscuit.
picture-study =
    { $to ->
        [group] Observez le plateau
       *[person] Observe le plateau
    }
picture-race = Quelle tuile a changé ?
picture-vote = Qu’y avait-il en { $tile } avant ?
picture-eyes = Yeux fermés !
picture-eyes-text = On retourne un biscuit…
picture-covered = C’est caché !
picture-covered-text = Les biscuits sont sous la nappe
picture-paused = Pause
picture-deserted = Il manque du monde
picture-flipper-did =
    { $how ->
        [chosen] retourne
        [timed_out] trop tard : je retourne
        [flipper_gone] départ : je retourne
       *[unrecorded] regarde
    }
picture-no-tile =
    { $result ->
        [beaten] déjà prise
        [spared] ouf !
        [passed] passe
        [silent] rien pointé
        [away] pas là
        [late] trop tard
       *[unrecorded] aucune
    }
picture-reveal = Manche { $round }
picture-under = Sous { $tile }
picture-winner =
    { $count ->
        [one] { $name } gagne !
       *[other] Ex æquo !
    }

## Games

refusal-no-room = Mes fours sont pleins ! Réessaie dans quelques minutes.
