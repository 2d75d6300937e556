### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Language and other settings

## A group's settings
## Read in the group, where an admin chooses. Buttons come in pairs that share a row, and one of
## each pair has a tick: about 18 letters each.

toast-saved = Saved.
# A toast.
admins-only = Only the group's admins can change its settings.
# Each bold phrase is the label of a button below it. With the buttons, it must fit one phone
# screen.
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
# $target is the score that ends a game. Three share a row.
button-target = { $target } points
# $seats is how many may play at one table.
button-seats = { $seats } seats
button-big-table = Big table ({ $seats })
# The game ends as soon as somebody has enough points. It is paired with button-equal-turns.
button-first-to-target = End at the target
button-equal-turns = Equal turns
# Only the quickest to the tile gets points. It is paired with button-every-finder.
button-first-finder = First finder scores
button-every-finder = Every finder scores
# This and the next say who may open games.
button-anyone-opens = Anyone opens
button-admins-open = Only admins do
# Opens the page of everything that is posted on a schedule.
button-plans = 🗓 Game nights
# Heads that page. $zone is a city and its time, such as "Warsaw · 20:15".
plans =
    🗓 <b>Game nights</b>
    Time zone: <b>{ $zone }</b>

## A person's settings
## Read by one person in private. Buttons have half a row.

# $quiet is such as "22:00–08:00", or quiet-none. A reminder that would fall in those hours is sent
# before they begin. $zone is a city and its time, such as "Warsaw · 20:15".
own-settings =
    ⚙️ <b>Your settings</b>
    Time zone: <b>{ $zone }</b>
    Quiet hours: <b>{ $quiet }</b>

    In quiet hours my messages arrive silently, and a reminder comes before them instead.
# Follows "Quiet hours:".
quiet-none = none
button-zone = Time zone
button-quiet = Quiet hours
# Turns quiet hours off.
button-no-quiet = None
ask-quiet-from = 🌙 When do your quiet hours begin?
ask-quiet-until = ☀️ And when do they end?

## Choosing a time zone
## Read by one person, for themselves or for a group.

ask-region = 🌍 Where are you?
# Buttons, two to a row.
region =
    { $region ->
        [europe] Europe
        [americas] Americas
        [asia] Asia
        [africa] Africa
       *[oceania] Australia and Pacific
    }
# Above buttons that each show a city and its time now.
ask-city = 🕰 Which of these cities has the same time as you? If none does, send a big city near you: <code>/settings Mumbai</code>
# $zone is the text that they typed.
unknown-zone = I don't know the time zone of "{ $zone }". Try a big city, a country, or the buttons in /settings.

## Choosing a language

ask-language =
    🌐 <b>Which language shall I speak?</b>
    All but English are machine translations.
# Follows the language of the person's Telegram app.
button-language-auto = As in Telegram
