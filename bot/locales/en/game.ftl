### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Names and labels

# The game's name, in pictures.
brand = Cookieflip
# This language's name for itself, on half a row of buttons.
language-name = English
# Used as a player's name, in sentences and in pictures.
computer-name =
    { $level ->
        [easy] Computer (easy)
        [normal] Computer (normal)
       *[hard] Computer (hard)
    }
# Stands in for a name. $number is the seat's.
player-number = Player { $number }
# One word after a player's name and score, for any gender. "Away" players may return, and "dropped"
# ones stayed away too long.
presence =
    { $presence ->
        [away] away
        [removed] removed
        [dropped] dropped
       *[left] left
    }
# Names a game in a heading or in brackets, after the group's title. $tag is a game's code, such as
# "K3FA".
game-label =
    { $mode ->
        [live] live game { $tag }
        [party] party { $tag }
       *[long] long game { $tag }
    }
# Stands where a group's title would, for a game against the computer.
practice-title = Practice
# Stands in for a group's title when it has none that can be shown. Write it as a name.
untitled-group = Unnamed group
# One row of a list of scores.
score = { $name }: <b>{ $score }</b>

## Times

# A stopwatch's reading. It becomes the $time of other messages.
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
# The $time of toast-beaten, raced-second and highlight, for a margin under 0.01 s. It must fit all
# three, where it says by how much somebody was quicker.
split-second = a split second
# This and the next are a countdown, for an app too old to write its own. 31 letters at most.
in-seconds = in { $seconds } s
in-minutes = in { $minutes } min
# $day is such as "Fri, Jan 15", $time such as "20:00", and $place is a city or a time zone.
moment = { $day }, { $time } ({ $place })
# A line under whatever a player or a group is asked to do. $when is a date, a time and a countdown.
deadline = ⏳ Until { $when }

## Buttons

# Tapped by a player of any gender who was away. Half a row.
button-im-back = I'm back
# "I have studied the board", from a player of any gender. Half a row.
button-ready = Ready
# Declines to point at a tile in this round.
button-pass = Pass
# In private, on a whole row. It opens the group. $group is the group's title.
button-back = Back to { $group }
# Half a row.
button-play-again = Play again

## A round
## Read by a group or by one person, unless a comment says which.

# Shown for a moment, and in the notification, before a board's picture arrives.
placeholder-board = 🍪 Setting the table…
# The same, before the picture that shows how the round went.
placeholder-reveal = 🍪 Round { $round } is over. Here comes the reveal…
# Heads a ballot. $tile is the one that was flipped.
it-was = 🎯 <b>It was { $tile }.</b>
# Above the shapes and colours. The board and buttons must fit a phone with it, so keep it to two
# lines. $to is "group" or "person".
vote = 🗳 <b>Which cookie was on { $tile } before?</b> Pick a shape and a colour: +1 each.
# To a party, after `vote`. One line. $when is a countdown, such as "in 20 s".
vote-live = Votes are secret. Ends { $when }.
# To one person, above their ballot. $tile is the one that was flipped.
own-no-tile =
    { $result ->
        [passed] 🎯 It was { $tile }. You passed, and lose nothing.
        [late] 🎯 It was { $tile }. You pointed too late, and lose nothing.
       *[silent] 🎯 It was { $tile }. You did not point, and lose nothing.
    }
# Names the cookie that was hidden, in a party or a game played alone. It is given $shape and
# $colour.
reveal = 🍪 <b>Round { $round }: under { $tile } was the { cookie }.</b>
reveal-last = 🏁 That was the last round!

## A player's moves
## Entries of a list such as "B3 1.20 s ✓, shape ✓, colour ✗", which other messages take as $moves.
## The list follows anybody's name, or "Your round:". So give these no person and no gender: use
## nouns if a verb would need one. Eight players' lists share 200 letters.

