"""Achievements, as they are announced and shown."""

from collections.abc import Iterable, Mapping

from bot.art.medals import Medal
from bot.chat.wording import Html, Words, lines


def name_of(words: Words, achievement: str) -> str:
    return words.text(f"achievement-{achievement}")


def announcement(words: Words, new: Iterable[str]) -> Html:
    """A line for each achievement that the reader has just earned. It is empty if there is none."""
    return lines(*(words.html("achievement-new", achievement=name_of(words, it)) for it in new))


def medals(words: Words, earned: Mapping[str, bool]) -> tuple[Medal, ...]:
    return tuple(Medal(name_of(words, name), has_it) for name, has_it in earned.items())


def count(words: Words, earned: Mapping[str, bool]) -> Html:
    return words.html("achievements-count", earned=sum(earned.values()), total=len(earned))
