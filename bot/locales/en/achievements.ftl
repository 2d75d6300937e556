### Achievements, and how to earn them.

## Announcements, to one person

# A line of /me. They have earned $earned of the $total that there are.
achievements-count = 🏅 Achievements: { $earned } of { $total }
# On the result of a game played alone, to its player. $achievement is its name.
achievement-new = 🏅 New achievement: <b>{ $achievement }</b>

## Names, and how each is earned
## A name may be a pun. In a picture it has two short lines under a medal. Its "-how" is an
## instruction to one person that follows the name and a colon, so it begins in lower case.

achievement-first-bite = First bite
achievement-first-bite-how = finish a game.
achievement-first-win = Smart cookie
achievement-first-win-how = win a game.
achievement-perfect-round = Perfect round
achievement-perfect-round-how = get the tile, shape and colour in one round.
achievement-lightning = Lightning
achievement-lightning-how = find the tile in under two seconds.
achievement-sharp-eye = Sharp eye
achievement-sharp-eye-how = find four tiles in one game.
achievement-flawless = Not a crumb
achievement-flawless-how = win with every vote right and no wrong tile.
achievement-comeback = Comeback
achievement-comeback-how = win after being five points behind.
achievement-photo-finish = Photo finish
achievement-photo-finish-how = win by one point.
achievement-hat-trick = Hat trick
achievement-hat-trick-how = win three games in a row.
achievement-full-table = Full table
achievement-full-table-how = beat at least three people in one game.
achievement-slow-bake = Slow bake
achievement-slow-bake-how = finish a long game.
achievement-robot-tamer = Robot tamer
achievement-robot-tamer-how = beat the hard computer.
