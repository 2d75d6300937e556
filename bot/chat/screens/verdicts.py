"""Saying whether a game counts."""

from bot.chat.wording import Html, Words
from bot.game.state import Basis, Verdict
from bot.game.views import View


def verdict_line(words: Words, verdict: Verdict | None) -> Html | None:
    if verdict is None:
        return None
    return words.html("verdict", basis=verdict.basis, round=verdict.round)


def for_fun_note(view: View, words: Words) -> Html | None:
    """Tell those who play on after a removal that the result can no longer change."""
    return words.html("for-fun") if view.verdict is not None and view.outcome is None else None


def was_for_fun(view: View) -> bool:
    """Whether the final scores are only for fun, as a removal or the leader settled the result."""
    return view.verdict is not None and view.verdict.basis in (Basis.REMOVAL, Basis.AGREED)
