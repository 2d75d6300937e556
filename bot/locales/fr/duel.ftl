### Machine-made translation from English, which no native speaker has checked yet.

command-duel = Défie tes amis avec un lien
duel-title = Duels
duel-label = duel { $tag }
button-duel = ⚔️ Lancer un duel
button-accept = Accepter
button-rematch = 🔁 Revanche
button-duel-table = Tous les scores
button-no-rematches = Refuser ses revanches
rules-duel = Tu joues cinq manches en solo, et ton adversaire joue les mêmes. Le meilleur score gagne et, à égalité, le temps le plus court.
duel-choose =
    ⚔️ <b>Provoque quelqu’un en duel !</b>
    Joue cinq manches, puis envoie un lien pour lui faire jouer les mêmes. Quel plateau ?
duel-offer =
    ⚔️ <b>{ $name } te défie !</b>
    Feras-tu mieux que { $score } sur { $best } ?
duel-about = À chacune des cinq manches, je retourne un biscuit en secret. Repère-le, puis retrouve celui qui était là avant. Tu n’as qu’un essai, et les autres qui ont ce lien verront ton nom et ton score.
duel-rematch-offer =
    🔁 <b>{ $name } veut une revanche !</b>
    Feras-tu mieux que { $score } sur { $best } ?
duel-no-more = 🔕 C’est fait. Cette personne ne peut plus t’envoyer de revanche.
duel-is-on = Tu as déjà un duel en cours. Termine-le d’abord.
duel-why-not =
    { $why ->
       *[mistyped] Le lien de ce duel est mal copié ou incomplet. Redemande-le.
        [expired] Ce duel a expiré. Un lien dure 7 jours.
        [erased] Ce duel n’existe plus, car la personne qui l’a lancé a effacé ses données.
        [own] C’est ton propre duel. À tes amis de l’accepter !
        [played] Tu as déjà joué ce duel, et il n’y a qu’un essai par personne.
        [full] Ce duel est complet. Un lien accueille { $people } personnes.
        [private] Cette revanche est pour quelqu’un d’autre.
        [stranger] Je n’ai aucune trace d’un duel entre vous, je ne peux donc pas envoyer de revanche.
        [refused] Ton adversaire n’accepte pas de revanche. Tu peux quand même partager un lien.
        [asked] Tu as déjà envoyé une revanche à cette personne. J’attends sa réponse.
        [links] Tu as { $most } liens de duel ouverts, c’est la limite. Réessaie quand l’un d’eux aura expiré.
        [rematches] Tu as { $most } revanches sans réponse, c’est la limite. Réessaie quand l’une d’elles sera jouée ou expirée.
    }
duel-study =
    👀 <b>Retiens où est chaque biscuit.</b> Je vais en retourner un en secret.
    Appuie sur <b>{ button-ready }</b>, sinon on commence { $when }.
duel-rival-round = ⚔️ { $name } : { $gain }, soit <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Ton duel t’attend.</b>
    On en est à la manche { $round } sur { $rounds }, et ton score est de <b>{ $score }</b>.
duel-unfinished = 🛑 Le duel s’est arrêté avant la dernière manche : personne n’est défié.
duel-not-used = 🛑 Le duel s’est arrêté avant le premier changement : tu gardes ton essai.
duel-ready =
    ⚔️ <b>Tu as fait { $score } sur { $best }.</b> Qui dit mieux ?
    Appuie sur <b>{ button-share }</b> pour défier jusqu’à { $people } personnes.
duel-open-until = Le lien expire : { $when }
duel-share = ⚔️ J’ai fait { $score } sur { $best } à Cookieflip. Tu peux me battre ?
duel-sent =
    🔁 <b>Tu as fait { $score } sur { $best }.</b>
    À { $name } de jouer. Je te dirai le résultat.
duel-result =
    { $result ->
        [won] 🏆 <b>Tu gagnes !</b> Tu as fait { $own }, et { $name } a fait { $theirs }.
        [lost] ⚔️ <b>{ $name } gagne</b> avec { $theirs }. Tu as fait { $own }.
       *[drawn] 🤝 <b>Égalité !</b> Tu as fait { $own }, et { $name } a fait { $theirs }.
    }
duel-by-time = Le temps le plus court l’emporte.
duel-untimed = Avec les plateaux en mots, le temps ne compte pas.
duel-cut-short = Le duel est resté inachevé : le score compte tel quel.
duel-tally = Victoires : toi <b>{ $wins }</b>, { $name } <b>{ $losses }</b>.
duel-place = Ta place sur ce lien : <b>{ $place }</b> sur { $count }.
duel-gathered =
    ⚔️ <b>Ta place dans ton duel : { $place } sur { $count }.</b>
    Les nouveaux résultats arrivent ici. Appuie sur un nom pour une revanche.
duel-table = ⚔️ <b>Duel</b> · lancé par { $name }
duel-line = { $label } { $name } : <b>{ $score }</b> · { $time }
duel-in-words = en mots
duel-players = En lice : { $count }
duel-record = ⚔️ <b>Tes duels</b> · gagnés : { $wins }, perdus : { $losses }, nuls : { $draws }
picture-duel = Duel
picture-duel-anybody = Qui ose ?
picture-duel-points = Points
picture-duel-time = Temps
picture-duel-won = Gagnés
picture-duel-lost = Perdus
picture-duel-drawn = Nuls
duel-card =
    ⚔️ <b>{ $name } défie tout le groupe !</b>
    Cinq manches, en privé avec moi. Qui fera mieux que { $score } sur { $best } ?
duel-card-waiting =
    ⚔️ <b>{ $name } veut un duel !</b>
    { $name }, appuie ci-dessous et joue cinq manches. Le duel s’ouvrira ensuite ici pour tout le monde.
duel-card-gone = ⚔️ Ce duel a été retiré.
achievement-duellist = En garde
achievement-duellist-how = joue jusqu’au bout un duel contre quelqu’un.
achievement-duel-win = Touché
achievement-duel-win-how = gagne un duel.
achievement-duel-crowd = À qui le tour
achievement-duel-crowd-how = fais jouer cinq personnes avec le lien de ton duel.
