### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus
## Each describes a command, on one line of Telegram's menu and of /help.

command-start = Pick a game
command-rules = How to play
command-help = What I can do

## The greeting and /help

# Under a picture, when the bot is added to a group. Buttons that start games follow.
greeting =
    🍪 <b>Hello! I'm Cookieflip,</b> a memory game about spotting one flipped cookie.
    Pick a game. I need no admin rights.
# Under the greeting, on a whole row. In /help it also describes its command. Leave the last variant
# as it is.
button-command =
    { $command ->
        [play] 🍪 Game for 2 to 8
        [party] 🎉 Party for everyone
        [daily] 🧩 Today's puzzle
       *[other] { $command }
    }
# Below the list of a group's commands. $bot is the bot's username.
help-group = If I miss a command, add my name to it: /play@{ $bot }
# Above the list of the private chat's commands.
help-private = 🍪 Play here on your own, or add me to a group.
# One line of /help. $command is such as "/top", and $does is its command- message.
help-line = { $command } – { $does }

## /rules
## Read by a group or by one person.

rules-heading = 🍪 <b>How to play</b>
# One of the picture's four panels, repeated in its caption. $title and $text are the picture-step-
# messages.
rules-step = <b>{ $number }. { $title }:</b> { $text }
rules-tiles = Every tile has a cookie on both sides.
rules-credit = <i>An unofficial adaptation of a board game by Piotr Siłka, published by Egmont Polska.</i>

## The picture in /rules
## It has four panels. Each has a title of a word or two, and a text of about 45 letters.

picture-rules = How a round goes
picture-step-study = Study
picture-step-study-text = Remember which cookie is where.
picture-step-flip = Eyes closed
picture-step-flip-text = One player secretly flips a tile.
picture-step-point = Point
picture-step-point-text = Race to the changed tile: +2, or −1 if wrong.
picture-step-vote = Vote
picture-step-vote-text = What was there before? Shape +1, colour +1.
# The second panel, when the bot does the flipping.
picture-step-bot-flips = I secretly flip a tile.
