### Playing alone. These are shared by the daily puzzle, the duel and the ladder.
### Captions are HTML. Buttons and refusals are plain text.

## Labels

# Stands where a group's name would, as in "On your own · daily puzzle K3FA".
solo-alone = On your own
# The total time of five rounds.
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

## Rounds
## Read by one person in private.

solo-cover =
    🙈 <b>Round { $round } of { $rounds }: eyes closed!</b>
    Your stopwatch starts when the changed board appears.
# Two short lines, so that the board and its buttons fit a phone. $seconds is the time allowed.
solo-race =
    ⚡ <b>Round { $round }: which tile changed?</b>
    Right +2, wrong −1. You have { $seconds } s.
# $time is such as "1.20 s".
solo-found = ✅ You found { $tile } in { $time }.
# $tile was flipped, and $own is the tile that they chose.
solo-wrong = ❌ It was { $tile }. You pointed at { $own }.
# Follows `vote`. It is the voting that ends. $when is a countdown, such as "in 20 s".
solo-vote-ends = Ends { $when }.
# Follows `reveal`. $moves is a list such as "B3 1.20 s ✓, shape ✓, colour ✗". $gain is such as
# "+3".
solo-round =
    Your moves: { $moves }
    This round: { $gain }. Your score: <b>{ $score }</b>.
# $when is a countdown, such as "in 20 s".
solo-next-round = 👀 Study the board as it is now. Press <b>Ready</b>, or I flip again { $when }.
solo-last-round = 🏁 That was the last round! Press <b>Ready</b> for your result.
# Answers /pause.
refusal-round-goes-on = A round cannot be paused. The game can wait between rounds.

## The result

# Sends a result or a challenge to another chat. Half a row.
button-share = Share
# The next three head the narrow columns of a grid: 8 letters at most.
picture-tile = Tile
picture-shape = Shape
picture-colour = Colour
