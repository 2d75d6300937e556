### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = How a round goes
picture-step-study = Study
picture-step-study-text = Remember which cookie is where.
picture-step-flip = Eyes closed
picture-step-flip-text = One player secretly flips a tile.
picture-step-point = Point
picture-step-point-text = Race to the changed tile: +2, or −1 if wrong.
picture-step-vote = Vote
picture-step-vote-text = What was there before? Shape +1, colour +1.

## The command menus

command-start = Pick a game
command-rules = How to play
command-help = What I can do

## Guides

# Under a picture, when the bot is added to a group. Buttons that start games follow.
greeting =
    🍪 <b>Hello! I'm Cookieflip,</b> a memory game about spotting one flipped cookie.
    Pick a game. I need no admin rights.
# Below the list of a group's commands.
help-group = If I miss a command, add my name to it: /play@{ $bot }
# Above the list of the private chat's commands.
help-private = 🍪 Play here on your own, or add me to a group.
rules-heading = 🍪 <b>How to play</b>
rules-credit = <i>An unofficial adaptation of a board game by Piotr Siłka, published by Egmont Polska.</i>
# The second panel, when the bot does the flipping.
picture-step-bot-flips = I secretly flip a tile.
# One of the picture's four panels, repeated in its caption.
rules-step = <b>{ $number }. { $title }:</b> { $text }
# A button under the greeting, a phone's whole width. In /help it also describes its command.
button-command =
    { $command ->
        [play] 🍪 Game for 2 to 8
        [party] 🎉 Party for everyone
        [daily] 🧩 Today's puzzle
       *[other] { $command }
    }
# One line of /help: a command, and what it does.
help-line = { $command } – { $does }
rules-tiles = Every tile has a cookie on both sides.
