### /privacy and /forgetme.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-privacy = What is stored about you
command-forgetme = Erase yourself

## /privacy
## Read by a group or by one person. "You" is each reader.

privacy =
    🔒 <b>What I store</b>
    • If you play or write to me: your Telegram id, name and language, and your settings, such as wanting to hear of a group's next game.
    • Your games: each flip, pointing time and vote, and the scores, ratings and achievements that come from them.
    • The groups where you have used me, and whether you are still in them. Your daily puzzles and your best climb are ranked in each.
    • Your duels, and your tally with each rival. Whoever has a duel's link can see your name and score.
    • For a group: its id, title and settings.
    • Each command and tap, until I have handled it. One that I fail to handle is kept for two days.

    I store none of a group's conversation. Whoever hosts this bot can read its database.

    /forgetme erases you.

## /forgetme
## Read by the one person who sent it.

forget-ask =
    ⚠️ <b>Erase yourself from Cookieflip?</b>
    You will leave your games, and lose your ratings, achievements and settings in every group. Other people's games keep a nameless seat where you sat. Messages already in chats stay there. This cannot be undone.
# Half a row, beside button-cancel.
button-erase = Yes, erase me
# A toast, for somebody who taps another person's button.
not-your-menu = That question is for somebody else.
forget-done = 🧹 Done. I no longer know who you are.
forget-cancelled = Nothing was erased.
# forget-done replaces it later.
forget-under-way = 🧹 I am erasing you. There are many games to go through, and this message will say when I have finished.
# Answers button-cancel.
forget-too-late = You have already confirmed, and I am erasing you. It cannot be cancelled.
forget-nothing-stored = I have no record of you: either you have been erased already, or I never had one.
