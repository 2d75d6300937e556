"""People's names: kept as text, and told apart however alike they are."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from bot.art.scenes import Badge
from bot.chat.telegram.text import visible
from bot.chat.wording import Html, Words, escape
from bot.chat.wording.direction import FSI, isolated, unmarked
from bot.game.ids import SeatIndex, UserId, by_seat
from bot.game.views import Seat
from bot.graphemes import cut

LONGEST_NAME = 24
LONGEST_TITLE = 48
MOST_NAMED = 3
SEAT_MARKS = "①②③④⑤⑥⑦⑧"
# Matches inside text that Telegram would make a link: a URL, /command, @name, #tag or $TICKER.
_LINK = re.compile(
    r"(?<=[^\s.])\.(?=[^\W\d_][^\s.]|\d+\.\d+\.\d)"
    r"|(?<![^\W_])(?:[/@](?=\w)|#(?=\d*[^\W\d])|\$(?=[A-Z]))"
)
_WORD_JOINER = "\u2060"


def shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else cut(name, longest - 1).rstrip() + "…"


def shown(name: str, longest: int = LONGEST_NAME) -> str:
    """Make a name short enough for a caption, never a link, and unable to reorder later text."""
    name = shortened(_LINK.sub(rf"\g<0>{_WORD_JOINER}", unmarked(name)), longest)
    if any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in name):
        return isolated(name)
    return name


def mention(user_id: UserId, name: str) -> Html:
    """In a new message this notifies them."""
    return Html(f'<a href="tg://user?id={user_id}">{escape(name)}</a>')


class Roster:
    """The names at one table. Pictures and captions share the seat numbers."""

    def __init__(self, seats: Sequence[Seat], words: Words) -> None:
        self._words = words
        self._names = [self._name_of(index, seat) for index, seat in by_seat(seats)]
        self._uses = Counter(likeness(name) for name in self._names)

    def name(self, seat: SeatIndex) -> str:
        """With the seat's number only if somebody else has the same name."""
        name = self._names[seat]
        return self.listed(seat) if self._uses[likeness(name)] > 1 else self._shown(seat)

    def names(self, seats: Iterable[SeatIndex]) -> str:
        return self._words.list_of(map(self.name, seats))

    def briefly(self, seats: Sequence[SeatIndex]) -> str:
        """Eight long names would overflow a toast or crowd a caption, so many go by number."""
        return self.names(seats) if len(seats) <= MOST_NAMED else self.marks(seats)

    def marks(self, seats: Iterable[SeatIndex]) -> str:
        return " ".join(SEAT_MARKS[seat] for seat in seats)

    def listed(self, seat: SeatIndex) -> str:
        if len(self._names) > len(SEAT_MARKS):
            # A crowd is too many for marks, and a plain number in front would look like a place.
            return f"{self._shown(seat)} #{seat + 1}"
        return f"{SEAT_MARKS[seat]} {self._shown(seat)}"

    def badge(self, seat: SeatIndex) -> Badge:
        return Badge(seat + 1, self._names[seat], self._numbered(seat))

    def _shown(self, seat: SeatIndex) -> str:
        name = shown(self._names[seat])
        return isolated(name) if self._words.right_to_left and not name.startswith(FSI) else name

    def _name_of(self, index: SeatIndex, seat: Seat) -> str:
        if seat.level is not None:
            return self._words.text("computer-name", level=seat.level)
        return seat.name or self._numbered(index)

    def _numbered(self, seat: SeatIndex) -> str:
        return self._words.text("player-number", number=seat + 1)


def likeness(name: str, longest: int = LONGEST_NAME) -> str:
    """A key that is equal for two names that a reader could not tell apart."""
    return visible(unicodedata.normalize("NFKC", shown(name, longest))).casefold()
