### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Names and labels

command-daily = Today's puzzle, about two minutes
# Heads a page of /me, and is its button.
daily-title = Daily puzzle
# In a list of games. $tag is such as "K3FA".
daily-label = daily puzzle { $tag }
# In a group or in private. It may have half a row: about 19 letters.
button-daily = Play today's puzzle
# $day is a date, such as "January 11". $number is the puzzle's number.
daily-heading = 🧩 <b>Daily puzzle { $number }</b> · { $day }
# A streak's length. It follows a colon in the two messages that use it.
daily-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }

## The offer
## Read by one person in private.

daily-about = Five times I secretly flip a cookie. Spot it, and name the one that was there. It takes about two minutes, and you get one attempt.
# $count is their streak in days.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Finish it to start a streak.
       *[other] 🔥 Your streak: <b>{ daily-days }</b>. Finish it to keep going!
    }
daily-is-on = You have a puzzle under way. Finish that one first.
# A toast.
daily-once = You have already played this puzzle.
# $number is the puzzle's number.
daily-used = 🧩 You stopped puzzle { $number } before its end, and there is one attempt a day.
# A fault in the bot interrupted the attempt. The time of the next puzzle follows. $number is the
# puzzle's number.
daily-set-aside = ⚠️ Something went wrong on my side, so puzzle { $number } was set aside. Sorry!
# In the offer to somebody who uses a screen reader, and under a ranking that lists such a result.
daily-unranked = 🔊 <i>Boards in words have longer clocks, so those results are listed apart, with no place or crown. They count for streaks.</i>

## Rounds
## Read by one person in private.

# $number is the puzzle's number. $when is a countdown, such as "in 20 s".
daily-study =
    👀 <b>Puzzle { $number }: study the board.</b> Remember which cookie is where: I will secretly flip one over. There are five rounds, and one attempt a day.
    Press <b>Ready</b> when you are, or we begin { $when }.
# $number is the puzzle's number.
daily-waiting =
    ⏸ <b>Puzzle { $number } is waiting for you.</b>
    Round { $round } of { $rounds } is next, and your score is <b>{ $score }</b>. Press <b>I'm back</b> to go on.
# $number is the puzzle's number.
daily-lapsed = 🧩 Puzzle { $number } closed before you finished, because its day is over. /daily has today's.
# $number is the puzzle's number.
daily-stopped = 🛑 Puzzle { $number } was stopped, and does not count. /daily says when the next one comes.
# The player sent /stop while studying the first board.
daily-not-used = 🛑 Stopped before the first flip, so you have not used your attempt. /daily starts again.

## The result
## Read by one person in private.

# $best is the highest possible score. $time is such as "1.20 s".
daily-score = <b>{ $score } out of { $best }</b>, in { $time }
# For a result that was played with boards in words. $best is the highest possible score.
daily-score-untimed = <b>{ $score } out of { $best }</b>
# Explains the total time. $seconds is what a missed round adds to it.
daily-miss-time = <i>A miss or a pass counts as { $seconds } s.</i>
daily-streak = 🔥 Streak: <b>{ daily-days }</b>
# $when is a date, a time and a countdown.
daily-next = Next puzzle: { $when }
daily-next-is-here = A new puzzle is waiting already: /daily
# The first line of what "Share" sends. A grid of emoji follows. $number is the puzzle's number.
# $best is the highest possible score.
daily-share = Cookieflip puzzle { $number }: { $score }/{ $best }
# A picture's title. $number is the puzzle's number.
picture-daily = Daily puzzle { $number }
# A figure's label or value has room for about 14 letters.
figure-time = Time
figure-daily-streak = Streak
figure-place = Place so far
# The value of figure-place. Their place is $place among $count players.
daily-place-figure = { $place } of { $count }
# Under a result, at half a phone's width. One tap sets the daily nudge.
button-remind = 🔔 Remind me daily
# An alert of at most 200 letters. $time is such as 19:00, and $place is a city or UTC.
daily-will-remind = 🔔 I will remind you each day at { $time } ({ $place }), unless you have played. /settings changes the time or turns it off.

## The post in a group
## It is read by the whole group, and lists the day's results.

# $best is the highest possible score.
daily-card = Five flips, two minutes, one attempt each in my private chat. Who here gets closest to { $best }?
# It must stay true when somebody has finished and is not listed yet.
daily-nobody-yet = The ranking will appear here. Play to get on it!
# $label is a medal or a place. $time is such as "1.20 s".
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
# Ends the ranking. $count is how many people are not listed.
daily-more = …and { $count } more.
# Replaces an older copy of the post that cannot be deleted.
daily-card-moved = 🧩 The daily puzzle has been posted again.

## /top, /me and /rules

# Half a phone's width, with room for a tick.
button-daily-board = Daily
# Like `span`: a button of eleven letters, and half of a heading.
daily-week = This week
# A heading, also drawn in a picture. $span is a label such as "This week", or a month.
daily-board = { $span } · daily puzzle
daily-board-empty = No puzzles yet. Send /daily to be the first!
daily-board-rules = <i>Each day's score adds up. A tie goes to the shorter time.</i>
# The next two head narrow columns.
figure-days = Days
figure-average = Average
figure-best-streak = Best streak
figure-puzzles = Puzzles
# Only the number, with one decimal place.
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>The picture shows the latest puzzle.</i>
# Heads a chart of daily scores, at the picture's full width.
picture-fortnight = Last two weeks
# To the group, in the monthly post. $names is a list such as "Ola, Jan and Basia". $count is how
# many they are.
crowning-daily = 👑 The crown for puzzles goes to <b>{ $names }</b>!
# In /rules, during a puzzle.
rules-daily = You play five rounds alone, from 0 points. A tie with somebody else goes to the shorter time.

## A group's settings
## Read in the group, where an admin chooses.

# "Your ranking" is the group's.
plan-no-card =
    🧩 Daily puzzle: <b>off</b>
    I can post it here each day, with your ranking.
# $time is an hour such as 09:00.
plan-card = 🧩 The puzzle each day: <b>{ $time }</b>
# Half a row.
button-card = 🧩 Daily puzzle

## The daily nudge
## Read by one person in private.

# Half a row.
button-nudge = 🔔 Daily nudge
# $zone is a city and its time, such as "Warsaw · 20:15".
ask-nudge =
    🔔 <b>When shall I remind you of the daily puzzle?</b>
    Once a day, and only if you have not played it.
    Time zone: { $zone }
# $time is an hour such as 19:00.
plan-nudge = 🔔 Daily nudge: <b>{ $time }</b>
# The reminder itself. $streak is a number of days.
nudge =
    { $streak ->
        [0] 🔔 Today's puzzle is waiting for you. It takes two minutes.
       *[other] 🔔 Today's puzzle is waiting for you. Your streak: 🔥 { $streak }
    }

## Achievements
## See achievements.ftl.

achievement-puzzle-perfect = Perfect puzzle
achievement-puzzle-perfect-how = score 20 out of 20 in a daily puzzle.
achievement-puzzle-week = Full week
achievement-puzzle-week-how = finish the daily puzzle seven days in a row.
achievement-puzzle-regular = Puzzle lover
achievement-puzzle-regular-how = finish 30 daily puzzles.
