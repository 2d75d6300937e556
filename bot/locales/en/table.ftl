### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 days
       *[other] { $hours } h
    }

## Buttons

button-join = Join
button-leave = Leave
button-youngest = I'm the youngest
button-add-computer = Add computer
button-remove-computer = Remove
button-start = Start
button-more-seats = ➕ More seats
button-pause = ⏸ Pause
button-resume = Resume
button-tell-me = 🔔 Tell me
button-take-turn = Take my turn
# Makes their vote final, and shows the board to choose the next flip.
button-plan = Keep vote, choose flip
button-open-turn = Open my private chat

## Lobby

lobby-live = 🍪 <b>Who's in for Cookieflip?</b> First to { $target } points!
lobby-target = Points to win: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Who's in for a long game?</b> You have 3 days for each turn.
       *[other] 🍪 <b>Who's in for a long game?</b> You have { $hours } hours for each turn.
    }
lobby-relaxed = 🐢 Relaxed pace: three times as long to think.
lobby-equal-turns = ⚖️ Everyone flips equally often.
lobby-every-finder = 🤝 Every finder scores: +2 each, and +1 more for the first.
lobby-seats = <b>Seats taken: { $taken } of { $seats }</b>
lobby-waiting = Press <b>Join</b> to play.
lobby-ready = All here? Press <b>Start</b>.
lobby-full = Full! Press <b>Start</b>.
lobby-rematch = 🔁 Rematch! Calling { $names }.
lobby-closes = ⏳ Open until { $when }
lobby-alert = 🔔 You asked to be told: a lobby is open in <b>{ $group }</b> ({ game-label }).

## A round

last-lap = 🏁 Last lap, so that everyone flips equally.
# $when counts down, such as "in 90 s".
study = 👀 <b>Study the board.</b> Then press <b>Ready</b>. We begin { $when }.
cover = 🙈 <b>Round { $round }: eyes closed!</b>
cover-flipper = { $name } flips in my private chat. Time is up { $when }.
cover-flip-here = { $name }, tap a tile below. Only you will see which. Time is up { $when }.
flip = 🤫 <b>Your flip!</b> Tap any tile. Time is up { $when }.
flipped-by-you = ✅ Flipped. You sit this round out.
flipped-by-bot = ⌛ Time ran out, so I flipped a tile for you. You sit this round out.
tap-if-here = After two rounds without a tap, I stop waiting for you.
i-flipped =
    { $why ->
        [flipper_gone] 👋 The flipper left, so I flipped.
       *[timed_out] ⌛ Time ran out, so I flipped.
    }
i-flipped-for-the-removed = 🚪 The flipper was removed, so I flipped.
go-back =
    { $mode ->
        [live] Go back to <b>{ $group }</b>.
       *[long] The reveal will be in <b>{ $group }</b> once everyone has played.
    }
race =
    ⚡ <b>Round { $round }: which tile changed?</b>
    Right +2, wrong −1. Ends { $when }.
# One line on a phone. The race closes this soon after the right tile is taken.
race-after-a-find = Once found, it ends in { $seconds } s.
nobody-pointed = Nobody pointed.
flipper-did =
    { $how ->
        [chosen] flipped
        [timed_out] time ran out, so I flipped
        [flipper_gone] gone, so I flipped
       *[unrecorded] sat out as the flipper
    }
just-joined = joined
own-result = 🍪 <b>Your round { $round }:</b> { $moves }. That is { $gain }, and you have <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Your round { $round }:</b> you flipped. You still have <b>{ $score }</b>.
        [timed_out] 🍪 <b>Your round { $round }:</b> time ran out, so I flipped for you. You still have <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Your round { $round }:</b> you were gone, so I flipped for you. You still have <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Your round { $round }:</b> you sat out as the flipper. You still have <b>{ $score }</b>.
    }
reveal-next = 👀 Study again: { $name } flips next, { $when }. Press <b>Ready</b>.
reveal-deserted = 👀 Too few are here for another round, so the game will wait.

## Absences and pauses

warned = ⚠️ { $names }, still there? Press <b>I'm back</b>.
went-away =
    { $count ->
        [one] 💤 { $names } is away, but can return.
       *[other] 💤 { $names } are away, but can return.
    }
you-are-warned = ⚠️ <b>Still there?</b> You missed a round. After one more, the game goes on without waiting for you. Tap any button to stay in.
you-are-away = 💤 <b>You are away.</b> You missed two rounds in a row, so the game no longer waits for you. Your seat and score are kept: press <b>I'm back</b> to play on.
paused =
    ⏸ <b>Paused</b> by { $name }.
    We go on { $when }, or sooner if they press <b>{ button-resume }</b>.
deserted =
    💤 <b>Waiting for players.</b> Away: { $names }.
    Press <b>I'm back</b>, and we go on.
deserted-ends = Otherwise the game ends { $when }.
deserted-until = Otherwise the game ends: { $when }

## Practice, and the hints in its first round

