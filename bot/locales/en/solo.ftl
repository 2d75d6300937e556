### Playing alone. These are shared by the daily puzzle, the duel and the ladder.
### Captions are HTML. Buttons and refusals are plain text.
# Stands where a group's name would, as in "On your own · daily puzzle K3FA".
solo-alone = On your own
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
solo-cover =
    🙈 <b>Round { $round } of { $rounds }: eyes closed!</b>
    Your stopwatch starts when the changed board appears.
# Two short lines, so that the board and its buttons fit a phone.
solo-race =
    ⚡ <b>Round { $round }: which tile changed?</b>
    Right +2, wrong −1. You have { $seconds } s.
solo-found = ✅ You found { $tile } in { $time }.
solo-wrong = ❌ It was { $tile }. You pointed at { $own }.
solo-vote-ends = Ends { $when }.
# $did is such as "B3 1.20 s ✓, heart ✓, blue ✗", and $gain such as "+3".
solo-round =
    Your moves: { $moves }
    This round: { $gain }. Your score: <b>{ $score }</b>.
solo-next-round = 👀 Study the board as it is now. Press <b>Ready</b>, or I flip again { $when }.
solo-last-round = 🏁 That was the last round! Press <b>Ready</b> for your result.
button-share = Share
refusal-round-goes-on = A round cannot be paused. The game can wait between rounds.
# The next three head the narrow columns of a grid: 8 letters at most.
picture-tile = Tile
picture-shape = Shape
picture-colour = Colour
