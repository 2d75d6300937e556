### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Sprache und andere Einstellungen

## Settings

toast-saved = Gespeichert.
admins-only = Nur Admins können die Einstellungen der Gruppe ändern.
group-settings =
    ⚙️ <b>Gruppeneinstellungen</b>
    Spielfeld: <b>Klein</b> (3×3), <b>Klassisch</b> (4×4) oder <b>Groß</b> (5×5).
    <b>Gemütlich</b> gibt dreimal so viel Zeit, für Kinder.
    <b>Großer Tisch</b> hat bis zu acht Plätze.
    <b>Alle gleich oft</b> spielt nach dem Ziel weiter, bis alle gleich oft umgedreht haben.
    <b>Jeder Fund zählt</b> +2, der erste +1 extra. So punkten auch langsame Finger.

    Die Sprache und wer Spiele eröffnet, ändern sich sofort. Der Rest gilt ab dem nächsten /play, /party oder /longgame.
button-pace-normal = Normales Tempo
button-pace-relaxed = Gemütlich
button-target = { $target } Punkte
button-seats = { $seats } Plätze
button-big-table = Großer Tisch ({ $seats })
button-first-to-target = Ende am Ziel
button-equal-turns = Alle gleich oft
button-first-finder = Erster Fund zählt
button-every-finder = Jeder Fund zählt
button-anyone-opens = Alle eröffnen
button-admins-open = Nur Admins
own-settings =
    ⚙️ <b>Deine Einstellungen</b>
    Zeitzone: <b>{ $zone }</b>
    Ruhezeit: <b>{ $quiet }</b>

    In der Ruhezeit kommen meine Nachrichten lautlos an, und Erinnerungen schicke ich schon vorher.
quiet-none = keine
button-zone = Zeitzone
button-quiet = Ruhezeit
button-no-quiet = Keine
button-language-auto = Wie in Telegram
ask-region = 🌍 Wo bist du?
region =
    { $region ->
        [europe] Europa
        [americas] Amerika
        [asia] Asien
        [africa] Afrika
       *[oceania] Australien und Pazifik
    }
ask-city = 🕰 In welcher dieser Städte ist es so spät wie bei dir? Passt keine, sende eine Großstadt in deiner Nähe: <code>/settings München</code>
unknown-zone = Die Zeitzone von „{ $zone }“ kenne ich nicht. Versuch eine Großstadt, ein Land oder die Buttons in /settings.
ask-quiet-from = 🌙 Wann beginnt deine Ruhezeit?
ask-quiet-until = ☀️ Und wann endet sie?

## Choosing a language

ask-language =
    🌐 <b>Welche Sprache soll ich sprechen?</b>
    Alle außer Englisch sind maschinell übersetzt.

## A group's settings

button-plans = 🗓 Spieleabende
plans =
    🗓 <b>Spieleabende</b>
    Zeitzone: <b>{ $zone }</b>
