### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus
## Each describes a command, on one line of Telegram's menu and of /help.

command-board = Show the game again
command-pause = Pause the live game
command-leave = Leave your game
command-kick = Remove a player from the game
command-stop = Stop the game
command-games = Your games and waiting turns

## /board, /leave, /stop and /pause
## Replies to one person, unless a comment says otherwise. They may be toasts.

# Answers /board during a round. The board will be posted again when the round ends.
board-is-in-use = A round is being played above. I'll bring the board down with its reveal.
# The command needs a kind of game that is not running in this chat.
no-game = There is no such game on here. Start one with /play.
nothing-to-leave = You have no game to leave here.
# Above a button for each game.
which-game =
    { $command ->
        [board] Which game shall I show?
        [leave] Which game do you want to leave?
       *[stop] Which game do you want to stop?
    }
# Half a row.
button-which-game =
    { $mode ->
        [live] Live game
        [party] Party
       *[long] Long game
    }
# Somebody tapped a button under another person's /leave, /stop, /board or /kick.
not-your-question = That question is for somebody else.
question-cancelled = Cancelled.
# To the group.
player-left = 👋 { $name } has left the game.
# In private. $group is the group's title.
you-left = 👋 You have left the game in <b>{ $group }</b>.
may-not-stop = Only an admin, or most of its players, can stop a game.
# To the group. $missing is how many more players must agree.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } wants to stop. It takes /stop from one more player, or from an admin.
       *[other] 🛑 { $name } wants to stop. It takes /stop from { $missing } more players, or from an admin.
    }
# To the group.
will-pause = ⏸ { $name } asks for a pause. It begins when this round is over.
# To the group.
will-not-pause = ▶️ { $name } has called the pause off.

## /kick

# To one person in a group, above a button for each player.
kick-whom = 🚪 Whom shall I remove from the game? It takes an admin, or most of the other players.
# Follows kick-whom when a party has too many players to list.
party-kick-by-name = Not listed? Send /kick with a part of their name.
# $name is the text that they typed.
kick-no-match = Nobody else in the game has "{ $name }" in their name.
nobody-to-kick = There is nobody else to remove.
may-not-kick = Only an admin, or the game's own players, can remove somebody.
# To the group. $name asks, $target would go, and $missing more players must agree.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } asks to remove { $target }. It takes one more player, or an admin.
       *[other] 🚪 { $name } asks to remove { $target }. It takes { $missing } more players, or an admin.
    }
# Under kick-requested. Whoever taps it may be of any gender.
button-agree-to-kick = I agree
# To the group. $admin is 1 if an admin did it.
kicked =
    { $admin ->
        [1] 🚪 An admin has removed { $name } from the game.
       *[other] 🚪 The other players have removed { $name } from the game.
    }
# Follows `kicked`. "It" is the game, and "them" is the one removed player, of any gender.
not-counted-for-them = It does not count for them.

## /games, and links to a turn
## Read by one person in private.

games-heading = 🍪 <b>Your games</b>
games-none = You are in no game just now. Send /play or /longgame in a group, or practise here.
# This and the next three are the one line under a game's name in the list.
games-in-lobby = Waiting to start.
# $when is a date, a time and a countdown.
games-your-turn = ▶️ <b>Your turn,</b> until { $when }
games-away = 💤 You are away. Open it to come back.
games-not-your-turn = Round { $round }.
# Ends the list. $count is how many games are not listed.
games-more = …and { $count } more.
# In private, straight after Join, above a button back to the group. At most 15 words.
all-set = ✅ You're all set! I'll write here on your turn.
# The same, for a group that no button can lead to. $group is the group's title.
all-set-go-back = ✅ I'll write here on your turn. Now go back to <b>{ $group }</b>.
# $group is the group's title.
nothing-to-do = There is nothing for you to do here just now. The game goes on in <b>{ $group }</b>.
not-your-game = That game is over, or you are not in it. /games lists yours.
