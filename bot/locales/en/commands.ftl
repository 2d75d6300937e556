### Commands, their replies and the settings.

## The command menus

command-start = Practise, or add me to a group
command-play = Start a live game, about five minutes
command-longgame = Start a game played over days
command-board = Show the game again
command-pause = Pause the live game
command-leave = Leave your game
command-kick = Remove a player from the game
command-stop = Stop the game
command-top = The leaderboard
command-me = Your record and achievements
command-games = Your games and waiting turns
command-settings = Language and other settings
command-rules = How to play
command-help = What I can do
command-privacy = What is stored about you
command-forgetme = Erase yourself

## Guides

welcome =
    🍪 <b>Welcome to Cookieflip!</b>
    One player secretly flips a cookie. The others race to spot it, then vote on what it hid.

    Try it here, against the computer or in today's puzzle. Or add me to a group and send /play, /party or /longgame there.
button-practise = Practise now
button-add-to-group = Add to a group
button-private = Open my private chat
greeting =
    🍪 <b>Hello! I'm Cookieflip,</b> a memory game about spotting one flipped cookie.

    /play@{ $bot } starts a five-minute game for a few of you, /party@{ $bot } one for the whole group, and /longgame@{ $bot } one played over days. /rules@{ $bot } shows how it goes. I need no admin rights.
help-group =
    🍪 <b>Cookieflip</b>
    /play starts a live game, about five minutes
    /party starts one for the whole group at once
    /longgame starts a game played over days
    /daily posts today's puzzle, and ranks you by it
    /board posts the game again
    /pause holds a live game between rounds
    /leave takes you out of it, and /kick removes a player
    /stop ends it, for an admin or most of its players
    /top shows the leaderboard, and /me your record
    /settings has language, pace and house rules, for admins
    /rules explains the game
    /privacy says what is stored

    If I miss a command, add my name to it: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> is played in groups: add me to one and send /play, /party or /longgame there. In this chat you flip, vote and take long turns.

    /daily is today's puzzle, and /play is practice
    /games lists your games and opens a waiting turn
    /leave takes you out of a game
    /me shows your record, and /top your groups' leaderboards
    /settings has your language, time zone and quiet hours
    /rules explains the game
    /privacy says what is stored, and /forgetme erases it
rules =
    🍪 <b>How to play</b>
    Each of the 16 tiles has a cookie on both sides. Everyone starts with 2 points.

    <b>1. Flip.</b> The board is covered, and one player secretly turns a tile over.
    <b>2. Point.</b> The others race to tap the changed tile. Right <b>+2</b>, wrong <b>−1</b>, Pass 0. Only the first to a tile gets it.
    <b>3. Vote.</b> They secretly name the cookie that was there before. Shape <b>+1</b>, colour <b>+1</b>.

    The flipper scores nothing, and the next player flips. Once somebody has { $target } points, the highest score wins. No score goes below zero.

    <i>An unofficial adaptation of a board game by Piotr Siłka, published by Egmont Polska.</i>
not-understood = I didn't understand that. /help lists what I can do.
in-private = That one works in my private chat.
in-a-group = That one works in a group.
not-allowed = This bot is private. Its host can let this chat in by its id, { $chat }.
needs-photo-rights = 🖼 I'm not allowed to send photos here, and the board is one. Ask an admin to allow it, and the game will go on.

## Games

already-on = A game is already on here.
already-on-join = A game is already on here. It has a free seat: press Join between rounds.
board-is-in-use = A round is being played above. I'll bring the board down with its reveal.
admins-open = In this group only admins open games. Ask one of them!
refusal-no-room = My ovens are full! Please try again in a few minutes.
no-game = There is no such game on here. Start one with /play.
nothing-to-leave = You have no game to leave here.
needs-own-name = I can't tell who you are while you write anonymously.
which-game =
    { $command ->
        [board] Which game shall I show?
        [leave] Which game do you want to leave?
       *[stop] Which game do you want to stop?
    }
button-which-game =
    { $mode ->
        [live] Live game
        [party] Party
        [daily] Daily puzzle
       *[long] Long game
    }
player-left = 👋 { $name } has left the game.
you-left = 👋 You have left the game in <b>{ $group }</b>.
may-not-stop = Only an admin, or most of its players, can stop a game.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } wants to stop. It takes /stop from one more player, or from an admin.
       *[other] 🛑 { $name } wants to stop. It takes /stop from { $missing } more players, or from an admin.
    }
