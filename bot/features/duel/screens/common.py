"""The buttons, links and names that a duel's screens share."""

from collections.abc import Iterable

from bot.art.scenes import Badge
from bot.chat import links
from bot.chat.buttons import menu_data
from bot.chat.content import Button
from bot.chat.screens.listing import Listed
from bot.chat.wording import Words
from bot.features.duel.rules import Attempt, Duellist
from bot.game.board import Size
from bot.game.ids import UserId
from bot.game.solo.state import BEST_SCORE

PAYLOAD, NEW_PAYLOAD = "duel", "new_duel"
_ERASED = UserId(0)


class Names:
    """The people in one message."""

    def __init__(self, words: Words, *people: Duellist) -> None:
        named = ((it.user_id or _ERASED, it.name if it.user_id else None) for it in people)
        self._listed = Listed(named, words)
        self.user_ids = tuple(it.user_id for it in people if it.user_id)

    def of(self, who: Duellist) -> str:
        return self._listed.name(who.user_id or _ERASED)

    def badge(self, who: Duellist, place: int = 1) -> Badge:
        return self._listed.badge(who.user_id or _ERASED, place)


def time_of(words: Words, attempt: Attempt) -> str:
    if attempt.listens:
        return words.text("duel-in-words")
    return words.text("solo-seconds", seconds=attempt.ms / 1000)


def start_button(words: Words) -> Button:
    return Button(words.text("button-duel"), menu_data("duel"))


def share_button(words: Words, bot_username: str, duel_id: str, score: int) -> Button:
    text = words.text("duel-share", score=score, best=BEST_SCORE)
    url = links.to_share(bot_username, f"{PAYLOAD}_{duel_id}", text)
    return Button(words.text("button-share"), url=url, style="primary")


def rematch_button(label: str, rival: Duellist, size: Size, style: str | None = None) -> Button:
    return Button(label, menu_data("rematch", rival.user_id, size.value), style=style)


def rematch_buttons(names: Names, rivals: Iterable[Duellist], size: Size) -> list[Button]:
    return [rematch_button(f"🔁 {names.of(rival)}", rival, size) for rival in rivals]


def table_button(words: Words, duel_id: str) -> Button:
    return Button(words.text("button-duel-table"), menu_data("duel-table", duel_id))
