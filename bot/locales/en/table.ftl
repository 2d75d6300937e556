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
button-change-level = { $computer } ↻
button-remove-computer = Remove
button-start = Start
button-more-seats = ➕ More seats
button-pause = ⏸ Pause
button-resume = Resume
button-tell-me = 🔔 Tell me
button-tell-me-next = 🔔 Tell me next time
button-take-turn = Take my turn
# Makes their vote final, and shows the board to choose the next flip.
button-plan = Keep vote, choose flip
button-open-turn = Open my private chat

## Lobby

lobby-live =
    🍪 <b>Who's in for a game of Cookieflip?</b>
    One of you secretly flips a cookie. The rest race to spot it, then vote on what it hid.
# Ends lobby-live under the standard rules.
lobby-five-minutes = It takes about five minutes, to { $target } points.
# Ends lobby-live when the game may take longer than five minutes.
lobby-target = Points to win: { $target }.
lobby-long =
    🍪 <b>Who's in for a long game of Cookieflip?</b>
    One of you secretly flips a cookie. The rest each visit my private chat for a minute, whenever it suits them, to spot it against a stopwatch. You have { $wait } for each turn, and play to { $target } points.
lobby-relaxed = 🐢 Relaxed pace: three times as long to think.
lobby-equal-turns = ⚖️ Everyone flips equally often.
lobby-every-finder = 🤝 Every finder scores: +2 each, and +1 more for the first.
lobby-seats = <b>Seats taken: { $taken } of { $seats }</b>
flips-first = flips first
lobby-waiting = Press <b>Join</b> to take a seat. It also opens my private chat, where you flip.
lobby-ready = There is room for more. When everyone is in, any player presses <b>Start</b>.
lobby-full = The table is full. Any player presses <b>Start</b>.
lobby-could-grow = The table is full. Any player presses <b>Start</b>, or <b>➕ More seats</b> makes room for eight.
lobby-rematch = 🔁 Rematch! Calling { $names }.
lobby-closes = ⏳ Open until { $when }
lobby-alert = 🔔 You asked to be told: a lobby is open in <b>{ $group }</b> ({ $game }).

## A round

scores-heading = <b>Scores</b> (playing to { $target })
last-lap = 🏁 <b>{ $target } has been reached.</b> We play on until all have flipped equally often.
study =
    👀 <b>Study the board.</b> Remember which cookie is where: soon { $name } will secretly flip one over.
    Press <b>Ready</b> when you are, or we begin { $when }.
cover =
    🙈 <b>Round { $round }: eyes closed!</b>
    { $name } is flipping a tile. Stay here: the changed board is next.
cover-flipper = { $name }, choose it in my private chat. Time is up { $when }.
cover-flip-here = { $name }, I can't write to you in private, so tap a tile below. Only you will see which. Time is up { $when }.
flip = 🤫 <b>Your flip!</b> Tap the tile to turn over. Choose one that the others won't remember. Time is up { $when }.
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
        [live] Go back to <b>{ $group }</b> to see what happens.
       *[long] The reveal will be in <b>{ $group }</b> once everyone has played.
    }
race =
    ⚡ <b>Round { $round }: which tile changed?</b>
    Right +2, wrong −1. Ends { $when }.
# One line on a phone. The race closes this soon after the right tile is taken.
race-after-a-find = A find ends it { in-seconds }.
claim = { $mark } { $name }: { $tile } in { $time }, { $points }
# Stands in place of "−1" for a player who had no points.
nothing-to-lose = nothing to lose
nobody-pointed = Nobody pointed.
flipper-did =
    { $how ->
        [chosen] flipped
        [timed_out] time ran out, so I flipped
        [flipper_gone] gone, so I flipped
       *[unrecorded] sat out as the flipper
    }
just-joined = joined
own-result = 🍪 <b>Your round { $round }:</b> { $did }. That is { $gain }, and you have <b>{ $score }</b>.
dropped =
    { $count ->
        [one] 💤 { $names } missed two rounds running, and is out of the game.
       *[other] 💤 { $names } missed two rounds running, and are out of the game.
    }
reveal-next = 👀 Study the board again: { $name } flips next. Press <b>Ready</b>, or we go on { $when }.
reveal-deserted = 👀 Too few are here for another round, so the game will wait.

## Absences and pauses

warned = ⚠️ { $names } did nothing in round { $round }. After one more, I stop waiting.
went-away =
    { $count ->
        [one] 💤 { $names } is away, and keeps seat and score. Any tap brings you back.
       *[other] 💤 { $names } are away, and keep seats and scores. Any tap brings you back.
    }
you-are-warned = ⚠️ <b>Still there?</b> You missed a round. After one more, the game goes on without waiting for you. Any tap will do.
you-are-away = 💤 <b>You are away.</b> You missed two rounds running, so the game no longer waits for you. Your seat and score are kept: press <b>I'm back</b> to play on.
paused =
    ⏸ <b>Paused</b> by { $name }.
    We go on { $when }, or sooner if they press <b>{ button-resume }</b>.
deserted =
    💤 <b>Waiting for players.</b> Away: { $names }.
    Press <b>I'm back</b>, and we go on.
deserted-ends = Otherwise the game ends { $when }.
deserted-until = Otherwise the game ends: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Nobody remembers all sixteen. Learn a row or two, and look for pairs.
hint-cover = 💡 When the cloth comes off, exactly one cookie will be different.
hint-race = 💡 Not sure? Pass costs nothing.
hint-vote = 💡 Vote for the one that has gone.
hint-reveal = 💡 The flipped tile stays as it is now. The flipper scores nothing, so make your flip a hard one.
practice-study = 👀 <b>Study the board.</b> Remember which cookie is where: the computer will secretly flip one over. Take your time, then press <b>Ready</b>.
practice-flip = 🤫 <b>Your flip!</b> Tap the tile to turn over, and the computer will try to spot it.
practice-flipped = 🙈 <b>Round { $round }:</b> you have flipped, so you sit this round out and watch.
practice-watch-race = 👀 <b>Round { $round }:</b> the computer is looking for the tile that you flipped…
practice-vote = Take your time.
practice-watch-vote = 🗳 Now it is guessing what was on { $tile } before…
practice-next = 👀 Study the board again: the computer flips next. Press <b>Ready</b> when you are.
practice-your-flip-next = 👀 You flip next. Press <b>Ready</b> when you are.

## Long games

long-heading = <b>Round { $round }</b> · { $game }
long-awaiting-flip = Waiting for { $name } to flip a tile in my private chat.
long-awaiting-visits = Still to take their turn in my private chat: { $names }.
has-flipped = { $name } has flipped a tile.
long-all-played = Everyone has played.
long-study = You can study this board until the first visit begins.
long-covered = The board is covered until the reveal.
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
vote-is-in = 🗳 Your vote is in: <b>{ $vote }</b>. You can change it until the round ends.
vote-is-in-briefly = 🗳 Your vote is in: <b>{ $vote }</b>.
vote-half-in = 🗳 Your vote so far: <b>{ $vote }</b>.
reveal-to-come = Your result will appear here.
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
end-left-waiting = 🛑 <b>The game was stopped,</b> after waiting a day for you.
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
joined-late = joined late, so unrated
rating = rating { $rating }
unrated =
    { $reason ->
        [computer] <i>Unrated: a computer played.</i>
       *[same-line-up] <i>Unrated: this line-up has had its three rated games today.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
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
party-instead = 🎉 More of you? /stop this lobby: a /party has room for everyone.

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
points-earned = 👑 Points for the month (your best { $games } games count): { $scorers }

## /me

figure-rating = Rating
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