will-pause = ⏸ { $name } asks for a pause. It begins when this round is over.
will-not-pause = ▶️ { $name } has called the pause off.
kick-whom = 🚪 Whom shall I remove from the game? It takes an admin, or most of the other players.
nobody-to-kick = There is nobody else to remove.
may-not-kick = Only an admin, or the game's own players, can remove somebody.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } asks to remove { $target }. It takes one more player, or an admin.
       *[other] 🚪 { $name } asks to remove { $target }. It takes { $missing } more players, or an admin.
    }
button-agree-to-kick = I agree
kicked =
    { $admin ->
        [1] 🚪 An admin has removed { $name } from the game. It does not count for them.
       *[other] 🚪 The other players have removed { $name } from the game. It does not count for them.
    }
games-heading = 🍪 <b>Your games</b>
games-none = You are in no game just now. Send /play or /longgame in a group, or practise here.
games-line = <b>{ $group }</b> · { $game }
games-in-lobby = Waiting to start.
games-your-turn = ▶️ <b>Your turn,</b> until { $when }
games-away = 💤 You are away. Open it to come back.
games-not-your-turn = Round { $round }.
games-more = …and { $count } more.
all-set = ✅ You're all set: I'll write here when it's your turn. Now go back to <b>{ $group }</b>.
nothing-to-do = There is nothing for you to do here just now. The game goes on in <b>{ $group }</b>.
not-your-game = That game is over, or you are not in it. /games lists yours.
stopwatch-running = ⏱ Your stopwatch is running! The changed board is above.

## Settings

toast-saved = Saved.
admins-only = Only the group's admins can change its settings.
rank-unknown = I could not check who is an admin here. Please try again.
group-settings =
    ⚙️ <b>Group settings</b>
    <b>Relaxed</b> triples the timers, for children.
    <b>Big table</b> seats up to eight.
    <b>Equal turns</b> plays on after the target until all have flipped equally often.
    <b>Every finder scores</b> +2, and the first +1 more, so slow fingers count too.

    The language, and who opens games, change at once. The rest applies from the next /play or /longgame.
button-pace-normal = Normal pace
button-pace-relaxed = Relaxed
button-target = { $target } points
button-seats = { $seats } seats
button-big-table = Big table ({ $seats })
button-first-to-target = End at the target
button-equal-turns = Equal turns
button-first-finder = First finder scores
button-every-finder = Every finder scores
button-anyone-opens = Anyone opens
button-admins-open = Only admins do
own-settings =
    ⚙️ <b>Your settings</b>
    Time zone: <b>{ $zone }</b>
    Quiet hours: <b>{ $quiet }</b>

    In quiet hours my messages arrive silently, and a reminder comes before them instead.
quiet-none = none
button-zone = Time zone
button-quiet = Quiet hours
button-no-quiet = None
button-language-auto = As in Telegram
button-settings-back = ‹ Back
ask-region = 🌍 Where are you?
region =
    { $region ->
        [europe] Europe
        [americas] Americas
        [asia] Asia
        [africa] Africa
       *[oceania] Australia and Pacific
    }
ask-city = 🕰 Which of these keeps your time? For any other zone, send its name: <code>/settings America/Boise</code>
unknown-zone = I don't know the time zone "{ $zone }". Try a name such as Europe/Warsaw, or the buttons in /settings.
ask-quiet-from = 🌙 When do your quiet hours begin?
ask-quiet-until = ☀️ And when do they end?

## Privacy

privacy =
    🔒 <b>What I store</b>
    • If you play or write to me: your Telegram id, name and language, and your settings, such as wanting to hear of a group's next game.
    • Your games: each flip, pointing time and vote, and the scores, ratings and achievements that come from them.
    • Your daily puzzles, which are ranked in each group where you have played or opened one.
    • For a group: its id, title and settings.
    • Each command and tap, until I have handled it. One that I fail to handle is kept for two days.

    I store none of a group's conversation. Whoever hosts this bot can read its database.

    /forgetme erases you.
forget-ask =
    ⚠️ <b>Erase yourself from Cookieflip?</b>
    You will leave your games, and lose your ratings, achievements and settings in every group. Other people's games keep a nameless seat where you sat. Messages already in chats stay there. This cannot be undone.
button-erase = Yes, erase me
button-cancel = Cancel
not-your-menu = That question is for somebody else.
forget-done = 🧹 Done. I no longer know who you are.
forget-cancelled = Nothing was erased.
