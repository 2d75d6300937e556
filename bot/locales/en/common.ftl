### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The private chat's menu

# The private chat's menu, under a picture and above a button for each way to play alone.
welcome =
    🍪 <b>Welcome to Cookieflip!</b>
    Spot the flipped cookie! Pick a game here, or add me to a group.
button-add-to-group = Add to a group
# In a group, under a short reply that sends one person to the private chat. The button is only as
# wide as that reply.
button-private = Open my private chat
button-cancel = Cancel

## Replies to one person's command

not-understood = I didn't understand that. /help lists what I can do.
# In a group. "That one" is the command that they sent.
in-private = That one works in my private chat.
# In private. "That one" is the command that they sent.
in-a-group = That one works in a group.
# To a chat that may not use this copy of the bot. $chat is the chat's id, a long number.
not-allowed = This bot is private. The person who runs it can let this chat in by its id, { $chat }.
# To the whole group.
needs-photo-rights = 🖼 I'm not allowed to send photos here, and the board is one. Ask an admin to allow it, and the game will go on.
# In a group, to whoever tried to open a second game. It may be a toast.
already-on = A game is already on here.
# In a group, to one person who is not an admin. It may be a toast.
admins-open = In this group only admins open games. Ask one of them!
# To an admin who writes under the group's name instead of their own.
needs-own-name = I can't tell who you are while you write anonymously.
# To one person, when Telegram did not answer. It may be a toast.
rank-unknown = I could not check who is an admin here. Please try again.
# In private, to somebody who asks for the board in the middle of their race.
stopwatch-running = ⏱ Your stopwatch is running! The changed board is above.

## Answers that wait for a game

# A toast, or a line in the group above a button that opens the private chat. Two lines at most.
answered-in-private = 👀 During a game I answer in private, to keep the board in sight.
# A toast, for a button whose message must wait.
toast-between-rounds = I'll answer between rounds.
# In private, to somebody who tapped the button under answered-in-private without having asked.
no-answer-waiting = No answer is waiting for you. You can send /rules or /help here.

## Labels

# Heads a private message about a game. $game is a label such as game-label. $group is the group's
# title.
games-line = <b>{ $group }</b> · { $game }
# Stands in for a name that is empty or cannot be drawn.
a-player = A player
# Stands in for the name of somebody who has erased their data.
former-player = A former player
button-settings-back = ‹ Back

## /rules

# In /rules.
rules-start = Everyone starts with 2 points.

## Schedules: game nights, the puzzle's daily post, nudges and champions

# In /settings, under a schedule. $when is a date, a time and a countdown.
plan-next = Next: { $when }
button-turn-off = Turn off
# To one person in /settings, above a button for each hour. $zone is a city and its time, such as
# "Warsaw · 20:15".
ask-hour =
    🕗 <b>At what time?</b>
    Time zone: { $zone }
# Under a scheduled post, on a whole row. A nudge is private, and the others are in a group.
button-no-more =
    { $kind ->
        [night] Turn off game nights
        [nudge] No more nudges
       *[champion] Don't announce champions
    }
toast-turned-off = Turned off. /settings turns it on again.
# The nudge's variant is for one person, and the others are for a group.
plan-given-up =
    { $kind ->
        [night] 💤 Nobody has played at the last three game nights, so I have turned them off.
        [card] 💤 Nobody here has played the puzzle for a week, so I have stopped posting it. /daily still brings it.
       *[nudge] 💤 My last seven nudges went unanswered, so I have stopped them. /daily still brings the puzzle.
    }
button-turn-on = Turn on again
# Said in a forum's main chat, when something that was scheduled in a topic moves there.
topic-is-shut = 📌 The topic where I used to post is closed or deleted, so I will post here instead.

## /top
## Read by a whole group, or by one person in private.

# On buttons, three to a row: eleven letters fit beside the tick. Also the first half of a board's
# heading. It never stands inside a sentence.
span =
    { $span ->
        [last_week] Last week
        [last_month] Last month
        [month] This month
        [all] All time
       *[champions] Champions
    }
# A heading, also drawn on one line of a picture. $span is a label from `span`, or a month such as
# "January 2027".
top-board =
    { $mode ->
        [live] { $span } · live games
       *[long] { $span } · long games
    }
# $board is a heading such as top-board. $group is the group's title.
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
# It ends a row of a board, after a dot.
win-count =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
# One row. $label is a place such as "2.", and $figure is a rating or a number of points.
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
# How many people are on the board. Also drawn at the foot of its picture.
top-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
# Also drawn in the board's picture.
top-empty = Nobody is on this board yet. Finish a game to be the first!
# Under /top, /me and /rules. It shows what the picture says, as text. A third of a phone's width.
button-in-full = Details

## /me and figures
## A figure's label stands before a colon, and in a picture beside its number: about 14 letters.

# $group is a group's title, or the name of a game that is played alone.
me-heading = 🍪 <b>{ $name }</b> · { $group }
# $label is one of the figure- messages, and $value is its number.
figure = { $label }: <b>{ $value }</b>
figure-games = Games
figure-wins = Wins
figure-points = Points
# A score is what one party ended with. Points are for places, and add up on the board.
figure-best-score = Best score

## Trouble
## To everybody in the game's chat, which may be a group or one person.

# A fault in the bot has frozen the game. $tag is a game's code, such as "K3FA".
trouble-set-aside = ⚠️ Something went wrong on my side in game { $tag }, so I have set it aside. It is nobody's fault, and no clock is running. If the person who runs me fixes it, I will bring it back. Meanwhile you can start another.
# The game that was set aside goes on, with its clocks as they were. $tag is a game's code, such as
# "K3FA".
trouble-resumed = ✅ Game { $tag } is back. Nobody has lost any time.
# An alert for one person, of at most 200 letters.
trouble-aside-toast = Something went wrong on my side, so this game is set aside until it is fixed. You can start another.
trouble-taken-down = This game has been erased.
# To one person whose command arrived while the bot was down. $command is such as "play".
trouble-stale-opening = I was away when /{ $command } was sent. Send it again if you still want a game.

## Limits
## To one person who cannot open or join a game. Each may be an alert of at most 200 letters.

# $most is the limit.
share-of-person =
    { $pool ->
        [lobby] You have joined { $most } open lobbies, which is one person's limit. Start or leave one first.
        [long] You have joined { $most } long games that are still on, which is one person's limit. Try again when one has ended.
       *[live] You have joined { $most } live games that are still on, which is one person's limit. Try again when one has ended.
    }
# $most is the limit.
share-of-chat =
    { $pool ->
        [lobby] This group has { $most } open lobbies, which is one group's limit. Start or /stop one first.
        [long] This group has { $most } long games on, which is one group's limit. Try again when one has ended.
       *[live] This group has { $most } live games on, which is one group's limit. Try again when one has ended.
    }
# An alert for somebody who taps to play alone when there is no place. A place is kept for them.
turn-in-line = Too many people are playing on their own. Your turn comes in about { $minutes } min. Tap again then.
# An alert for whoever taps Start, when another player in the lobby is in too many games.
share-of-another = { $name } is at one person's limit of games like this ({ $most }). Start when one of them has ended, or without this player.
