### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

brand = Cookieflip
language-name = English
computer-name =
    { $level ->
        [easy] Computer (easy)
        [normal] Computer (normal)
       *[hard] Computer (hard)
    }
player-number = Player { $number }
presence =
    { $presence ->
        [away] away
        [removed] removed
        [dropped] dropped
       *[left] left
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
split-second = a split second
in-seconds = in { $seconds } s
in-minutes = in { $minutes } min
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Until { $when }
game-label =
    { $mode ->
        [live] live game { $tag }
        [party] party { $tag }
       *[long] long game { $tag }
    }
practice-title = Practice
untitled-group = Unnamed group

## Buttons

button-im-back = I'm back
button-ready = Ready
button-pass = Pass
button-back = Back to { $group }
button-play-again = Play again

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Setting the table…
placeholder-reveal = 🍪 Round { $round } is over. Here comes the reveal…
it-was = 🎯 <b>It was { $tile }.</b>
vote = 🗳 <b>Which cookie was on { $tile } before the flip?</b> Pick a shape and a colour: +1 each.
vote-live = Votes are secret. Ends { $when }.
reveal = 🍪 <b>Round { $round }: under { $tile } was the { cookie }.</b>
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } first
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
half-shape = shape
half-colour = colour
reveal-last = 🏁 That was the last round!

## Absences and pauses

out-of-date = This message is out of date, and too old for me to delete.
out-of-date-scores = The scores as I put it away:

## Long games

private-heading = <b>{ $group }</b> · { $game } · round { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 It was { $tile }. You passed, and lose nothing.
        [late] 🎯 It was { $tile }. You pointed too late, and lose nothing.
       *[silent] 🎯 It was { $tile }. You did not point, and lose nothing.
    }
group-is-shut = ⚠️ I can't post in <b>{ $group }</b>, so your long game there is held up. Ask an admin to let me send messages and photos, or to reopen the topic. Otherwise the game ends: { $when }

## The end

end-won =
    🏆 <b>{ $names } { $count ->
        [one] wins
       *[other] share the win
    } with { $score ->
        [one] 1 point
       *[other] { $score } points
    }!</b>
# Heads an ending whose last rounds did not count. $score is the top score.
end-for-fun = 🎈 <b>Just for fun, the top score: { $names }, { $score }.</b>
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
# A removal has fixed the result, but the others may keep playing.
for-fun = 🎈 The result is settled. Play on for fun!
# Their place when a removal fixed the result.
place-that-counts = The place that counts for you: { $place }.

## Toasts

toast-joined = You're in!
toast-back = Good to see you! You're in the game.
toast-paused = Paused.
toast-will-pause = I'll pause when this round is over.
toast-resumed = On we go!
toast-left = You have left the table.
toast-started = Here we go!
toast-new-game = A new table is set, and you have a seat.
toast-done = Done.
toast-ready = Ready!
toast-ready-waiting = Ready! Waiting for { $names }.
toast-flipped = You flipped { $tile }.
toast-passed = You pass. You lose nothing.
toast-pointed = You have { $tile }, in { $time }.
toast-pointed-at = You pointed at { $tile }, in { $time }.
toast-beaten = { $name } has { $tile }, { $time } before you. You lose nothing.
# Follows toast-beaten while the race is still on. The rival's tile may be right, so it must not urge another.
toast-try-again = Pass, or point again if you doubt it.
toast-voted = Your vote: { cookie }.
toast-voted-shape = Your vote: { shape }, no colour yet.
toast-voted-colour = Your vote: { colour }, no shape yet.
toast-unknown-button = That button no longer works.
toast-slow-down = Not so fast! Try again in a moment.
toast-failed = Something went wrong on my side, and that tap did not count.
refusal-game-over = That game is over.
refusal-too-late = The game has moved on since that button. You lose nothing.
refusal-already-started = The game has already started.
refusal-no-rejoining = You left this game, so you cannot rejoin. See you in the next one!
refusal-removed = You were removed from this game. See you in the next one!
refusal-not-started = The game has not started yet.
refusal-not-playing = You are not in this game. Join the next one!
refusal-already-pointed = You have already pointed.
refusal-race-closed = The race is over. You lose nothing.
refusal-vote-closed = Voting has closed.
refusal-already-paused = The game is already waiting.
refusal-not-paused = The game is not paused.
refusal-not-your-pause = Only whoever asked for the pause can end it early.
refusal-not-yourself = You cannot remove yourself. To go, send /leave.
refusal-already-gone = That player is no longer in the game.
refusal-joined-too-late = You joined late, so that is for the other players or an admin to decide.
refusal-needs-an-admin = With so few players, only an admin can remove somebody.

## Pictures

picture-welcome = Spot the flip. Name the cookie.
picture-study = Study the board
picture-race = Which tile changed?
picture-vote = What was on { $tile } before?
picture-eyes = Eyes closed!
picture-eyes-text = A cookie is being flipped…
picture-covered = No peeking!
picture-covered-text = The cookies are under the cloth
picture-paused = Paused
picture-deserted = Waiting for players
picture-flipper-did =
    { $how ->
        [chosen] flipped
        [timed_out] time ran out: I flipped
        [flipper_gone] gone: I flipped
       *[unrecorded] sat out
    }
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
picture-under = Under { $tile }
picture-winner =
    { $count ->
        [one] { $name } wins!
       *[other] A shared win!
    }

## Games

refusal-no-room = My ovens are full! Please try again in a few minutes.
