### Leaderboards, records and achievements.

a-player = A player
former-player = A former player
no-record = There is no finished game to show yet. Send /play in a group to start one.

## /top

# On buttons, three to a row: eleven letters fit beside the tick. Also a board's heading.
span =
    { $span ->
        [month] This month
        [all] All time
       *[champions] Champions
    }
button-mode =
    { $mode ->
        [live] Live
       *[long] Long
    }
button-older = Older months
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
champion-line = { $label }: 👑 { $name } · { win-count }
top-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
top-empty = Nobody is on this board yet. Finish a game to be the first!
provisional-rating = <i>? marks a provisional rating, from fewer than five rated games.</i>
top-order = <i>Players with five rated games are listed first.</i>
top-unrated = <i>– means no rated game yet. Games with a computer are unrated.</i>
top-only-practice = Practice has no leaderboard, but /me shows your record. Send /play in a group to get on its board.
top-not-a-member = You are no longer in this group, so here is only your own record.
top-unchecked = I could not check that you are still in this group, so here is only your own record. Send /top there for its board.

## The month's points, and its champion

points-rules =
    <i>You get a point for each person you beat, and { $first } more for first place. Alone against computers, a win earns { $alone }.
    Your best { $games } games of the month count.
    Most points takes the crown; a tie goes to fewer defeats.</i>
points-earned = 👑 Points for the month (your best { $games } games count): { $scorers }
champions-about = The most points of each month
champions-by-rating = The most points of each month. The earliest crowns went by rating.
champions-empty = The first champion is crowned when a month in which somebody earned points ends.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Champion of the month
       *[other] Champions of the month
    }
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] takes
       *[other] share
    } the crown for { $mode ->
        [live] live
       *[long] long
    } games!
crowning-and-more = { $names } and { $more } more
crowning-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    } · { win-count }
crowning-next = A new month has begun, and its crown is anyone's: /play

## Parties, in /top and /me

# Half a phone's width, with room for a tick.
button-parties = Parties
# $span is "All time" or a month.
top-parties = { $span } · parties
top-parties-empty = Nobody is on this board yet. Send /party, and the whole group plays at once!
parties-rules = <i>You get a point for each person you beat, and { $first } more for a win. A win takes a party of at least { $fewest }.</i>
parties-best = <i>Your best { $games } parties of the month count.</i>
parties-latest = Latest parties
# $day is a date. They came in $place among $count players.
parties-finish = { $day }: place <b>{ $place }</b> of { $count } · score { $score }
figure-parties = Parties
figure-month-points = Points this month
# A score is what one party ended with. Points are for places, and add up on the board.
figure-best-score = Best score
figure-score = Score
figure-players = Players

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Games
figure-wins = Wins
figure-rating = Rating
figure-points = Points
figure-month = Month
figure-streak = Win streak
figure-pointing = Pointing
figure-voting = Voting
figure-fastest = Fastest find
streak = { $now } (best { $best })
mode-rating =
    { $mode ->
        [live] Live rating { $rating }
       *[long] Long rating { $rating }
    }
picture-plot = Rating over time
picture-no-plot = No rated games yet
rivalries = <b>Head to head</b> (ahead–level–behind)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Achievements: { $earned } of { $total }
me-no-figure = <i>– means nothing to measure yet.</i>
button-record = Games and ratings
button-achievements = How to earn achievements

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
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