# $mark is ✓ or ✗. $time is such as "1.20 s".
raced-took = { $tile } { $time } { $mark }
# The same, for the quickest of several who found the tile. $time is such as "1.20 s".
raced-first = { $tile } { $time } { $mark } first
# Somebody else took the same tile $time earlier. It was the right tile if "beaten", and a wrong one
# if "spared", which saved this player a point.
raced-second =
    { $result ->
        [beaten] beaten to { $tile } by { $time }
       *[spared] spared: { $tile } was taken { $time } sooner
    }
raced-no-tile =
    { $result ->
        [passed] passed
        [silent] did not point
        [away] away
        [beaten] beaten to a tile
        [late] pointed too late
       *[unrecorded] took no tile
    }
# Ends a list of what a player did in a long game's round.
missed-deadline = missed the deadline
# This and the next stand before ✓ or ✗, where the cookie must not be named.
half-shape = shape
half-colour = colour

## Messages that cannot go on

# Replaces an old board, in a group or in private.
out-of-date = This message is out of date, and too old for me to delete.
# Follows out-of-date, above a list of scores.
out-of-date-scores = The scores as I put it away:
# Heads a private message, on one line. $game is game-label, or only a tag such as "K3FA". $group is
# the group's title.
private-heading = <b>{ $group }</b> · { $game } · round { $round }
# To one player, in private. $group is the group's title. $when is a date, a time and a countdown.
group-is-shut = ⚠️ I can't post in <b>{ $group }</b>, so your long game there is held up. Ask an admin to let me send messages and photos, or to reopen the topic. Otherwise the game ends: { $when }

## The end
## Read by the group, and by a long game's players in private. A table's whole caption has 35 words.

# $score is the winning score. $names is a list such as "Ola, Jan and Basia". $count is how many
# they are.
end-won =
    🏆 <b>{ $names } { $count ->
        [one] wins
       *[other] share the win
    } with { $score ->
        [one] 1 point
       *[other] { $score } points
    }!</b>
# Heads an ending whose last rounds did not count. $score is the top score. $names is a list such as
# "Ola, Jan and Basia". $count is how many they are.
end-for-fun = 🎈 <b>Just for fun, the top score: { $names }, { $score }.</b>
# Heads an ending with no winner. A lobby is the message where players gather before a game.
end =
    { $termination ->
        [too_few_players] 🏁 <b>The game is over:</b> too few players are left.
        [stopped] 🛑 <b>The game was stopped.</b>
        [lobby_closed] 🍪 <b>This lobby has closed</b> without a game.
       *[chat_unreachable] 🏁 <b>The game is over:</b> I could not post its board here.
    }
# Under every ending: whether the game or party goes on the scoreboards.
verdict =
    { $basis ->
        [played_out] This game counts.
        [cut_short] It counts as it stood after round { $round }.
        [removal] It counts as it stood after round { $round }, when a player was removed.
        [walkover] It counts. Whoever left or stayed away ranks lower.
        [too_early] It does not count: it ended before round 2 was over.
        [unplayed] It does not count: nobody played.
        [level] It does not count: nobody was ahead.
        [no_points] It does not count: nobody gained a point.
        [agreed] It does not count: the leader chose to end it.
       *[called_off] It does not count.
    }
# To the group. A removal has fixed the result, but the others may keep playing.
for-fun = 🎈 The result is settled. Play on for fun!
# To one player. $place is their place when a removal fixed the result.
place-that-counts = The place that counts for you: { $place }.

## Toasts
## Each answers one person's tap, and only they see it, for a moment. 200 letters at most.

