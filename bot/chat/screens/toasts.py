"""The toast that answers a move. Only the player who tapped sees it."""

from bot.chat.names import Roster
from bot.chat.screens.record import margin
from bot.chat.wording import Words
from bot.game import moves
from bot.game.board import Colour, Shape
from bot.game.receipts import Receipt
from bot.game.state import Phase


def toast_for(move: moves.Move, receipt: Receipt, words: Words) -> str:
    match move:
        case moves.Ready() if receipt.not_ready:
            waiting = Roster(receipt.seats, words).briefly(receipt.not_ready)
            return words.text("toast-ready-waiting", names=waiting)
        case moves.Ready():
            return words.text("toast-ready")
        case moves.Join():
            return words.text("toast-joined")
        case moves.Leave():
            return words.text("toast-left")
        case moves.Back():
            return words.text("toast-back")
        case moves.Pause():
            return words.text(
                "toast-paused" if receipt.phase is Phase.PAUSED else "toast-will-pause"
            )
        case moves.Resume():
            return words.text("toast-resumed")
        case moves.Flip(tile):
            return words.text("toast-flipped", tile=receipt.size.tile_name(tile))
        case moves.Point(tile):
            return _pointed(tile, receipt, words)
        case moves.Vote():
            return _voted(words, receipt.shape, receipt.colour)
    return words.text("toast-done")


def _pointed(tile: int | None, receipt: Receipt, words: Words) -> str:
    if tile is None:
        return words.text("toast-passed")
    if receipt.beaten_by is None:
        key = "toast-pointed" if receipt.holds_the_tile else "toast-pointed-at"
        return words.text(key, tile=receipt.size.tile_name(tile), time=words.seconds(receipt.ms))
    rival = Roster(receipt.seats, words).name(receipt.beaten_by)
    time = margin(words, receipt.beaten_by_ms)
    beaten = words.text("toast-beaten", name=rival, tile=receipt.size.tile_name(tile), time=time)
    return f"{beaten} {words.text('toast-try-again')}" if receipt.phase is Phase.POINT else beaten


def _voted(words: Words, shape: Shape | None, colour: Colour | None) -> str:
    if shape is not None and colour is not None:
        return words.text("toast-voted", shape=shape, colour=colour)
    if shape is not None:
        return words.text("toast-voted-shape", shape=shape)
    assert colour is not None
    return words.text("toast-voted-colour", colour=colour)
