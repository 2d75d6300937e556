### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Commands
## Each command- describes one, on a line of Telegram's menu and of /help.

command-play = Start a live game, about five minutes
command-longgame = Start a game played over days
# This and the next two answer one person who tried to open a second game in a group.
already-on-join = A game is already on here. It has a free seat: press Join between rounds.
party-after-the-lobby = A lobby is open here. A party can begin once that game is over or stopped.
party-instead-of-a-full-table = A game is already on here, and its table is full. When it is over, /party has room for everyone.

## The lobby's buttons
## Two share a row, so each has about 18 letters. Whoever taps may be of any gender.

button-join = Join
button-leave = Leave
# The youngest player flips first.
button-youngest = I'm the youngest
button-add-computer = Add computer
# Takes a computer player off the table.
button-remove-computer = Remove
button-start = Start
button-more-seats = ➕ More seats
# Chooses the family game, for children and grandparents together.
button-family = 🧸 Family
# Half a row, beside button-family.
button-lobby-equal-turns = ⚖️ Equal turns
button-how = How to play
# The time allowed for each turn of a long game. Three share a row. $hours is 8, 24 or 72.
duration =
    { $hours ->
        [72] 3 days
       *[other] { $hours } h
    }

## A game's buttons

# A third of a row.
button-pause = ⏸ Pause
# Ends a pause.
button-resume = Resume
# Asks for a private message when the group's next game opens. A third of a row.
button-tell-me = 🔔 Tell me
# In private. It begins the reader's turn in a long game.
button-take-turn = Take my turn
# Makes their vote final, and shows the board to choose the next flip.
button-plan = Keep vote, choose flip
# In the group, on a whole row.
button-open-turn = Open my private chat
# A third of a row. It shows the scores and moves as text.
button-details = Details
# Shows the tapper's own award, rating and new achievements.
button-my-result = 🏅 My result
# Under a live game's ballot in the group. It opens a copy in the player's private chat.
button-vote-in-private = Vote in private

## The lobby
## The message where players gather before a game. The whole group reads it, and it has 35 words in
## all.

# $target is the score that ends the game.
lobby-live = 🍪 <b>Who's in for Cookieflip?</b> First to { $target } points!
# $hours is 8, 24 or 72.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Who's in for a long game?</b> You have 3 days for each turn.
       *[other] 🍪 <b>Who's in for a long game?</b> You have { $hours } hours for each turn.
    }
lobby-family =
    { $mode ->
        [long] 🧸 <b>A long family game!</b> The youngest starts ahead.
       *[live] 🧸 <b>A family game!</b> The youngest starts ahead.
    }
# $rules is one or more of house-rule, with commas between them.
lobby-house-rules = 🏠 Rules: { $rules }
# An entry of that list.
house-rule =
    { $rule ->
        [small] small board
        [large] large board
        [relaxed] relaxed
        [equal_turns] equal turns
       *[every_finder] every finder scores
    }
# $taken of the table's $seats seats. The players' names follow.
lobby-seats = <b>Seats taken: { $taken } of { $seats }</b>
lobby-waiting = Press <b>Join</b> to play.
lobby-ready = All here? Press <b>Start</b>.
lobby-full = Full! Press <b>Start</b>.
# $names are the last game's players who have not joined yet. $count is how many they are.
lobby-rematch = 🔁 Rematch! Calling { $names }.
# Shown while there are exactly two players. It names two of the buttons below it.
lobby-two = 💡 For two, add a computer or choose equal turns.
# Shown when the table is full.
party-instead = 🎉 More of you? Try /party.
# $when is a date, a time and a countdown.
lobby-closes = ⏳ Open until { $when }
# To one person in private, who had tapped button-tell-me. $group is the group's title. It is given
# $mode and $tag.
lobby-alert = 🔔 You asked to be told: a lobby is open in <b>{ $group }</b> ({ game-label }).

## How to play
## Lines of /rules, or of an alert of 200 letters. A group or one person may read them.

