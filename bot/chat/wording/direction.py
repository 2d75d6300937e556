"""The invisible marks that keep a right-to-left line in order (Unicode's UAX #9).

Each such line begins with a right-to-left mark (RLM), which fixes its direction. Left-to-right
text inside it is wrapped in isolate marks, so that it cannot reorder the text around it.
"""

import re
import unicodedata

from babel import Locale
from fluent.runtime.types import FluentType

RLM, LRI, FSI, PDI = "\u200f", "\u2066", "\u2068", "\u2069"
_ISOLATES = f"{LRI}{FSI}{PDI}"
_NO_MARKS = str.maketrans("", "", RLM + _ISOLATES)
_RIGHT_TO_LEFT = {"ar", "fa"}

_TAG = rf"</?[a-z][^<>{_ISOLATES}]*>"
_PIECE = re.compile(
    # The Telegram app writes a tg-time in the app's language, so we cannot know its direction.
    r"(?P<time><tg-time .*?</tg-time>)"
    r"|(?P<left_to_right><code>.*?</code>"
    r"|(?<![A-Za-z0-9/<])/[a-z][a-z0-9_]*(?:@[A-Za-z0-9_]+)?"
    r"|(?<!\w)[+−-][0-9]+)"
    rf"|{_TAG}|&\w+;|[{_ISOLATES}]"
)
# A mark would break a tag's attribute, or a /command@bot, in two.
_KEEP_UNMARKED = re.compile(
    r'<[a-z-]+ [a-z-]+="[^<>]*">'
    rf"|(?<![\w<{PDI}])/(?:[a-z0-9_]+|{FSI}[a-z0-9_]+{PDI})(?:@{FSI}\w+{PDI})?"
)
_INNERMOST = re.compile(rf"[{LRI}{FSI}][^{_ISOLATES}]*{PDI}")


def is_right_to_left(base_language: str) -> bool:
    return base_language in _RIGHT_TO_LEFT


def isolated(text: str) -> str:
    return f"{FSI}{text}{PDI}"


def unmarked(text: str) -> str:
    return text.translate(_NO_MARKS)


class IsolatedArgument(str, FluentType):
    """An argument of a right-to-left message. It is isolated when printed, but not in selectors."""

    def format(self, locale: Locale) -> str:  # type: ignore[override]
        return "\n".join(map(isolate_argument, self.split("\n")))


def isolate_argument(line: str) -> str:
    if line.startswith(RLM):
        return line[1:]
    loose, found = re.sub(rf"<tg-time .*?</tg-time>|{_TAG}", "", line), 1
    while found:
        loose, found = _INNERMOST.subn("", loose)
    return isolated(line) if any(unicodedata.bidirectional(c) == "L" for c in loose) else line


def right_to_left(text: str) -> str:
    """Mark each line as right to left. Doing this twice changes nothing."""
    return "\n".join(
        line and RLM + _isolate_left_to_right(line.removeprefix(RLM)) for line in _lines(text)
    )


def quoted_left_to_right(text: str) -> str:
    """Mark English text so that it reads correctly among right-to-left lines."""
    return "\n".join(line and f"{RLM}{LRI}{line}{PDI}" for line in _lines(text))


def _lines(text: str) -> list[str]:
    return _KEEP_UNMARKED.sub(lambda found: unmarked(found[0]), text).split("\n")


def _isolate_left_to_right(line: str) -> str:
    depth = 0

    def mark(piece: re.Match[str]) -> str:
        nonlocal depth
        depth += (piece[0] in (LRI, FSI)) - (piece[0] == PDI)
        if depth or piece.lastgroup is None:
            return piece[0]
        return f"{FSI if piece.lastgroup == 'time' else LRI}{piece[0]}{PDI}"

    return _PIECE.sub(mark, line)
