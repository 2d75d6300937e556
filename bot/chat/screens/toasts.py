"""The toast that answers a move. Only the player who tapped sees it."""

from bot.chat.names import Roster
from bot.chat.wording import Words
from bot.game import moves
from bot.game.board import tile_name
from bot.game.receipts import Receipt

_PLAIN = {
    moves.Join: "toast-joined",
    moves.Leave: "toast-left",
    moves.Youngest: "toast-youngest",
    moves.Start: "toast-started",
    moves.BeginVisit: "toast-visit",
}


def toast_for(move: moves.Move, receipt: Receipt, words: Words) -> str:
    match move:
        case moves.Ready() if receipt.not_ready:
            waiting = Roster(receipt.seats, words).briefly(receipt.not_ready)
            return words.text("toast-ready-waiting", names=waiting)
        case moves.Ready():
            return words.text("toast-ready")
        case moves.Flip(tile):
            return words.text("toast-flipped", tile=tile_name(tile))
        case moves.PlanFlip(tile):
            return words.text("toast-planned", tile=tile_name(tile))
        case moves.Point(tile):
            return _pointed(tile, receipt, words)
        case moves.Vote():
            return _voted(receipt, words)
    return words.text(_PLAIN.get(type(move), "toast-done"))


def _pointed(tile: int | None, receipt: Receipt, words: Words) -> str:
    if tile is None:
        return words.text("toast-passed")
    if receipt.beaten_by is None:
        return words.text("toast-pointed", tile=tile_name(tile), time=words.seconds(receipt.ms))
    rival = Roster(receipt.seats, words).name(receipt.beaten_by)
    if receipt.beaten_by_ms < 10:
        return words.text("toast-just-beaten", name=rival, tile=tile_name(tile))
    margin = words.seconds(receipt.beaten_by_ms)
    return words.text("toast-beaten", name=rival, tile=tile_name(tile), time=margin)


def _voted(receipt: Receipt, words: Words) -> str:
    shape, colour = receipt.shape, receipt.colour
    if shape is not None and colour is not None:
        return words.text("toast-voted", cookie=words.text("cookie", shape=shape, colour=colour))
    if shape is not None:
        return words.text("toast-voted-shape", shape=words.text("shape", shape=shape))
    assert colour is not None
    return words.text("toast-voted-colour", colour=words.text("colour", colour=colour))