hint-study = 💡 One cookie will secretly change.
hint-race = 💡 Not sure? Pass costs nothing.
hint-vote = 💡 Pick the one that vanished. Votes are secret.
hint-reveal = 💡 The flipped tile stays as it is now.
practice-study = 👀 <b>Study the board.</b> Take your time, then press <b>Ready</b>.
practice-flip = 🤫 <b>Your flip!</b> Tap the tile to turn over, and the computer will try to spot it.
practice-flipped = 🙈 <b>Round { $round }:</b> you have flipped, so you sit this round out and watch.
practice-watch-race = 👀 <b>Round { $round }:</b> the computer is looking for the tile that you flipped…
practice-watch-vote = 🗳 Now it is guessing what was on { $tile } before…
practice-next = 👀 Study the board again: the computer flips next. Press <b>Ready</b> when you are.
practice-your-flip-next = 👀 You flip next. Press <b>Ready</b> when you are.

## Long games

long-heading = <b>Round { $round }</b> · { $game }
long-awaiting-flip = Waiting for { $name } to flip.
long-awaiting-visits = Still to play: { $names }.
has-flipped = { $name } has flipped a tile.
long-all-played = Everyone has played.
long-study = 👀 Study the board while it is uncovered.
reminder = ⏰ <b>Reminder:</b> time is running out.
flip-long = 🤫 <b>Your flip!</b> Tap the tile to turn over.
invite = 🍪 <b>Your turn!</b> It takes a minute: study the old board, spot the change against a stopwatch, then vote.
look = 👀 <b>This is the board before the flip.</b> Press <b>Ready</b> when you know it, or we go on { $when }.
look-used-up = You have had your time with the old board, so the changed one comes straight away.
visit-cover = 🙈 <b>Eyes closed…</b> Your stopwatch starts when the changed board appears.
visit-race =
    ⚡ <b>Which tile changed?</b> Be quick!
    Right +2, wrong −1. Ends { $when }.
own-right = ✅ You found { $tile } in { $time }. It is worth +2, unless somebody is quicker.
own-found = ✅ You found { $tile } in { $time }. It is worth +2, and +1 more if nobody is quicker.
own-wrong = ❌ It was { $tile }. You pointed at { $own } in { $time }.
vote-is-in = 🗳 Your vote is in: <b>{ cookie }</b>. You can change it until the round ends.
vote-is-in-briefly = 🗳 Your vote is in: <b>{ cookie }</b>.
vote-has-shape = 🗳 Your vote so far: <b>{ shape }, no colour yet</b>.
vote-has-colour = 🗳 Your vote so far: <b>{ colour }, no shape yet</b>.
# For a long game's player who has voted. It has room for one line on a phone.
reveal-to-come = The reveal will be in the group.
result-next = { $name } flips next, and then I'll call you.
result-deserted = Too few are here for another round, so the game is waiting.
plan-on-offer = 🤫 <b>You flip next.</b> Choosing now saves time.
plan = 🤫 <b>You flip next.</b> Tap your tile now, and nobody will have to wait for you.
call-out = { $name }, it's your turn, but I can't write to you in private. The button opens it.
call-out-flip = { $name }, it's your flip, but I can't write to you in private. Tap a tile below: only you will see which. To play the other rounds, open my private chat.

## The end

end-lobby-lapsed = 🍪 <b>This lobby has closed:</b> nobody pressed Start in time.
end-lobby-emptied = 🍪 <b>This lobby has closed:</b> everyone left.
end-nobody-came-back = 🏁 <b>The game is over:</b> too few players are left, as nobody came back.
end-left-waiting = 🛑 <b>The game was stopped</b> after waiting a day for you.
end-after-removal = 🛑 <b>The game was stopped:</b> a player was removed, and too few are left.
end-bot-removed = 🏁 <b>The game is over:</b> I was removed from the chat.
end-could-not-post = 🏁 <b>The game is over:</b> I could not post in the group. Its topic may be closed, or I may be muted.
you-won =
    🏆 <b>You win with { $score ->
        [one] 1 point
       *[other] { $score } points
    }!</b>
you-were-removed = 🚪 You have been removed from this game.
not-counted-for-you = It does not count for you.
unrated =
    { $reason ->
        [computer] Unrated: a computer played.
        [family] A family game is unrated.
        [late] Unrated: you joined late.
        [words] Unrated: you played with boards in words.
        [alone] Unrated: no opponent was rated.
       *[same-line-up] Unrated: the same players have had three rated games today.
    }
achievements-many = 🏅 So many new achievements! See yours with /me.

## Toasts

toast-joined-late = You're in! You play from the next round, with 2 points.
toast-more-seats = There are eight seats now. Press Join to take one.
toast-too-many-alerts = Too many people here are already waiting to be told.
alert-set = 🔔 I'll tell you once, in private, when the group's next lobby opens.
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
refusal-no-second-look = You have already seen the changed board.
refusal-no-pausing = This game needs no pause: it waits for you.
refusal-no-pauses-left = This game has had its two pauses.
refusal-about-to-pause = The game will already pause when this round is over.

## Pictures

