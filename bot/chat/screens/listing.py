"""Lists of a chat's people: namesakes told apart, and names cut to fit a caption."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from bot.art.glyphs import drawable_name
from bot.art.scenes import Badge
from bot.chat import names
from bot.chat.content import fits_caption
from bot.chat.wording import Html, Words
from bot.game.ids import UserId

_LENGTHS = (names.LONGEST_NAME, 16, 10, 6)
_DRAWN_BEFORE_A_NUMBER = 10


class Listed:
    """The people in one message. A name of None is somebody who has been erased."""

    def __init__(
        self,
        people: Iterable[tuple[UserId, str | None]],
        words: Words,
        longest: int = names.LONGEST_NAME,
    ) -> None:
        self._words, self._longest, self._names = words, longest, dict(people)
        alike: defaultdict[str, list[UserId]] = defaultdict(list)
        # Sort by id, so that two namesakes keep their numbers when they change places.
        for user_id in sorted(self._names):
            if self._names[user_id] is not None:
                alike[names.likeness(self._whole(user_id), longest)].append(user_id)
        self._numbers = {
            user_id: f" ({number})"
            for namesakes in alike.values()
            if len(namesakes) > 1
            for number, user_id in enumerate(namesakes, 1)
        }

    @property
    def user_ids(self) -> tuple[UserId, ...]:
        return tuple(self._names)

    def name(self, user_id: UserId) -> str:
        return names.shown(self._whole(user_id), self._longest) + self._numbers.get(user_id, "")

    def badge(self, user_id: UserId, place: int) -> Badge:
        name, fallback = self._whole(user_id), self._words.text("a-player")
        if number := self._numbers.get(user_id, ""):
            # Shorten the name here, or the painter would cut off the number at its end.
            name = names.shortened(drawable_name(name, fallback), _DRAWN_BEFORE_A_NUMBER) + number
        return Badge(place, name, fallback + number)

    def fitted(self, caption: Callable[["Listed"], Html]) -> Html:
        """The caption, with names as long as it has room for."""
        for longest in _LENGTHS:
            text = caption(Listed(self._names.items(), self._words, longest))
            if fits_caption(text):
                break
        return text

    def _whole(self, user_id: UserId) -> str:
        name = self._names[user_id]
        return name or self._words.text("former-player" if name is None else "a-player")
