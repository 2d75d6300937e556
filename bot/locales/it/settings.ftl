### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Lingua e altre impostazioni

## Settings

toast-saved = Salvato.
admins-only = Solo gli admin del gruppo possono cambiarne le impostazioni.
group-settings =
    ⚙️ <b>Impostazioni del gruppo</b>
    La griglia è <b>Piccola</b> (3×3), <b>Classica</b> (4×4) o <b>Grande</b> (5×5).
    <b>Tranquillo</b> triplica i tempi, per i bambini.
    <b>Tavolo grande</b> ha fino a otto posti.
    <b>Turni uguali</b> continua oltre il traguardo finché tutti hanno girato lo stesso numero di volte.
    <b>Chi trova fa punti</b>: +2, e +1 extra al tempo migliore, così contano anche le dita lente.

    La lingua e chi apre le partite cambiano subito. Il resto vale dal prossimo /play, /party o /longgame.
button-pace-normal = Ritmo normale
button-pace-relaxed = Tranquillo
button-target =
    { $target ->
        [one] { $target } punto
       *[other] { $target } punti
    }
button-seats =
    { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    }
button-big-table = Tavolo grande ({ $seats })
button-first-to-target = Fine al traguardo
button-equal-turns = Turni uguali
button-first-finder = Solo chi trova prima
button-every-finder = Chi trova fa punti
button-anyone-opens = Apre chiunque
button-admins-open = Solo gli admin
own-settings =
    ⚙️ <b>Le tue impostazioni</b>
    Fuso orario: <b>{ $zone }</b>
    Ore di silenzio: <b>{ $quiet }</b>

    Nelle ore di silenzio i miei messaggi arrivano senza suono, e i promemoria vengono anticipati.
quiet-none = nessuna
button-zone = Fuso orario
button-quiet = Ore di silenzio
button-no-quiet = Nessuna
button-language-auto = Come in Telegram
ask-region = 🌍 Dove ti trovi?
region =
    { $region ->
        [europe] Europa
        [americas] Americhe
        [asia] Asia
        [africa] Africa
       *[oceania] Australia e Pacifico
    }
ask-city = 🕰 Quale di queste città ha la tua stessa ora? Se non c'è, invia una grande città vicina: <code>/settings Milano</code>
unknown-zone = Non conosco il fuso orario di «{ $zone }». Prova una grande città, un paese o i pulsanti di /settings.
ask-quiet-from = 🌙 Quando iniziano le tue ore di silenzio?
ask-quiet-until = ☀️ E quando finiscono?

## Choosing a language

ask-language =
    🌐 <b>In che lingua parlo?</b>
    Tranne l'inglese, sono tutte traduzioni automatiche.

## A group's settings

button-plans = 🗓 Serate giochi
plans =
    🗓 <b>Serate giochi</b>
    Fuso orario: <b>{ $zone }</b>
