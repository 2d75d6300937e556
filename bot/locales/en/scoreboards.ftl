### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = The leaderboard
command-me = Your record and achievements

## A group's settings

button-announce-champion = Announce the month's champions

## General

no-record = There is no finished game to show yet. Send /play in a group to start one.

## /top

button-older = Older months
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = You are no longer in this group, so here is only your own record.
top-unchecked = I could not check that you are still in this group, so here is only your own record. Send /top there for its board.

## The month's points, and its champion

champions-about = The most points of each month
champions-by-rating = The most points of each month. The earliest crowns went by rating.
champions-empty = No champion yet. Whoever has the most points is crowned when the month ends.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Champion of the month
       *[other] Champions of the month
    }
crowning-more = { $more } more
crowning-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    } · { win-count }
crowning-next = A new month has begun, and anyone can win its crown: /play

## /me

figure-month = Month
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
# $label is a month.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
# In private, to somebody who has played only alone.
top-only-alone = Leaderboards are for groups, but /me shows your own record. Play in a group to get on its board.
# In a group, to one person who sent /me. Others may have played there.
no-record-here = You have no record in this group yet. Finish a game here to begin one: /play
