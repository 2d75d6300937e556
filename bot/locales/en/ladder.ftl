### The ladder, which one person climbs in private. A climb is one game of it.
### Captions are HTML. Buttons and picture labels are plain text.

## The offer

command-ladder = Climb the ladder, with three lives
# A heading, and a button that shares its row with two others.
ladder-title = Ladder
# In a list of games. $tag is such as "K3FA".
ladder-label = ladder { $tag }
# Among the other ways to play. It may have half a row: about 18 letters.
button-ladder = 🪜 Climb the ladder
# Starts a climb.
button-climb = 🪜 Climb
# Half a phone's width.
button-climb-again = 🪜 Climb again
# In private, or to a whole group. $to is "group" or "person".
ladder-about =
    🪜 <b>The ladder</b>
    Spot the flipped cookie to climb a level. The boards grow, and the time to study shrinks. Each miss costs one of three lives.
# To the group, after ladder-about.
ladder-in-a-group = Everybody climbs in my private chat, and /top shows who here has got highest.
# In /rules, during a climb.
rules-ladder = On the ladder there are no points. Find the tile to climb a level, or lose one of three lives and try that level again. Name the whole cookie three times in a row to win a life back.

## A level
## Read by one person in private.

# $hearts is a row of three hearts, red for each life that is left.
ladder-status = 🪜 <b>Level { $level }</b> { $hearts }
# One short paragraph above the board. $when is a countdown, such as "in 20 s".
ladder-study = 👀 Remember the cookies. Press <b>Ready</b>, or I flip one { $when }.
ladder-cover = 🙈 Eyes closed! I am flipping a cookie.
# Two short lines, so that the large board and its buttons fit a phone.
ladder-race =
    ⚡ <b>Which tile changed?</b>
    A miss costs a life. You have { $seconds } s.
ladder-found = ✅ Yes, it was { $tile }!
# They pointed wrongly, passed or ran out of time.
ladder-missed = 💔 It was { $tile }.
ladder-vote = 🗳 <b>Which cookie was on { $tile } before?</b> Pick a shape and a colour.
ladder-passed = ✅ <b>Level { $level } passed!</b>
ladder-failed = 💔 <b>That miss on level { $level } cost a life.</b>
# $count is 0 to 3: how many times in a row both shape and colour were right.
ladder-named =
    { $count ->
        [0] 🍪 Name the whole cookie three times in a row to win back a lost life.
       *[other] 🍪 You named the cookie: { $count } of 3 in a row.
    }
ladder-life-back = ❤️ Three whole cookies in a row win back a life!
# Under the next level's number. $seconds is the time allowed.
ladder-look = You will have { $seconds } s to study.
ladder-next = Press <b>Ready</b> whenever you like.
ladder-paused = ⏸ Your climb is waiting. Press <b>I'm back</b> for a fresh board.
# A picture's title.
picture-level = Level { $level }

## The result
## Read by one person in private.

ladder-reached = 🪜 <b>You reached level { $level }!</b>
ladder-new-best = 🏆 That is your new personal best.
ladder-best = 🏆 Your personal best is level { $level }.
ladder-lapsed = ⌛ Your climb ended after a day without a move.
ladder-unplayed = 🛑 This climb ended before its first round was played, so it does not count.
# What "Share" sends to a friend, with a link.
ladder-share = 🪜 I reached level { $level } on the Cookieflip ladder. Can you climb higher?
# One line of a picture.
picture-new-best = New personal best!
# The next three label a number: 14 letters at most.
figure-level = Level
figure-best-level = Personal best
figure-climbs = Climbs

## /top

# A heading, also drawn in a picture.
ladder-board = Ladder · personal bests
# $label is a place, such as "2.".
ladder-line = { $label } { $name }: level <b>{ $level }</b>
ladder-board-empty = Nobody here has climbed yet. Send /ladder to be the first!

## Achievements
## See achievements.ftl.

achievement-head-for-heights = Head for heights
achievement-head-for-heights-how = reach level 10 of the ladder.
achievement-top-shelf = Top shelf
achievement-top-shelf-how = reach level 15 of the ladder.
achievement-second-helping = Second helping
achievement-second-helping-how = win back a life on the ladder.