toast-joined = You're in!
# Answers button-im-back.
toast-back = Good to see you! You're in the game.
toast-paused = Paused.
toast-will-pause = I'll pause when this round is over.
toast-resumed = On we go!
toast-left = You have left the table.
toast-started = Here we go!
# Answers button-play-again.
toast-new-game = A new table is set, and you have a seat.
toast-done = Done.
toast-ready = Ready!
# $names are the players who are not ready yet.
toast-ready-waiting = Ready! Waiting for { $names }.
toast-flipped = You flipped { $tile }.
toast-passed = You pass. You lose nothing.
# They are the first to point at $tile, so nobody else can have it. It may still be wrong. $time is
# such as "1.20 s".
toast-pointed = You have { $tile }, in { $time }.
# The same, where several may point at one tile. $time is such as "1.20 s".
toast-pointed-at = You pointed at { $tile }, in { $time }.
# $name pointed at the same tile $time earlier.
toast-beaten = { $name } has { $tile }, { $time } before you. You lose nothing.
# Follows toast-beaten while the race is still on. The rival's tile may be right, so it must not
# urge another.
toast-try-again = Pass, or point again if you doubt it.
# It is given $shape and $colour.
toast-voted = Your vote: { cookie }.
# They have picked only a shape.
toast-voted-shape = Your vote: { shape }, no colour yet.
# They have picked only a colour.
toast-voted-colour = Your vote: { colour }, no shape yet.
toast-unknown-button = That button no longer works.
toast-slow-down = Not so fast! Try again in a moment.
toast-failed = Something went wrong on my side, and that tap did not count.

## Refusals
## Each tells one person why their tap or command did nothing. 200 letters at most.

refusal-game-over = That game is over.
refusal-too-late = The game has moved on since that button. You lose nothing.
refusal-already-started = The game has already started.
refusal-no-rejoining = You left this game, so you cannot rejoin. See you in the next one!
refusal-removed = You were removed from this game. See you in the next one!
refusal-not-started = The game has not started yet.
refusal-not-playing = You are not in this game. Join the next one!
refusal-already-pointed = You have already pointed.
# The race is the part of a round in which players point at the changed tile.
refusal-race-closed = The race is over. You lose nothing.
refusal-vote-closed = Voting has closed.
refusal-already-paused = The game is already waiting.
refusal-not-paused = The game is not paused.
refusal-not-your-pause = Only whoever asked for the pause can end it early.
refusal-not-yourself = You cannot remove yourself. To go, send /leave.
refusal-already-gone = That player is no longer in the game.
# They asked to stop the game or to remove a player.
refusal-joined-too-late = You joined late, so that is for the other players or an admin to decide.
refusal-needs-an-admin = With so few players, only an admin can remove somebody.
# The bot is running as many games as it can.
refusal-no-room = My ovens are full! Please try again in a few minutes.

## Pictures
## A title has one line of about 25 letters. Groups and single players see the same pictures, so
## avoid "you" unless there is a $to.

picture-welcome = Spot the flip. Name the cookie.
# $to is "group" or "person".
picture-study = Study the board
picture-race = Which tile changed?
picture-vote = What was on { $tile } before?
picture-eyes = Eyes closed!
# Under picture-eyes.
picture-eyes-text = A cookie is being flipped…
picture-covered = No peeking!
# Under picture-covered, where a cloth hides the board.
picture-covered-text = The cookies are under the cloth
picture-paused = Paused
picture-deserted = Waiting for players
# Beside the flipper's name in the reveal, for any gender. "I" is the bot. About 25 letters.
picture-flipper-did =
    { $how ->
        [chosen] flipped
        [timed_out] time ran out: I flipped
        [flipper_gone] gone: I flipped
       *[unrecorded] sat out
    }
# In a narrow column beside a player's name, for any gender: about 10 letters. See raced-second.
picture-no-tile =
    { $result ->
        [beaten] beaten
        [spared] spared
        [passed] passed
        [silent] no answer
        [away] away
        [late] too late
       *[unrecorded] no tile
    }
picture-reveal = Round { $round }
# Labels the cookie that was hidden.
picture-under = Under { $tile }
# $count is how many won.
picture-winner =
    { $count ->
        [one] { $name } wins!
       *[other] A shared win!
    }