# An alert. With lobby-target or target-family after it, it has room for 200 letters.
lobby-how = One of you secretly flips a cookie. The rest race to spot it, then vote on what it hid.
# $target is the score that ends the game.
lobby-target = Points to win: { $target }.
target-family = The highest score after round { $rounds } wins.
lobby-relaxed = 🐢 Relaxed pace: three times as long to think.
# Also a toast.
lobby-equal-turns = ⚖️ Everyone flips equally often.
lobby-every-finder = 🤝 Every finder scores: +2 each, and +1 more for the first.
# In /rules.
rules-first-only = Only the first to a tile gets it.
# In /rules. $target is the score that ends the game.
rules-table = The flipper scores nothing, and the next player flips. Once somebody has { $target } points, the highest score wins. No score goes below zero.
# In /rules.
rules-long = Each of you races alone in my private chat, and the shortest time is first.
# In /rules, during a family game.
rules-family = This is a family game. The youngest starts with 4 points, and the others with 2. Everybody who finds the tile scores. Whoever begins a round 5 or more behind the leader gains double in it. After eight rounds, once all have flipped equally often, the highest score wins.

## A live round, in the group
## The whole group reads these while a clock runs. A caption is several of them, with 35 words in
## all.

# Somebody has enough points to win, but the game goes on until all have flipped equally often.
last-lap = 🏁 Last lap, so that everyone flips equally.
# $when counts down, such as "in 90 s".
study = 👀 <b>Study the board.</b> Then press <b>Ready</b>. We begin { $when }.
# Also read by one player, in practice. $to is "group" or "person".
cover = 🙈 <b>Round { $round }: eyes closed!</b>
# Follows `cover`, also in practice. $name may be a computer.
cover-wait = { $name } is flipping a tile.
# Follows `cover`. $name is choosing a tile. $when is a countdown, such as "in 20 s".
cover-flipper = { $name } flips in my private chat. Time is up { $when }.
# Follows `cover`, and speaks to $name alone, whom the bot cannot reach in private. $when is a
# countdown, such as "in 20 s".
cover-flip-here = { $name }, tap a tile below. Only you will see which. Time is up { $when }.
# In a family game, these players are far enough behind to gain double in this round. Also read in
# private. $names is a list such as "Ola, Jan and Basia".
doubled = ✨ Double points: { $names }
# One line. The bot chose the tile in the flipper's place. Also read in private.
i-flipped =
    { $why ->
        [flipper_gone] 👋 The flipper left, so I flipped.
       *[timed_out] ⌛ Time ran out, so I flipped.
    }
i-flipped-for-the-removed = 🚪 The flipper was removed, so I flipped.
# Two short lines, so that the board and its buttons fit a phone. Also read by one player, in
# practice. $when is a countdown, such as "in 20 s".
race =
    ⚡ <b>Round { $round }: which tile changed?</b>
    Right +2, wrong −1. Ends { $when }.
# One line on a phone. The race closes $seconds seconds after the right tile is taken.
race-after-a-find = Once found, it ends in { $seconds } s.
nobody-pointed = Nobody pointed.
# A live game's ballot in the group. The whole caption has room for 35 words. $when is a countdown,
# such as "in 20 s".
vote-at-a-table = 🗳 <b>Which cookie was on { $tile } before?</b> Pick shape and colour. Ends { $when }.
# Under a reveal. $name and $rival may be of any gender, or computers. $points is how far behind
# $name once was. $time is such as "0.12 s".
highlight =
    { $feat ->
        [comeback] 🚀 <b>What a comeback!</b> { $name } was { $points } behind.
        [photo_finish] 📸 <b>Photo finish!</b> { $name } beats { $rival } by { $time }.
        [new_leader] 👑 <b>{ $name } takes the lead!</b>
        [fooled_all] 🎭 <b>{ $name } fools everybody!</b>
        [all_found] 👏 <b>Everybody found it!</b>
        [perfect] ✨ <b>{ $name } gets the tile, shape and colour!</b>
        [found] ⚡ <b>{ $name } spots it!</b>
       *[not_found] 🙈 <b>Nobody found that one.</b>
    }
# $name is the next flipper. $when is a countdown, such as "in 20 s".
reveal-next = 👀 Study again: { $name } flips next, { $when }. Press <b>Ready</b>.
reveal-deserted = 👀 Too few are here for another round, so the game will wait.

