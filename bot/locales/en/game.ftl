### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

brand = Cookieflip
language-name = English
shape =
    { $shape ->
        [heart] heart
        [star] star
        [circle] circle
       *[square] square
    }
colour =
    { $colour ->
        [blue] blue
        [red] red
        [yellow] yellow
       *[green] green
    }
cookie = { colour } { shape }
computer-name =
    { $level ->
        [easy] Computer (easy)
        [normal] Computer (normal)
       *[hard] Computer (hard)
    }
player-number = Player { $number }
presence =
    { $presence ->
        [dropped] dropped
       *[left] left
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
duration =
    { $hours ->
        [72] 3 days
       *[other] { $hours } h
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Until { $when }.
time-allowed = ⏳ Time allowed: { duration }.
game-label =
    { $mode ->
        [live] live game { $tag }
       *[long] long game { $tag }
    }
practice-title = Practice
untitled-group = your group

## Buttons

button-join = Join
button-leave = Leave
button-youngest = I'm the youngest
button-add-computer = Add computer
button-change-level = { $computer } ↻
button-remove-computer = Remove
button-start = Start
button-ready = Ready
button-pass = Pass
button-take-turn = Take my turn
button-open-turn = Open my private chat
button-back = Back to { $group }
button-play-again = Play again
button-shape =
    { $shape ->
        [heart] ♡ Heart
        [star] ☆ Star
        [circle] ○ Circle
       *[square] □ Square
    }
button-colour =
    { $colour ->
        [blue] 🔵 Blue
        [red] 🔴 Red
        [yellow] 🟡 Yellow
       *[green] 🟢 Green
    }

## Lobby

lobby-live =
    🍪 <b>Who's in for a game of Cookieflip?</b>
    One of you secretly flips a cookie. The rest race to spot it, then vote on what it hid. It takes about five minutes, to { $target } points.
lobby-long =
    🍪 <b>Who's in for a long game of Cookieflip?</b>
    One of you secretly flips a cookie. The rest each visit my private chat for a minute, whenever it suits them, to spot it against a stopwatch. You have { $wait } for each turn, and play to { $target } points.
lobby-relaxed = 🐢 Relaxed pace: three times as long to think.
lobby-equal-turns = ⚖️ Everyone flips equally often.
lobby-seats = <b>Seats taken: { $taken } of { $seats }</b>
flips-first = flips first
lobby-waiting = Press <b>Join</b> to take a seat. It also opens my private chat, where you flip.
lobby-ready = There is room for more. When everyone is in, any player presses <b>Start</b>.
lobby-full = The table is full. Any player presses <b>Start</b>.

## A round

scores-heading = <b>Scores</b> (playing to { $target })
last-lap = 🏁 <b>{ $target } has been reached.</b> We play on until all have flipped equally often.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Setting the table…
placeholder-reveal = 🍪 Round { $round } is over. Here comes the reveal…
study =
    👀 <b>Study the board.</b> Remember which cookie is where: soon { $name } will secretly flip one over.
    Press <b>Ready</b> when you are, or we begin in { $seconds } s.
cover =
    🙈 <b>Round { $round }: eyes closed!</b>
    { $name } is flipping a tile. Stay here: the changed board is next.
cover-flipper = { $name }, choose it in my private chat within { $seconds } s.
flip = 🤫 <b>Your flip!</b> Tap the tile to turn over, within { $seconds } s. Choose one that the others won't remember.
flipped-by-you = ✅ Flipped. You sit this round out.
flipped-by-bot = ⌛ Time ran out, so I flipped a tile for you. You sit this round out.
go-back =
    { $mode ->
        [live] Go back to <b>{ $group }</b> to see what happens.
       *[long] The reveal will be in <b>{ $group }</b> once everyone has played.
    }
race =
    ⚡ <b>Round { $round }: which tile changed?</b>
    Tap it first, in { $seconds } s. Right +2, wrong −1, Pass 0.
it-was = 🎯 <b>It was { $tile }.</b>
claim-right = ✅ { $name }: { $tile } in { $time }, { $points }
claim-wrong = ❌ { $name }: { $tile } in { $time }, { $points }
nobody-pointed = Nobody pointed.
vote = 🗳 <b>Which cookie was on { $tile } before the flip?</b> Pick a shape and a colour: +1 for each that is right.
vote-live = Votes are secret. You have { $seconds } s.
reveal = 🍪 <b>Round { $round }: under { $tile } was the { $cookie }.</b>
flipped = flipped
declined = passed
was-beaten = pipped to the tile
dropped =
    { $count ->
        [one] 💤 { $names } missed two rounds running, and is out of the game.
       *[other] 💤 { $names } missed two rounds running, and are out of the game.
    }
reveal-next = 👀 Study the board again: { $name } flips next. Press <b>Ready</b>, or we go on in { $seconds } s.
reveal-last = 🏁 That was the last round!

## Hints in a practice game's first round

hint-study = 💡 Nobody remembers all sixteen. Learn a row or two, and look for pairs.
hint-cover = 💡 When the cloth comes off, exactly one cookie will be different.
hint-race = 💡 Not sure? Pass costs nothing.
hint-vote = 💡 Vote for the cookie that has gone, not the one you see now. A guess costs nothing.
hint-reveal = 💡 The flipped tile stays as it is now. The flipper scores nothing, so make your flip a hard one.

## Long games

long-heading = <b>Round { $round }</b> · { $game }
long-awaiting-flip = Waiting for { $name } to flip a tile in my private chat.
long-awaiting-visits = { $name } has flipped. Still to take their turn in my private chat: { $names }.
long-all-played = Everyone has played.
long-study = You can study this board until the first visit begins.
long-covered = The board is covered until the reveal.
private-heading = <b>{ $group }</b> · { $game } · round { $round }
reminder = ⏰ <b>Reminder:</b> time is running out.
flip-long = 🤫 <b>Your flip!</b> Tap the tile to turn over. It takes a minute at most.
invite = 🍪 <b>Your turn!</b> { $name } has flipped a tile. Your visit takes a minute: study the old board, spot the change against a stopwatch, then vote.
look = 👀 <b>This is the board before the flip.</b> Press <b>Ready</b> when you know it, or we go on in { $seconds } s.
visit-cover = 🙈 <b>Eyes closed…</b> Your stopwatch starts when the changed board appears.
visit-race =
    ⚡ <b>Which tile changed?</b> Your stopwatch is running, for { $seconds } s at most.
    The shortest time takes the tile. Right +2, wrong −1, Pass 0.
own-right = ✅ You found { $tile } in { $time }. It is worth +2, unless somebody is quicker.
own-wrong = ❌ You pointed at { $tile } in { $time }.
own-declined = You did not point, and lose nothing.
vote-is-in = 🗳 Your vote is in. You can change it until the round ends.
plan = 🤫 <b>You flip next.</b> Tap your tile now, and nobody will have to wait for you.
call-out = { $name }, it's your turn, but I can't write to you in private. The button opens it. You have until { $when }.

## The end

end-won =
    { $count ->
        [one] 🏆 <b>{ $names } wins with { $score } points!</b>
       *[other] 🏆 <b>{ $names } share the win with { $score } points!</b>
    }
end =
    { $termination ->
        [too_few_players] 🏁 <b>The game is over:</b> too few players are left.
        [stopped] 🛑 <b>The game was stopped.</b>
        [lobby_closed] 🍪 <b>This lobby has closed</b> without a game.
       *[chat_unreachable] 🏁 <b>The game is over:</b> I could not post its board here.
    }
rating = rating { $rating }
provisional = <i>? marks a provisional rating, from fewer than five games.</i>
unrated =
    { $reason ->
        [computer] <i>Unrated: a computer played.</i>
       *[same-line-up] <i>Unrated: this line-up has had its three rated games today.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 So many new achievements! See yours with /me.

## Toasts

toast-joined = You're in!
toast-left = You have left the table.
toast-youngest = You will flip first.
toast-started = Here we go!
toast-new-game = A new table is set, and you have a seat.
toast-done = Done.
toast-ready = Ready!
toast-ready-waiting = Ready! Waiting for { $names }.
toast-flipped = You flipped { $tile }.
toast-planned = You will flip { $tile } in the next round.
toast-visit = Here is the board before the flip.
toast-passed = You pass. You lose nothing.
toast-pointed = You have { $tile }, in { $time }.
toast-beaten = { $name } has { $tile }, { $time } before you. You lose nothing.
toast-just-beaten = { $name } has { $tile }, a split second before you. You lose nothing.
toast-voted = Your vote: { $cookie }.
toast-voted-shape = Your vote: { $shape }, no colour yet.
toast-voted-colour = Your vote: { $colour }, no shape yet.
toast-unknown-button = That button no longer works.
toast-slow-down = Not so fast! Try again in a moment.
toast-failed = Something went wrong on my side, and that tap did not count.
refusal-game-over = That game is over.
refusal-too-late = The game has moved on since that button. You lose nothing.
refusal-already-started = The game has already started.
refusal-already-seated = You already have a seat.
refusal-table-full = The table is full.
refusal-not-seated = Press Join first.
refusal-not-playing = You are not in this game. Join the next one!
refusal-needs-players = It takes two. Wait for a friend, or add a computer.
refusal-not-the-flipper = It is not your flip.
refusal-flipper-sits-out = You flipped, so you sit this round out.
refusal-already-flipped = The tile has already been chosen.
refusal-already-pointed = You have already pointed.
refusal-race-closed = The race is over. You lose nothing.
refusal-vote-closed = Voting has closed.
refusal-no-second-look = You have already seen the changed board.

## Pictures

picture-welcome = Spot the flip. Name the cookie.
picture-study = Study the board
picture-flip = Choose a tile to flip
picture-plan = Choose your next flip
picture-race = Which tile changed?
picture-vote = What was on { $tile } before?
picture-eyes = Eyes closed!
picture-eyes-text = A cookie is being flipped…
picture-covered = No peeking!
picture-covered-text = The cookies are under the cloth
picture-reveal = Round { $round }
picture-under = Under { $tile }
picture-winner =
    { $count ->
        [one] { $name } wins!
       *[other] A shared win!
    }
picture-rounds =
    { $rounds ->
        [one] after one round
       *[other] after { $rounds } rounds
    }
picture-rules = How a round goes
picture-step-study = Study
picture-step-study-text = Remember which cookie is where.
picture-step-flip = Eyes closed
picture-step-flip-text = One player secretly flips a tile.
picture-step-point = Point
picture-step-point-text = Race to the changed tile: +2, or −1 if wrong.
picture-step-vote = Vote
picture-step-vote-text = What was there before? Shape +1, colour +1.
