### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = How a round goes
picture-step-study = Study
picture-step-study-text = Remember which cookie is where.
picture-step-flip = Eyes closed
picture-step-flip-text = One player secretly flips a tile.
picture-step-point = Point
picture-step-point-text = Race to the changed tile: +2, or −1 if wrong.
picture-step-vote = Vote
picture-step-vote-text = What was there before? Shape +1, colour +1.

## The command menus

command-start = Practise, or add me to a group
command-rules = How to play
command-help = What I can do

## Guides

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
