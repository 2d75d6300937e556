### Duels. A challenger plays five rounds and gets a link. Whoever follows it plays the same flips.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
### Everything is read by one person in private, except where a comment says "group".

## Names and buttons

command-duel = Challenge friends with a link
# The page of /me, and its button.
duel-title = Duels
# In a list of games. $tag is such as "K3FA".
duel-label = duel { $tag }
button-duel = ⚔️ Start a duel
# Under a challenge, in private or in a group.
button-accept = Accept
# These two share a row.
button-rematch = 🔁 Rematch
button-duel-table = All scores
# It refuses every later rematch from the person who sent this one.
button-no-rematches = No more rematches
# In /rules, during a duel.
rules-duel = You play five rounds alone, and your rival plays the same flips. The higher score wins, and then the shorter time.

## Beginning

# Three buttons follow: Small, Classic and Large.
duel-choose =
    ⚔️ <b>Duel a friend!</b>
    Play five rounds, then send them a link to the same flips. Which board?
# $best is the highest possible score.
duel-offer =
    ⚔️ <b>{ $name } challenges you!</b>
    Can you beat { $score } out of { $best }?
# It follows the challenge, for somebody who may never have seen the game.
duel-about = Five times I secretly flip a cookie. Spot it, and name the one that was there. You get one attempt, and others who have this link see your name and score.
# $best is the highest possible score.
duel-rematch-offer =
    🔁 <b>{ $name } wants a rematch!</b>
    Can you beat { $score } out of { $best }?
# Answers button-no-rematches.
duel-no-more = 🔕 Done. This person cannot send you rematches any more.
duel-is-on = You have a duel under way. Finish that one first.
# A reply to a link, or an alert of at most 200 characters. $people is 50, and $most is 20.
duel-why-not =
    { $why ->
       *[mistyped] That duel's link is mistyped or cut short. Ask for it again.
        [expired] That duel has expired. A link lasts 7 days.
        [erased] That duel is gone, because its challenger has erased their data.
        [own] That is your own duel. It is for your friends to accept!
        [played] You have played that duel already, and there is one attempt each.
        [full] That duel is full. A link takes { $people } people.
        [private] That rematch is for somebody else.
        [stranger] I have no record of a duel between you two, so I cannot send a rematch.
        [refused] Your rival is not taking rematches. You can still share a link.
        [asked] You have sent this person a rematch already. It is waiting for their answer.
        [links] You have { $most } open duel links, which is the limit. Try again when one has expired.
        [rematches] You have { $most } unanswered rematches, which is the limit. Try again when one is played or has expired.
    }

## Rounds

# $when is a countdown, such as "in 20 s".
duel-study =
    👀 <b>Remember which cookie is where.</b> I will secretly flip one over.
    Press <b>{ button-ready }</b>, or we begin { $when }.
# Under the player's own round. $gain is such as "+3", and $score is the rival's total so far.
duel-rival-round = ⚔️ { $name }: { $gain }, making <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Your duel is waiting for you.</b>
    Round { $round } of { $rounds } is next, and your score is <b>{ $score }</b>.
duel-unfinished = 🛑 The duel ended before its last round, so nobody is challenged.
duel-not-used = 🛑 The duel ended before the first flip, so you have not used your attempt.

## The challenge

# $people is 50. $best is the highest possible score.
duel-ready =
    ⚔️ <b>You scored { $score } out of { $best }.</b> Who can beat that?
    Press <b>{ button-share }</b> to challenge up to { $people } people.
# Also read in a group, under duel-card. $when is a date, a time and a countdown.
duel-open-until = The link closes: { $when }
# What the challenger sends to friends, with the link. $best is the highest possible score.
duel-share = ⚔️ I scored { $score } out of { $best } at Cookieflip. Can you beat me?
# After a rematch has been played. $name is the rival who plays it next. $best is the highest
# possible score.
duel-sent =
    🔁 <b>You scored { $score } out of { $best }.</b>
    Now it is up to { $name }. I will tell you the result.

## Results

# $own is the reader's score, and $theirs is that of $name.
duel-result =
    { $result ->
        [won] 🏆 <b>You win!</b> You scored { $own }, and { $name } scored { $theirs }.
        [lost] ⚔️ <b>{ $name } wins</b> with { $theirs } to your { $own }.
       *[drawn] 🤝 <b>A draw!</b> You scored { $own }, and { $name } scored { $theirs }.
    }
# Follows duel-result when the scores are equal.
duel-by-time = The shorter time decides it.
# Follows duel-result when one of the two played with a screen reader.
duel-untimed = With boards in words, time does not count.
duel-cut-short = The duel was left unfinished, so the score counts as it stood.
# How many duels between the two each has won: $wins for the reader, and $losses for $name.
duel-tally = Wins: you <b>{ $wins }</b>, { $name } <b>{ $losses }</b>.
# Their place among the $count people who have played this challenge.
duel-place = Your place on this link: <b>{ $place }</b> of { $count }.
# For a challenger whose link several people have played. A button for each name follows. Their
# place is $place among $count players.
duel-gathered =
    ⚔️ <b>Your place in your duel: { $place } of { $count }.</b>
    New results appear here. Tap a name for a rematch.
# Heads the list of everybody's scores.
duel-table = ⚔️ <b>Duel</b> · challenger: { $name }
# $label is a medal or a place. $time is such as "1.20 s".
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
# It stands in for the time of somebody who played with boards in words. Room for 10 letters.
duel-in-words = in words
# Under that list. $count is how many have played.
duel-players = Players: { $count }
# Heads the page of /me. Each variable is a number of duels.
duel-record = ⚔️ <b>Your duels</b> · won { $wins }, lost { $losses }, drawn { $draws }
# A picture's title.
picture-duel = Duel
# Where the rival's name will be. Room for 18 letters.
picture-duel-anybody = Who dares?
# The next five head narrow columns, or label a figure: room for 12 letters.
picture-duel-points = Points
picture-duel-time = Time
picture-duel-won = Won
picture-duel-lost = Lost
picture-duel-drawn = Drawn

## The post in a group
## It is read by the whole group.

# $best is the highest possible score.
duel-card =
    ⚔️ <b>{ $name } challenges you all!</b>
    Five flips, in my private chat. Who can beat { $score } out of { $best }?
# The second line speaks to $name alone.
duel-card-waiting =
    ⚔️ <b>{ $name } wants a duel!</b>
    { $name }, tap below and play five rounds. Then the challenge opens here for everybody.
# Replaces a post that cannot be deleted.
duel-card-gone = ⚔️ This challenge has been taken down.

## Achievements
## See achievements.ftl.

achievement-duellist = En garde
achievement-duellist-how = play a duel to its end against somebody.
achievement-duel-win = Touché
achievement-duel-win-how = win a duel.
achievement-duel-crowd = All comers
achievement-duel-crowd-how = have five people play your duel's link.
