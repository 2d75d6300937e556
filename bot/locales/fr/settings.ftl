### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Langue et autres réglages

## Settings

toast-saved = C’est enregistré.
admins-only = Il faut être admin du groupe pour changer ses réglages.
group-settings =
    ⚙️ <b>Réglages du groupe</b>
    Le plateau est <b>Petit</b> (3×3), <b>Classique</b> (4×4) ou <b>Grand</b> (5×5).
    <b>Tranquille</b> triple les délais, pour les enfants.
    <b>Grande table</b> offre jusqu’à huit places.
    <b>Tours égaux</b> prolonge la partie après l’objectif, jusqu’à ce que tout le monde ait retourné autant de tuiles.
    <b>Qui trouve marque</b> +2, et le meilleur temps +1 en bonus : les doigts lents comptent aussi.

    La langue et le droit d’ouvrir une partie changent tout de suite. Le reste s’applique au prochain /play, /party ou /longgame.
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
button-first-finder = Le 1er marque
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
ask-region = 🌍 Où es-tu ?
region =
    { $region ->
        [europe] Europe
        [americas] Amériques
        [asia] Asie
        [africa] Afrique
       *[oceania] Australie et Pacifique
    }
ask-city = 🕰 Quelle ville a la même heure que toi ? S’il n’y en a pas, envoie une grande ville proche : <code>/settings Lyon</code>
unknown-zone = Je ne connais pas le fuseau de « { $zone } ». Essaie une grande ville, un pays ou les boutons de /settings.
ask-quiet-from = 🌙 Quand commencent tes heures calmes ?
ask-quiet-until = ☀️ Et quand finissent-elles ?

## Choosing a language

ask-language =
    🌐 <b>Quelle langue dois-je parler ?</b>
    À part l’anglais, ce sont des traductions automatiques.

## A group's settings

button-plans = 🗓 Soirées jeux
plans =
    🗓 <b>Soirées jeux</b>
    Fuseau horaire : <b>{ $zone }</b>
