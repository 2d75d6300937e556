### A party. Captions are HTML. Buttons, refusals, "My score" and picture labels are plain text.

command-party = Start a party: the whole group plays at once
button-my-score = My score
button-ranking = Full ranking
button-find-me = Find me
button-podium = Podium

## Rounds

party-placeholder = 🎉 Party! Everyone plays, starting now.
# The whole lesson for a newcomer. No tile buttons are on screen yet.
party-study =
    🎉 <b>Party! Study the board:</b> I flip one cookie { $when }.
    Then use the buttons to say which tile changed, and what was there before. No need to join: just play.
party-cover =
    🙈 <b>Round { $round } of { $rounds }: eyes closed!</b>
    I'm flipping one cookie.
party-race =
    ⚡ <b>Round { $round }: which tile changed?</b>
    Right +2, first +3, wrong −1. Ends { $when }.
party-finders =
    { $count ->
        [0] Nobody found it.
        [one] One player found it.
       *[other] { $count } players found it.
    }
party-first = ⚡ First: { $name }, in { $time }
party-tallies = Found the tile: <b>{ $found }</b> of { $count }. Named the cookie: <b>{ $named }</b>.
party-nobody-yet = Nobody is playing yet. Be the first!
# One line on a phone. "▲23", the places gained, follows it.
party-climber = 📈 { $name } climbs to no. { $place }
party-next = 👀 Study the board: I flip again { $when }. Anyone can join in.

## My score

# $did is like "B3 1.34 s ✓, shape ✓, colour ✗", and $gain like "+3".
party-own-round = Round { $round }: { $did }. That is { $gain }.
party-own-place = Your score: { $score }. Your place: { $place } of { $count }.
party-own-new = You're in, with { $score } points. You get a place when a round ends.
party-own-gone = You are out of this party. Your score was { $score }.
party-not-played = You did not play in this party.

## The end

party-many-win = 🏆 <b>{ $count } players share the win with { $score } points!</b>
party-nobody-came = 🏁 <b>The party is over:</b> nobody tapped for two rounds.
party-everyone-left = 🏁 <b>The party is over:</b> nobody is left in it.
party-ended-early = It ended early, as nobody tapped for two rounds.
party-tie = <i>A tie goes to more finds, then to quicker ones.</i>
party-too-small = <i>It takes { $fewest } players to count as a win on /top.</i>
party-ranking = 🎉 <b>Full ranking</b> ({ $page } of { $pages })

## Commands

party-is-on = A party is on here, and anyone can join in: just pick a tile when the buttons appear.
party-after-the-lobby = A lobby is open here. A party can begin once that game is over or stopped.
party-instead-of-a-full-table = A game is already on here, and its table is full. When it is over, /party has room for everyone.
party-instead = 🎉 More of you? /stop this lobby: a /party has room for everyone.
party-kick-by-name = Not listed? Send /kick with a part of their name.
refusal-party-full = This party is full: it has had its 500 players. See you at the next one!
refusal-party-goes-on = A party does not pause. Miss a round, and you lose nothing.
refusal-not-the-opener = Only an admin, or whoever opened the party, can stop it.

## Pictures

picture-party-round = Round { $round } of { $rounds }
picture-party-first = First, in { $time }
picture-party-nobody = Nobody found it
picture-party-found = Found the tile
picture-party-named = Named the cookie
picture-party-of =
    { $count ->
        [one] a party of one
       *[other] a party of { $count }
    }
