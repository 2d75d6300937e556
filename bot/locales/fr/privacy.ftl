### Machine-made translation from English, which no native speaker has checked yet.
### /privacy and /forgetme.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-privacy = Ce que je garde sur toi
command-forgetme = Effacer tes données

## Privacy

privacy =
    🔒 <b>Ce que je garde</b>
    • Si tu joues ou m’écris : ton id, ton nom et ta langue Telegram, et tes réglages, comme l’alerte pour la prochaine partie d’un groupe.
    • Tes parties : chaque tuile retournée, temps mis à pointer et vote, ainsi que les points, cotes et succès qui en découlent.
    • Les groupes où tu as fait appel à moi, et si tu en fais encore partie. Tes défis du jour et ta meilleure ascension sont classés dans chacun.
    • Tes duels, et ton bilan contre chaque adversaire. Toute personne qui a le lien d’un duel peut voir ton nom et ton score.
    • Pour un groupe : son id, son nom et ses réglages.
    • Chaque commande et chaque appui, le temps de les traiter. En cas d’échec, je les garde deux jours.

    Je ne garde rien des conversations d’un groupe. La personne qui héberge ce bot peut lire sa base de données.

    /forgetme efface tes données.
forget-ask =
    ⚠️ <b>Effacer tes données de Cookieflip ?</b>
    Tu quitteras tes parties et perdras tes cotes, tes succès et tes réglages dans tous les groupes. Dans les parties des autres, ta place restera sans nom. Les messages déjà envoyés resteront dans les chats. C’est définitif.
button-erase = Oui, tout effacer
not-your-menu = Cette question s’adresse à quelqu’un d’autre.
forget-done = 🧹 C’est fait. Je ne sais plus qui tu es.
forget-cancelled = Rien n’a été effacé.

## Limits and trouble

forget-under-way = 🧹 J’efface tes données. Il y a beaucoup de parties à parcourir : ce message te dira quand j’aurai fini.
forget-too-late = Tu as déjà confirmé, et j’efface tes données. Impossible d’annuler.
forget-nothing-stored = Je n’ai aucune donnée sur toi : soit elles sont déjà effacées, soit je n’en ai jamais eu.