## A round, in private
## Read by one player.

# To a live game's flipper, above the tiles. $when is a countdown, such as "in 20 s".
flip = 🤫 <b>Your flip!</b> Tap any tile. Time is up { $when }.
# For a live game's flipper, under `flip`. The message is deleted when they tap a tile. $group is
# the group's title.
flip-then-go-back = Then go back to <b>{ $group }</b>. You sit this round out.
flipped-by-you = ✅ Flipped. You sit this round out.
flipped-by-bot = ⌛ Time ran out, so I flipped a tile for you. You sit this round out.
# Follows flipped-by-bot, above button-im-back.
tap-if-here = After two rounds without a tap, I stop waiting for you.
# The last line of a private message. $group is the group's title.
go-back =
    { $mode ->
        [live] Go back to <b>{ $group }</b>.
       *[long] The reveal will be in <b>{ $group }</b> once everyone has played.
    }
# How the last round went for the reader. $score is their total. $moves is a list such as "B3 1.20 s
# ✓, shape ✓, colour ✗". $gain is such as "+3".
own-result = 🍪 <b>Your round { $round }:</b> { $moves }. That is { $gain }, and you have <b>{ $score }</b>.
# The same, for a reader who was the flipper, and so could not score.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Your round { $round }:</b> you flipped. You still have <b>{ $score }</b>.
        [timed_out] 🍪 <b>Your round { $round }:</b> time ran out, so I flipped for you. You still have <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Your round { $round }:</b> you were gone, so I flipped for you. You still have <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Your round { $round }:</b> you sat out as the flipper. You still have <b>{ $score }</b>.
    }

## The "Details" alert
## One person reads it. It has 200 letters for a heading and every player's row.

# Its heading. It must be very short. It is given $shape and $colour.
details-under = Under { $tile }: { cookie }
# Follows the flipper's name and score, in the third person and for any gender. "I" is the bot.
flipper-did =
    { $how ->
        [chosen] flipped
        [timed_out] time ran out, so I flipped
        [flipper_gone] gone, so I flipped
       *[unrecorded] sat out as the flipper
    }
# Follows the name and score of somebody who has not played a round yet, for any gender.
just-joined = joined

## Absences and pauses
## Read by the whole group, within a caption's 35 words, unless a comment says otherwise.

# It speaks to $names, who have missed a round. $count is how many they are.
warned = ⚠️ { $names }, still there? Press <b>I'm back</b>.
# The game no longer waits for $names. $count is how many they are.
went-away =
    { $count ->
        [one] 💤 { $names } is away, but can return.
       *[other] 💤 { $names } are away, but can return.
    }
# To one player, in private.
you-are-warned = ⚠️ <b>Still there?</b> You missed a round. After one more, the game goes on without waiting for you. Tap any button to stay in.
# To one player, in private.
you-are-away = 💤 <b>You are away.</b> You missed two rounds in a row, so the game no longer waits for you. Your seat and score are kept: press <b>I'm back</b> to play on.
# "They" is $name, of any gender. $when is a countdown, such as "in 20 s".
paused =
    ⏸ <b>Paused</b> by { $name }.
    We go on { $when }, or sooner if they press <b>{ button-resume }</b>.
# The second line speaks to $names. $count is how many they are.
deserted =
    💤 <b>Waiting for players.</b> Away: { $names }.
    Press <b>I'm back</b>, and we go on.
# Follows `deserted` in a live game. $when is a countdown, such as "in 20 s".
deserted-ends = Otherwise the game ends { $when }.
# Follows `deserted` in a long game. $when is a date, a time and a countdown.
deserted-until = Otherwise the game ends: { $when }

## Hints for a newcomer
## One line each, in a group or in private. Each is given $to, which is "group" or "person".

hint-study = 💡 One cookie will secretly change.
# "Pass" is button-pass. It is shown during a race, or just before it.
hint-race = 💡 Not sure? Pass costs nothing.
# "The one" is a cookie.
hint-vote = 💡 Pick the one that vanished. Votes are secret.
hint-reveal = 💡 The flipped tile stays as it is now.

