### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

# The private chat's menu, under a picture and above a button for each way to play alone.
welcome =
    🍪 <b>Welcome to Cookieflip!</b>
    Spot the flipped cookie! Pick a game here, or add me to a group.
button-add-to-group = Add to a group
button-private = Open my private chat
button-cancel = Cancel
not-understood = I didn't understand that. /help lists what I can do.
in-private = That one works in my private chat.
in-a-group = That one works in a group.
not-allowed = This bot is private. The person who runs it can let this chat in by its id, { $chat }.
needs-photo-rights = 🖼 I'm not allowed to send photos here, and the board is one. Ask an admin to allow it, and the game will go on.

## Games

already-on = A game is already on here.
admins-open = In this group only admins open games. Ask one of them!
needs-own-name = I can't tell who you are while you write anonymously.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ Your stopwatch is running! The changed board is above.

## Settings

rank-unknown = I could not check who is an admin here. Please try again.
button-settings-back = ‹ Back

## A group's settings

plan-next = Next: { $when }
button-turn-off = Turn off
ask-hour =
    🕗 <b>At what time?</b>
    Time zone: { $zone }

## What is posted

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
# Said in a forum's main chat, when something that was scheduled in a topic moves there.
topic-is-shut = 📌 The topic where I used to post is closed or deleted, so I will post here instead.

## General

a-player = A player
former-player = A former player

## /top

# On buttons, three to a row: eleven letters fit beside the tick. Also a board's heading.
span =
    { $span ->
        [last_week] Last week
        [last_month] Last month
        [month] This month
        [all] All time
       *[champions] Champions
    }
top-board =
    { $mode ->
        [live] { $span } · live games
       *[long] { $span } · long games
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
top-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
top-empty = Nobody is on this board yet. Finish a game to be the first!

## Parties, in /top and /me

# A score is what one party ended with. Points are for places, and add up on the board.
figure-best-score = Best score

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Games
figure-wins = Wins
figure-points = Points

## Limits and trouble

trouble-set-aside = ⚠️ Something went wrong on my side in game { $tag }, so I have set it aside. It is nobody's fault, and no clock is running. If the person who runs me fixes it, I will bring it back. Meanwhile you can start another.
trouble-resumed = ✅ Game { $tag } is back. Nobody has lost any time.
trouble-aside-toast = Something went wrong on my side, so this game is set aside until it is fixed. You can start another.
trouble-taken-down = This game has been erased.
trouble-stale-opening = I was away when /{ $command } was sent. Send it again if you still want a game.

share-of-person =
    { $pool ->
        [lobby] You have joined { $most } open lobbies, which is one person's limit. Start or leave one first.
        [long] You have joined { $most } long games that are still on, which is one person's limit. Try again when one has ended.
       *[live] You have joined { $most } live games that are still on, which is one person's limit. Try again when one has ended.
    }
share-of-chat =
    { $pool ->
        [lobby] This group has { $most } open lobbies, which is one group's limit. Start or /stop one first.
        [long] This group has { $most } long games on, which is one group's limit. Try again when one has ended.
       *[live] This group has { $most } live games on, which is one group's limit. Try again when one has ended.
    }
share-of-everyone = { $most } people are playing on their own right now, which is all I can take. Try again in a minute.
# In /rules.
rules-start = Everyone starts with 2 points.
# A toast, or a line in the group above a button that opens the private chat. Two lines at most.
answered-in-private = 👀 During a game I answer in private, to keep the board in sight.
# A toast, for a button whose message must wait.
toast-between-rounds = I'll answer between rounds.
# In private, to somebody who tapped the button under answered-in-private without having asked.
no-answer-waiting = No answer is waiting for you. You can send /rules or /help here.
# Under /top, /me and /rules. It shows what the picture says, as text. A third of a phone's width.
button-in-full = Details
