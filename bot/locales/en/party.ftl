### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command and buttons

command-party = Start a party: the whole group plays at once
# Shows the tapper their own score in an alert. Half a row.
button-my-score = My score
# Opens the whole ranking in private. Half a row.
button-ranking = Full ranking
# Turns to the page of the ranking that has the reader on it.
button-find-me = Find me
# Under a reveal, at half a phone's width. It opens an alert with what the picture shows.
button-party-details = Details

## Rounds
## Read by the whole group, while a clock runs. Keep each line to one or two on a phone.

# Shown for a moment, and in the notification, before the first board arrives.
party-placeholder = 🎉 Party! Everyone plays, starting now.
# The first thing that a newcomer reads. No tile buttons are on screen yet. $when is a countdown,
# such as "in 20 s".
party-study =
    🎉 <b>Party! Study the board:</b> I flip one cookie { $when }.
    Then tap the tile that changed. No need to join!
party-cover =
    🙈 <b>Round { $round } of { $rounds }: eyes closed!</b>
    I'm flipping one cookie.
# $when is a countdown, such as "in 20 s".
party-race =
    ⚡ <b>Round { $round }: which tile changed?</b>
    Right +2, first +3, wrong −1. Ends { $when }.
# $count is how many pointed at the flipped tile.
party-finders =
    { $count ->
        [0] Nobody found it.
        [one] One player found it.
       *[other] { $count } players found it.
    }
# $name was the quickest to find the tile. $time is such as "1.20 s".
party-first = ⚡ First: { $name }, in { $time }
# In an alert. Of $count players, $found found the tile, and $named got both shape and colour.
party-tallies = Found the tile: { $found } of { $count }. Named the cookie: { $named }.
party-nobody-yet = Nobody is playing yet. Be the first!
# One line on a phone. $place is their new place in the ranking.
party-climber = 📈 { $name } climbs to no. { $place }
# This and the next two are the reveal's one line of news. It has room for about eight words.
party-new-leader = 👑 { $name } takes the lead!
party-photo-finish = 📸 Photo finish! { $name } was first by a hair.
party-fooled = 🙈 That flip fooled everybody!
# $when is a countdown, such as "in 20 s".
party-next = 👀 Study the board: I flip again { $when }.
party-has-room = Anyone can join in.

## Toasts and "My score"
## Read by one person, in an alert that has 200 letters for up to three of these lines.

# This and the next follow a toast, in somebody's very first round only.
party-hint-vote = 💡 Next, pick the cookie that was there before the flip.
party-hint-study = 💡 Next, study the board again: the flipped tile stays as it is.
# $did is like "B3 1.34 s ✓, shape ✓, colour ✗", and $gain like "+3". $moves is a list such as "B3
# 1.20 s ✓, shape ✓, colour ✗".
party-own-round = Round { $round }: { $moves }. That is { $gain }.
# Their place is $place among $count players.
party-own-place = Your score: { $score }. Your place: { $place } of { $count }.
party-own-none = You have no score yet. Pick a tile or vote, and you're in!
party-own-new =
    You're in, with { $score ->
        [one] 1 point
       *[other] { $score } points
    }. You get a place when a round ends.
party-own-gone = You are out of this party. Your score was { $score }.
party-own-removed = You were removed from this party. Your score was { $score }.
party-not-played = You did not play in this party.
# Heads "My score" after the party. $count is how many cookies or tiles, and is at least 1. $time is
# such as "1.20 s".
party-award =
    { $award ->
        [quickest] ⚡ Yours was the quickest find of the party: { $time }!
        [every-tile] 🎯 You found the tile in every round!
        [cookies] 🍪 A memory for cookies! You named { $count } in full.
        [tiles] 🎯 Sharp eyes! Tiles that you found: { $count }.
       *[every-round] 👏 You played every round!
    }
# Points on the group's /top board for parties. They are not the score of this party.
party-own-month = Your party points this month: { $points }.

