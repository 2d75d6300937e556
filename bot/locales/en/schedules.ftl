### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 Game nights
plans =
    🗓 <b>Game nights</b>
    Time zone: <b>{ $zone }</b>
plan-no-night =
    🎉 Game night: <b>off</b>
    I can open a game here by myself each week.
# $day is a weekday, such as Friday, and $time is such as 20:00.
plan-night =
    { $mode ->
        [party] 🎉 A party each week: <b>{ $day }, { $time }</b>
       *[live] 🎉 A live game each week: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Daily puzzle: <b>off</b>
    I can post it here each day, with your ranking.
plan-card = 🧩 The puzzle each day: <b>{ $time }</b>
plan-next = Next: { $when }
button-night = 🎉 Game night
button-card = 🧩 Daily puzzle
button-turn-off = Turn off
button-announce-champion = Announce the month's champion
ask-night-mode =
    🎉 <b>What shall I open?</b>
    A party starts by itself and has room for everyone. A live game opens a lobby for one table.
button-night-of =
    { $mode ->
        [party] A party
       *[live] A live game
    }
ask-weekday = 🗓 On which day?
ask-hour =
    🕗 <b>At what time?</b>
    Time zone: { $zone }

## A person's settings

button-nudge = 🔔 Daily nudge
ask-nudge =
    🔔 <b>When shall I remind you of the daily puzzle?</b>
    Once a day, and only if you have not played it.
    Time zone: { $zone }
plan-nudge = 🔔 Daily nudge: <b>{ $time }</b>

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
nudge =
    { $streak ->
        [0] 🔔 Today's puzzle is waiting for you. It takes two minutes.
       *[other] 🔔 Today's puzzle is waiting for you. Your streak: 🔥 { $streak }
    }
button-no-more =
    { $kind ->
        [night] Turn off game nights
        [nudge] No more nudges
       *[champion] Don't announce champions
    }
toast-turned-off = Turned off. /settings turns it on again.
plan-given-up =
    { $kind ->
        [night] 💤 Nobody has played at the last three game nights, so I have turned them off.
        [card] 💤 Nobody here has played the puzzle for a week, so I have stopped posting it. /daily still brings it.
       *[nudge] 💤 My last seven nudges went unanswered, so I have stopped them. /daily still brings the puzzle.
    }
button-turn-on = Turn on again
