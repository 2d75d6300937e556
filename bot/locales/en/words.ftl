### Boards in words, for people who play with a screen reader.

# A switch in a person's own /settings. A phone's whole width.
button-words = Boards in words
# The last line of a person's own /settings.
words-are-off = 🔊 <b>Boards in words</b>, for a screen reader: off.
words-are-on = 🔊 <b>Boards in words</b>: on. From your next game in this chat, each board also comes as text, and you get more time. Those results are marked, and do not rank by speed.
# Read aloud under a board, before its tiles.
words-board = The board, row by row:
# Read aloud after a round: the cookie that was hidden under the flipped tile. It is given $shape
# and $colour.
words-under = Under { $tile }: { cookie }.
# After the one tile that a ballot shows.
words-napkins = The other tiles are covered.
# Marks a result.
words-played = 🔊 Played with boards in words.
# One of up to 25 in a caption, so it must be very short: "B3 blue heart". It is given $shape and
# $colour.
words-tile = { $tile } { cookie }
