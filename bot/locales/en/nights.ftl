### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings
## Read in the group, where an admin chooses.

plan-no-night =
    🎉 Game night: <b>off</b>
    I can open a game here by myself each week.
# $day is a weekday, such as Friday, and $time is such as 20:00.
plan-night =
    { $mode ->
        [party] 🎉 A party each week: <b>{ $day }, { $time }</b>
       *[live] 🎉 A live game each week: <b>{ $day }, { $time }</b>
    }
# Half a row.
button-night = 🎉 Game night
ask-night-mode =
    🎉 <b>What shall I open?</b>
    A party starts by itself and has room for everyone. A live game opens a lobby for one table.
# Answers ask-night-mode. Half a row.
button-night-of =
    { $mode ->
        [party] A party
       *[live] A live game
    }
ask-weekday = 🗓 On which day?

## What is posted
## Read by the whole group.

# The day and time follow on the next line. It may be read afterwards, so it has no tense.
night-is-near =
    { $mode ->
        [party] 🎉 <b>Game night!</b> A party for everyone: just tap when the board appears.
       *[live] 🎉 <b>Game night!</b> A live game: come and take a seat.
    }
night-called-off = The game night that I announced is called off.
# A sentence that gives the reason follows it, such as one of the next two.
night-did-not-open = I could not open this game night.
night-missed = I was away when it was due, sorry.
night-already-playing = A game is already on here, so enjoy that one!

## The offer after a good game

# Under a party's podium, at a phone's full width. An admin's tap sets a game night.
button-night-weekly = 🗓 Play at this time every week
# This and the next are alerts of at most 200 letters that answer that button.
night-needs-an-admin = Only an admin can set a game night. Ask one to tap this, or to send /settings.
# $when is such as "Fri, Jan 15, 20:00 (Warsaw)".
night-is-set = 🎉 Game night is on, every week! The next one: { $when }. An admin can change it in /settings.
