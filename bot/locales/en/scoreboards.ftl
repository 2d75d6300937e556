### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = The leaderboard
command-me = Your record and achievements

## A group's settings

button-announce-champion = Announce the month's champion

## General

no-record = There is no finished game to show yet. Send /play in a group to start one.

## /top

button-older = Older months
champion-line = { $label }: 👑 { $name } · { win-count }
top-only-practice = Practice has no leaderboard, but /me shows your record. Send /play in a group to get on its board.
top-not-a-member = You are no longer in this group, so here is only your own record.
top-unchecked = I could not check that you are still in this group, so here is only your own record. Send /top there for its board.

## The month's points, and its champion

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

## /me

figure-month = Month
