### Achievements, and how to earn them.
achievements-count = 🏅 Achievements: { $earned } of { $total }
# On the result of a game played alone, to its player. $achievement is its name.
achievement-new = 🏅 New achievement: <b>{ $achievement }</b>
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