## Practice against the computer
## Read by one person in private.

button-practise = Practise now
practice-choose =
    🍪 <b>Practise against the computer.</b> How good should it be?

    To play with friends, add me to a group and send /play there.
practice-is-on = You have a practice game on. To choose another level, /stop it first.
# How well the computer plays. Three share a row.
button-level =
    { $level ->
        [easy] Easy
        [normal] Normal
       *[hard] Hard
    }
# $name is computer-name.
practice-rival = 🤖 Your opponent: { $name }.
practice-study = 👀 <b>Study the board.</b> Take your time, then press <b>Ready</b>.
practice-flip = 🤫 <b>Your flip!</b> Tap the tile to turn over, and the computer will try to spot it.
practice-flipped = 🙈 <b>Round { $round }:</b> you have flipped, so you sit this round out and watch.
practice-watch-race = 👀 <b>Round { $round }:</b> the computer is looking for the tile that you flipped…
practice-watch-vote = 🗳 Now it is guessing what was on { $tile } before…
practice-next = 👀 Study the board again: the computer flips next. Press <b>Ready</b> when you are.
practice-your-flip-next = 👀 You flip next. Press <b>Ready</b> when you are.

## A long game, in the group
## The whole group reads these. A caption is several of them, with 35 words in all.

# $game is game-label.
long-heading = <b>Round { $round }</b> · { $game }
long-awaiting-flip = Waiting for { $name } to flip.
# $names have not taken their turn in this round. $count is how many they are.
long-awaiting-visits = Still to play: { $names }.
long-all-played = Everyone has played.
long-study = 👀 Study the board while it is uncovered.
# This and the next speak to $name alone, whom the bot cannot reach in private.
call-out = { $name }, it's your turn, but I can't write to you in private. The button opens it.
call-out-flip = { $name }, it's your flip, but I can't write to you in private. Tap a tile below: only you will see which. To play the other rounds, open my private chat.

## A long game, in private
## Read by one player. Above a race or a ballot, each must fit two lines of a phone.

has-flipped = { $name } has flipped a tile.
reminder = ⏰ <b>Reminder:</b> time is running out.
flip-long = 🤫 <b>Your flip!</b> Tap the tile to turn over.
# Above button-take-turn.
invite = 🍪 <b>Your turn!</b> It takes a minute: study the old board, spot the change against a stopwatch, then vote.
# $when is a countdown, such as "in 20 s".
look = 👀 <b>This is the board before the flip.</b> Press <b>Ready</b> when you know it, or we go on { $when }.
look-used-up = You have had your time with the old board, so the changed one comes straight away.
visit-cover = 🙈 <b>Eyes closed…</b> Your stopwatch starts when the changed board appears.
# $when is a countdown, such as "in 20 s".
visit-race =
    ⚡ <b>Which tile changed?</b> Be quick!
    Right +2, wrong −1. Ends { $when }.
# $time is such as "1.20 s".
own-right = ✅ You found { $tile } in { $time }. It is worth +2, unless somebody is quicker.
# The same, where every finder scores. $time is such as "1.20 s".
own-found = ✅ You found { $tile } in { $time }. It is worth +2, and +1 more if nobody is quicker.
# The same, in a family game. $time is such as "1.20 s".
own-found-family = ✅ You found { $tile } in { $time }!
# $tile was flipped, and $own is the tile that they chose. $time is such as "1.20 s".
own-wrong = ❌ It was { $tile }. You pointed at { $own } in { $time }.
# It is given $shape and $colour.
vote-is-in = 🗳 Your vote is in: <b>{ cookie }</b>. You can change it until the round ends.
# The same, on one line. It is given $shape and $colour.
vote-is-in-briefly = 🗳 Your vote is in: <b>{ cookie }</b>.
# They have picked only a shape.
vote-has-shape = 🗳 Your vote so far: <b>{ shape }, no colour yet</b>.
# They have picked only a colour.
vote-has-colour = 🗳 Your vote so far: <b>{ colour }, no shape yet</b>.
# For a long game's player who has voted. It has room for one line on a phone.
reveal-to-come = The reveal will be in the group.
# $name is the next flipper.
result-next = { $name } flips next, and then I'll call you.
result-deserted = Too few are here for another round, so the game is waiting.
# One line, above button-plan.
plan-on-offer = 🤫 <b>You flip next.</b> Choosing now saves time.
plan = 🤫 <b>You flip next.</b> Tap your tile now, and nobody will have to wait for you.

