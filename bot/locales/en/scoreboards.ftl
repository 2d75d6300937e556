### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = The leaderboard
command-me = Your record and achievements

## Nothing to show
## Replies to one person. They may be toasts.

no-record = There is no finished game to show yet. Send /play in a group to start one.
# In a group, to one person who sent /me. Others may have played there.
no-record-here = You have no record in this group yet. Finish a game here to begin one: /play
# In private, to somebody who has played only alone.
top-only-alone = Leaderboards are for groups, but /me shows your own record. Play in a group to get on its board.
# In private, for a group that they have left.
top-not-a-member = You are no longer in this group, so here is only your own record.
# In private, when Telegram did not answer.
top-unchecked = I could not check that you are still in this group, so here is only your own record. Send /top there for its board.

## Past champions, in /top

# Turns the page. Half a row.
button-older = Older months
# One row. $label is a month, such as "January 2027".
champion-line = { $label }: 👑 { $name } · { win-count }
# The same, on a board that counts no wins. $points is what they earned that month.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
# Says who is on this list. Also drawn at the foot of its picture.
champions-about = The most points of each month
# The same, where the list includes crowns from before there were points.
champions-by-rating = The most points of each month. The earliest crowns went by rating.
# Also drawn in the picture.
champions-empty = No champion yet. Whoever has the most points is crowned when the month ends.
# Heads a narrow column.
figure-month = Month

## The monthly post
## Read by the whole group.

# A switch in the group's /settings. A whole row.
button-announce-champion = Announce the month's champions
# $month is such as "January 2027". $group is the group's title.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
# A picture's title. $count is how many champions or crowns it shows.
crowning-title =
    { $count ->
        [one] Champion of the month
       *[other] Champions of the month
    }
# The last entry of a list of champions, as in "Ola, Jan and 2 more". The list supplies the "and".
# $more is how many are not named.
crowning-more = { $more } more
# Under the champion's name. $points is what they earned that month.
crowning-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    } · { win-count }
crowning-next = A new month has begun, and anyone can win its crown: /play

## Taking a cheat off the boards

# Under /top, for an admin to take a cheat off the boards. A third of a phone's width.
button-strike = Strike
# Asked of an admin, above a list of names.
strike-whom = Who should come off this group's leaderboards and lose their crowns? Nobody else's results change, and you can put them back.
# Announced to the group.
struck = 🚫 An admin has taken <b>{ $name }</b> off this group's leaderboards and list of champions.
# Announced to the group.
struck-back = ✅ An admin has put <b>{ $name }</b> back on this group's leaderboards.
# Undoes a strike. A phone's whole width.
button-put-back = ↩ Put back { $name }
strike-cancelled = The boards stay as they are.
# An alert.
strike-admins-only = Only an admin can take a cheat off the boards.
# An alert.
strike-nobody = Nobody is on this board.
# An alert. $most is 50.
strike-too-many = The limit of { $most } struck people has been reached. Put somebody back first.
