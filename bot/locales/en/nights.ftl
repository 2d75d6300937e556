### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Game night: <b>off</b>
    I can open a game here by myself each week.
# $day is a weekday, such as Friday, and $time is such as 20:00.
plan-night =
    { $mode ->
        [party] 🎉 A party each week: <b>{ $day }, { $time }</b>
       *[live] 🎉 A live game each week: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Game night
ask-night-mode =
    🎉 <b>What shall I open?</b>
    A party starts by itself and has room for everyone. A live game opens a lobby for one table.
button-night-of =
    { $mode ->
        [party] A party
       *[live] A live game
    }
ask-weekday = 🗓 On which day?

## What is posted

# $when is a countdown, such as "in 15 min".
night-is-near =
    { $mode ->
        [party] 🎉 <b>Game night!</b> A party starts here { $when }. Everyone can play: just tap when the board appears.
       *[live] 🎉 <b>Game night!</b> A lobby opens here { $when }. Come and take a seat.
    }
night-called-off = The game night that I announced is called off.
# $why is a whole sentence, such as one of the next two.
night-did-not-open = I could not open this game night. { $why }
night-missed = I was away when it was due, sorry.
night-already-playing = A game is already on here, so enjoy that one!