## The end
## Read by the group, within a caption's 35 words, and by a long game's players in private.

end-lobby-lapsed = 🍪 <b>This lobby has closed:</b> nobody pressed Start in time.
end-lobby-emptied = 🍪 <b>This lobby has closed:</b> everyone left.
end-nobody-came-back = 🏁 <b>The game is over:</b> too few players are left, as nobody came back.
# Only to one player, in practice.
end-left-waiting = 🛑 <b>The game was stopped</b> after waiting a day for you.
end-after-removal = 🛑 <b>The game was stopped:</b> a player was removed, and too few are left.
end-bot-removed = 🏁 <b>The game is over:</b> I was removed from the chat.
# Only in private.
end-could-not-post = 🏁 <b>The game is over:</b> I could not post in the group. Its topic may be closed, or I may be muted.
# The bold words are button-my-result.
end-achievements = 🏅 New achievements are in <b>My result</b>.
# A title for a player who did not win. In the picture it has two lines of about 11 letters.
award =
    { $award ->
        [quickest] Quickest find
        [trickiest] Trickiest flip
        [memory] Best memory
        [perfect] A perfect round
        [finder] Tile spotter
        [so_close] So close
        [colours] Eye for colour
        [shapes] Eye for shapes
        [bold] Bold guess
       *[company] Good company
    }
# One row of the ending. $award is a title from `award`.
award-line = ⭐ { $name }: <b>{ $award }</b>

## One player's result
## Read in private, or in the "My result" alert, which has 200 letters for several of these lines.

you-won =
    🏆 <b>You win with { $score ->
        [one] 1 point
       *[other] { $score } points
    }!</b>
you-were-removed = 🚪 You have been removed from this game.
# "It" is the game.
not-counted-for-you = It does not count for you.
# Why the game did not change their rating. The family variant is also read by the group.
unrated =
    { $reason ->
        [computer] Unrated: a computer played.
        [family] A family game is unrated.
        [late] Unrated: you joined late.
        [words] Unrated: you played with boards in words.
        [alone] Unrated: no opponent was rated.
       *[same-line-up] Unrated: the same players have had three rated games today.
    }
# Tells one player why they got their award.
award-why =
    { $award ->
        [quickest] ⭐ Yours was the quickest find.
        [trickiest] ⭐ Your flips fooled the others most often.
        [memory] ⭐ You remembered the most shapes and colours.
        [perfect] ⭐ You got a tile, its shape and its colour.
        [finder] ⭐ You spotted a flipped tile.
        [so_close] ⭐ You knew the tile, but somebody was quicker.
        [colours] ⭐ You got a colour right.
        [shapes] ⭐ You got a shape right.
        [bold] ⭐ You dared to point.
       *[company] ⭐ Thank you for joining the table.
    }
# $rating is such as 1012, and $change such as "+12".
own-rating = Your rating: { $rating } ({ $change }).
# Follows own-rating. "It" is the rating.
own-rating-is-new = It settles after five games.
# $points is such as "+3": what this game adds on the month's leaderboard.
own-points = 👑 Points for this month: { $points }.
# $titles is a list of achievements' names.
own-achievements = 🏅 New: { $titles }
# Replaces own-achievements when the names do not fit.
achievements-many = 🏅 So many new achievements! See yours with /me.

## Toasts and refusals
## Each answers one person's tap, and only they see it. 200 letters at most.

