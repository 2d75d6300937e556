"""One player's moves in a round, as short entries that follow a colon or a name."""

from bot.chat.wording import Words
from bot.game.board import Size
from bot.game.race import Raced, raced_in
from bot.game.state import Play, Pointing, RoundResult

SHORTEST_MARGIN = 10


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def race_of(words: Words, raced: Raced, size: Size) -> str:
    if raced.tile is None:
        return words.text("raced-no-tile", result=raced.pointing)
    tile = size.tile_name(raced.tile)
    if raced.took_a_tile:
        time = words.seconds(raced.ms)
        key = "raced-first" if raced.first else "raced-took"
        return words.text(key, tile=tile, time=time, mark=_tick(raced.pointing is Pointing.FOUND))
    return words.text(
        "raced-second", result=raced.pointing, tile=tile, time=margin(words, raced.margin)
    )


def scored_race_of(words: Words, result: RoundResult, play: Play, size: Size) -> str:
    if play.overdue and play.pointing is Pointing.SILENT:
        return words.text("missed-deadline")
    return race_of(words, raced_in(play, result.tile), size)


def margin(words: Words, ms: int) -> str:
    return words.text("split-second") if ms < SHORTEST_MARGIN else words.seconds(ms)


def round_of(
    words: Words, result: RoundResult, play: Play, size: Size, *, name_the_vote: bool
) -> str:
    """A message that stays in the chat must not name the vote, as a right one names the cookie."""
    parts = [scored_race_of(words, result, play, size)]
    if play.shape is not None:
        shape = words.text("shape", shape=play.shape) if name_the_vote else words.text("half-shape")
        parts.append(f"{shape} {_tick(play.shape is result.hidden.shape)}")
    if play.colour is not None:
        colour = (
            words.text("colour", colour=play.colour) if name_the_vote else words.text("half-colour")
        )
        parts.append(f"{colour} {_tick(play.colour is result.hidden.colour)}")
    if play.overdue and play.pointing is not Pointing.SILENT:
        parts.append(words.text("missed-deadline"))
    return words.comma.join(parts)


def _tick(right: bool) -> str:
    return "✓" if right else "✗"