picture-flip = Choose a tile to flip
picture-plan = Choose your next flip
picture-watch = The computer's turn
picture-rounds =
    { $rounds ->
        [one] after one round
       *[other] after { $rounds } rounds
    }

## The command menus

command-play = Start a live game, about five minutes
command-longgame = Start a game played over days

## Guides

button-practise = Practise now

## Games

already-on-join = A game is already on here. It has a free seat: press Join between rounds.

## /play in private

practice-choose =
    🍪 <b>Practise against the computer.</b> How good should it be?

    To play with friends, add me to a group and send /play there.
practice-is-on = You have a practice game on. To choose another level, /stop it first.
button-level =
    { $level ->
        [easy] Easy
        [normal] Normal
       *[hard] Hard
    }

## Commands

party-after-the-lobby = A lobby is open here. A party can begin once that game is over or stopped.
party-instead-of-a-full-table = A game is already on here, and its table is full. When it is over, /party has room for everyone.
party-instead = 🎉 More of you? Try /party.

## /top

button-mode =
    { $mode ->
        [live] Live
       *[long] Long
    }
provisional-rating = <i>? marks a provisional rating, from fewer than five rated games.</i>
top-order = <i>Players with five rated games are listed first.</i>
top-unrated = <i>– means no rated game yet. Games with a computer are unrated.</i>

## The month's points, and its champion

points-rules =
    <i>You get a point for each person you beat, and { $first } more for first place. Alone against computers, a win earns { $alone }.
    Your best { $games } games of the month count.
    Most points takes the crown; a tie goes to more first places, then to fewer games.</i>

## /me

figure-rating = Rating
figure-streak = Win streak
figure-pointing = Right tiles
figure-voting = Right votes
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
me-no-figure = <i>– means nothing to measure yet.</i>
button-record = Games and ratings

# In /rules.
rules-first-only = Only the first to a tile gets it.
# In /rules.
rules-table = The flipper scores nothing, and the next player flips. Once somebody has { $target } points, the highest score wins. No score goes below zero.
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] takes
       *[other] share
    } the crown for { $mode ->
        [live] live
       *[long] long
    } games!
# In /rules.
rules-long = Each of you races alone in my private chat, and the shortest time is first.
# Chooses the family game, for children and grandparents together.
button-family = 🧸 Family
# Half a row, beside button-family.
button-lobby-equal-turns = ⚖️ Equal turns
button-how = How to play
# A third of a row. It shows the scores and moves as text.
button-details = Details
# Shows the tapper's own award, rating and new achievements.
button-my-result = 🏅 My result
lobby-family =
    { $mode ->
        [long] 🧸 <b>A long family game!</b> The youngest starts ahead.
       *[live] 🧸 <b>A family game!</b> The youngest starts ahead.
    }
# An alert. With lobby-target or target-family after it, it has room for 200 letters.
lobby-how = One of you secretly flips a cookie. The rest race to spot it, then vote on what it hid.
target-family = The highest score after round { $rounds } wins.
# $rules is a list of house-rule.
lobby-house-rules = 🏠 Rules: { $rules }
house-rule =
    { $rule ->
        [small] small board
        [large] large board
        [relaxed] relaxed
        [equal_turns] equal turns
       *[every_finder] every finder scores
    }
# Shown while there are exactly two players. It names two of the buttons below it.
lobby-two = 💡 For two, add a computer or choose equal turns.
toast-family = Small board, no hurry, and double points for whoever falls behind.
cover-wait = { $name } is flipping a tile.
# In a family game, these players are far enough behind to gain double in this round.
doubled = ✨ Double points: { $names }
# Under a reveal, for the whole group. $name may be of any gender, or a computer. $time is such as "0.12 s".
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
# Heads the alert that button-details shows. It must be very short.
details-under = Under { $tile }: { cookie }
own-found-family = ✅ You found { $tile } in { $time }!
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
award-line = ⭐ { $name }: <b>{ $award }</b>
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
end-achievements = 🏅 New achievements are in <b>My result</b>.
# These are lines of one player's alert, which has 200 letters in all.
own-rating = Your rating: { $rating } ({ $change }).
own-rating-is-new = It settles after five games.
own-points = 👑 Points for this month: { $points }.
own-achievements = 🏅 New: { $titles }
# In /rules, during a family game.
rules-family = This is a family game. The youngest starts with 4 points, and the others with 2. Everybody who finds the tile scores. Whoever begins a round 5 or more behind the leader gains double in it. After eight rounds, once all have flipped equally often, the highest score wins.
practice-rival = 🤖 Your opponent: { $name }.
# A live game's ballot in the group. The whole caption has room for 35 words.
vote-at-a-table = 🗳 <b>Which cookie was on { $tile } before?</b> Pick shape and colour. Ends { $when }.
# Under a live game's ballot in the group. It opens a copy in the player's private chat.
button-vote-in-private = Vote in private
# For a live game's flipper, under `flip`. The message is deleted when they tap a tile.
flip-then-go-back = Then go back to <b>{ $group }</b>. You sit this round out.