## The end
## Read by the whole group.

# For more winners than can be named. $count is at least 4.
party-many-win =
    🏆 <b>{ $count } players share the win with { $score ->
        [one] 1 point
       *[other] { $score } points
    }!</b>
party-nobody-came = 🏁 <b>The party is over:</b> nobody tapped for two rounds.
party-everyone-left = 🏁 <b>The party is over:</b> nobody is left in it.
party-no-winner = 🏁 <b>The party is over,</b> with no winner.
party-ended-early = It ended early, as nobody tapped for two rounds.
# Under a podium that a removal has overruled.
party-for-fun = <i>Your real place is under “{ button-my-score }”.</i>
# Says how players with equal scores were put in order. A find is a tile rightly pointed at.
party-tie = <i>A tie goes to more finds, then to quicker ones.</i>
# $fewest is the smallest party whose winner is counted.
party-too-small = <i>It takes { $fewest } players to count as a win on /top.</i>

## The full ranking
## Read by one person in private.

# A heading. This is page $page of $pages.
party-ranking = 🎉 <b>Full ranking</b> ({ $page } of { $pages })
# One row of a ranking, in plain text.
party-line = { $place }. { $name }: { $score }
# In private, to somebody who follows another person's link to a ranking.
party-not-your-link = That link is not yours, or the party is gone. Tap “{ button-ranking }” under the party in its group.

## /help and /rules, during a party

# In place of the usual /help, while a party is on.
help-party =
    🎉 <b>A party is on.</b> Point or vote under its board to join in. It cannot be paused.
    /board posts it again
    /rules explains it
    /leave takes you out of it
    /stop ends it, for an admin or whoever opened it
# In /rules, during a party.
rules-party = Everyone plays at once, and you join by pointing or voting. Any number may find the tile, and the first gets +1 more. After seven rounds the highest score wins.

## Refusals
## Each is for one person, and may be an alert of at most 200 letters.

party-is-on = A party is on here, and anyone can join in: just pick a tile when the buttons appear.
refusal-party-full = This party is full: it has had its 500 players. See you at the next one!
refusal-party-goes-on = A party does not pause. Miss a round, and you lose nothing.
refusal-not-the-opener = Only an admin, or whoever opened the party, can stop it.

## Pictures

# A title.
picture-party-round = Round { $round } of { $rounds }
# Beside the quickest finder's name, for any gender. $time is such as "1.20 s".
picture-party-first = First, in { $time }
picture-party-nobody = Nobody found it
# This and the next label how many players did so. About 18 letters.
picture-party-found = Found the tile
picture-party-named = Named the cookie
# The title of a podium that does not count.
picture-for-fun = Just for fun
# The podium's subtitle. $count is how many played.
picture-party-of =
    { $count ->
        [one] a party of one
       *[other] a party of { $count }
    }

## /top and /me

# Half a phone's width, with room for a tick.
button-parties = Parties
# A heading, also drawn in a picture. $span is a label such as "All time", or a month.
top-parties = { $span } · parties
top-parties-empty = Nobody is on this board yet. Send /party, and the whole group plays at once!
# Under the board. $first is the bonus for winning, and $fewest is a number of players.
parties-rules = <i>You get a point for each person you beat, and { $first } more for a win. A win takes a party of at least { $fewest }.</i>
# $games is how many of a person's parties count.
parties-best = <i>Your best { $games } parties of the month count.</i>
# Heads a list of parties-finish.
parties-latest = Latest parties
# $day is a date. They came in $place among $count players.
parties-finish = { $day }: place <b>{ $place }</b> of { $count } · score { $score }
# The next four label a number: about 14 letters.
figure-parties = Parties
figure-month-points = Points this month
figure-score = Score
figure-players = Players
# To the group, in the monthly post. $names is a list such as "Ola, Jan and Basia". $count is how
# many they are.
crowning-party = 👑 The crown for parties goes to <b>{ $names }</b>!