toast-joined-late = You're in! You play from the next round, with 2 points.
toast-more-seats = There are eight seats now. Press Join to take one.
# This and the next answer button-tell-me.
toast-too-many-alerts = Too many people here are already waiting to be told.
alert-set = 🔔 I'll tell you once, in private, when the group's next lobby opens.
# Answers button-family.
toast-family = Small board, no hurry, and double points for whoever falls behind.
toast-youngest = You will flip first.
toast-planned = You will flip { $tile } in the next round.
toast-visit = Here is the board before the flip.
refusal-already-seated = You already have a seat.
refusal-table-full = The table is full. Next time, /party has room for everyone.
refusal-lobby-full = The table is full. Press More seats to make room.
refusal-join-first = You are not in this game yet. Press Join between rounds!
refusal-from-next-round = You play from the next round.
refusal-not-seated = Press Join first.
refusal-needs-players = It takes two. Wait for a friend, or add a computer.
refusal-not-the-flipper = It is not your flip.
refusal-flipper-sits-out = You flipped, so you sit this round out.
refusal-already-flipped = The tile has already been chosen.
refusal-flipped-for-you = Time ran out, so I flipped a tile for you.
# In a long game, they tried to begin their turn again.
refusal-no-second-look = You have already seen the changed board.
refusal-no-pausing = This game needs no pause: it waits for you.
refusal-no-pauses-left = This game has had its two pauses.
refusal-about-to-pause = The game will already pause when this round is over.

## Pictures
## A title has one line of about 25 letters.

# This and the next are for the flipper alone.
picture-flip = Choose a tile to flip
picture-plan = Choose your next flip
# In practice, while the player watches.
picture-watch = The computer's turn
# The subtitle under the winner's name. $rounds is how many were played.
picture-rounds =
    { $rounds ->
        [one] after one round
       *[other] after { $rounds } rounds
    }
# The reveal picture's title, in one line of about 30 letters. $round may be such as "3/8".
picture-highlight =
    { $feat ->
        [comeback] Round { $round } · Comeback!
        [photo_finish] Round { $round } · Photo finish!
        [new_leader] Round { $round } · New leader!
        [fooled_all] Round { $round } · All fooled!
        [all_found] Round { $round } · All found it!
        [perfect] Round { $round } · Perfect!
        [found] Round { $round } · Spotted!
       *[not_found] Round { $round }
    }

## /top and the monthly post
## Read by a group or by one person.

# Live games or long games. Four such buttons may share a row. Also a chart's legend.
button-mode =
    { $mode ->
        [live] Live
       *[long] Long
    }
# This and the next two are footnotes to a board. Keep the "?" and the "–".
provisional-rating = <i>? marks a provisional rating, from fewer than five rated games.</i>
top-order = <i>Players with five rated games are listed first.</i>
top-unrated = <i>– means no rated game yet. Games with a computer are unrated.</i>
# Under a month's board. $first and $alone are numbers of points, and $games is how many games
# count.
points-rules =
    <i>You get a point for each person you beat, and { $first } more for first place. Alone against computers, a win earns { $alone }.
    Your best { $games } games of the month count.
    Most points takes the crown; a tie goes to more first places, then to fewer games.</i>
# To the group, in the monthly post. $names is a list such as "Ola, Jan and Basia". $count is how
# many they are.
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] takes
       *[other] share
    } the crown for { $mode ->
        [live] live
       *[long] long
    } games!

## /me
## A figure's label stands before a colon, and in a picture beside its number: about 14 letters.

# Opens this page. Half a row.
button-record = Games and ratings
figure-rating = Rating
figure-streak = Win streak
# The percentage of their tiles that were right.
figure-pointing = Right tiles
# The percentage of their shapes and colours that were right.
figure-voting = Right votes
figure-fastest = Fastest find
# The value of figure-streak. $now is their wins in a row, and $best is their most ever.
streak = { $now } (best { $best })
# $rating is such as "1012", "1012?" or "–".
mode-rating =
    { $mode ->
        [live] Live rating { $rating }
       *[long] Long rating { $rating }
    }
# A chart's title.
picture-plot = Rating over time
picture-no-plot = No rated games yet
# Heads a list of `rivalry`, and says what its three numbers are.
rivalries = <b>Head to head</b> (ahead–level–behind)
# In how many games they finished ahead of $name ($wins), level ($draws) and behind ($losses).
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
me-no-figure = <i>– means nothing to measure yet.</i>
# Above a long game's ballot, which has room for only one line of it. It is given $tile.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
