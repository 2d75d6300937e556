### Machine-made translation from English, which no native speaker has checked yet.
###
### Limits, outages, broken games and long work.

trouble-set-aside = ⚠️ J’ai eu un souci dans la partie { $tag }, alors je l’ai mise de côté. Ce n’est la faute de personne, et le temps est arrêté. Si la personne qui m’héberge la répare, je la relancerai. En attendant, vous pouvez en commencer une autre.
trouble-resumed = ✅ La partie { $tag } est de retour, et le temps perdu est rendu.
trouble-aside-toast = J’ai eu un souci : cette partie est de côté jusqu’à ce que la personne qui m’héberge la répare. Tu peux en lancer une autre.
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
share-of-everyone =
    En ce moment, { $most ->
        [one] { $most } personne joue
       *[other] { $most } personnes jouent
    } en solo, et c’est mon maximum. Réessaie dans une minute.

forget-under-way = 🧹 J’efface tes données. Il y a beaucoup de parties à parcourir : ce message te dira quand j’aurai fini.
forget-too-late = Tu as déjà confirmé, et j’efface tes données. Impossible d’annuler.
forget-nothing-stored = Je n’ai aucune donnée sur toi : soit elles sont déjà effacées, soit je n’en ai jamais eu.
