### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Language and other settings

## Settings

toast-saved = Saved.
admins-only = Only the group's admins can change its settings.
group-settings =
    ⚙️ <b>Group settings</b>
    The board is <b>Small</b> (3×3), <b>Classic</b> (4×4) or <b>Large</b> (5×5).
    <b>Relaxed</b> triples the timers, for children.
    <b>Big table</b> seats up to eight.
    <b>Equal turns</b> plays on after the target until all have flipped equally often.
    <b>Every finder scores</b> +2, and the first +1 more, so slow fingers count too.

    The language, and who opens games, change at once. The rest applies from the next /play, /party or /longgame.
button-pace-normal = Normal pace
button-pace-relaxed = Relaxed
button-target = { $target } points
button-seats = { $seats } seats
button-big-table = Big table ({ $seats })
button-first-to-target = End at the target
button-equal-turns = Equal turns
button-first-finder = First finder scores
button-every-finder = Every finder scores
button-anyone-opens = Anyone opens
button-admins-open = Only admins do
own-settings =
    ⚙️ <b>Your settings</b>
    Time zone: <b>{ $zone }</b>
    Quiet hours: <b>{ $quiet }</b>

    In quiet hours my messages arrive silently, and a reminder comes before them instead.
quiet-none = none
button-zone = Time zone
button-quiet = Quiet hours
button-no-quiet = None
button-language-auto = As in Telegram
ask-region = 🌍 Where are you?
region =
    { $region ->
        [europe] Europe
        [americas] Americas
        [asia] Asia
        [africa] Africa
       *[oceania] Australia and Pacific
    }
ask-city = 🕰 Which of these cities has the same time as you? If none does, send a big city near you: <code>/settings Mumbai</code>
unknown-zone = I don't know the time zone of "{ $zone }". Try a big city, a country, or the buttons in /settings.
ask-quiet-from = 🌙 When do your quiet hours begin?
ask-quiet-until = ☀️ And when do they end?

## Choosing a language

ask-language =
    🌐 <b>Which language shall I speak?</b>
    All but English are machine translations.

## A group's settings

button-plans = 🗓 Game nights
plans =
    🗓 <b>Game nights</b>
    Time zone: <b>{ $zone }</b>
