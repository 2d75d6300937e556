"""Translated text. A message that is missing or broken in a language is shown in English."""

import html
import logging
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import cache

from babel import Locale, dates, lists, localedata

from bot.art.glyphs import needs_shaping
from bot.art.spare_words import spare_of, with_spare
from bot.chat.wording import direction
from bot.chat.wording.catalogue import BrokenMessageError, Catalogue
from bot.chat.wording.languages import DEFAULT_LANGUAGE as DEFAULT_LANGUAGE
from bot.chat.wording.languages import LANGUAGES as LANGUAGES
from bot.chat.wording.languages import LOCALES as LOCALES
from bot.chat.wording.languages import base_of
from bot.chat.wording.languages import language_for as language_for
from bot.game.waits import Moment
from bot.service.calendar import local_time
from bot.service.records.profiles import Person

LONGEST_MOMENT = 31
"""The most characters that Telegram allows inside a tg-time tag."""
_UNUSED_TABLES = ("unit_", "compound_unit_", "currency_names", "compact_", "date_fields")

Argument = str | int | float

TO_GROUP, TO_PERSON = "group", "person"
"""The values of `$to`, for a message that both a group and one person may be sent."""

log = logging.getLogger(__name__)


class Html(str):
    """Text that is already safe to send as HTML. Any other string is escaped."""

    __slots__ = ()


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def join(separator: str, *parts: str | None) -> Html:
    """Join the parts that are not empty. If any runs right to left, so does the result."""
    kept = [escape(part) for part in parts if part]
    if not any(part.startswith(direction.RLM) for part in kept):
        return Html(separator.join(kept))
    whole = separator.join(part.removeprefix(direction.RLM) for part in kept)
    return Html(direction.right_to_left(whole))


def lines(*parts: str | None) -> Html:
    return join("\n", *parts)


def paragraphs(*parts: str | None) -> Html:
    return join("\n\n", *parts)


def _lean_locale(code: str) -> Locale:
    """Babel keeps a locale for good, and over half of it names units and currencies."""
    locale = Locale.parse(code, sep="-")
    for name in {"root", locale.language, str(locale)}:
        tables = localedata.load(name)
        tables |= {table: {} for table in tables if table.startswith(_UNUSED_TABLES)}
    return locale


class Words:
    """One language's messages and dates. Digits are always 0 to 9, to match the tiles' names."""

    def __init__(self, language: str, *, locale: str | None = None) -> None:
        self.language = language
        self.right_to_left = direction.is_right_to_left(base_of(language))
        self.comma = "، " if self.right_to_left else ", "
        self._locale = _lean_locale(locale or language)
        self._catalogue = Catalogue(language, locale=locale or language)

    def text(self, key: str, /, **arguments: Argument) -> str:
        """Return a message as plain text, for buttons, toasts and pictures."""
        spares = {name: spare_of(value) for name, value in arguments.items()}
        return self._with_english_fallback(
            self._text(key, arguments), lambda english: english._text(key, spares)
        )

    def html(self, key: str, /, **arguments: Argument) -> Html:
        safe = {k: str(escape(v)) if isinstance(v, str) else v for k, v in arguments.items()}
        return Html(self.text(key, **safe))

    def list_of(self, items: Iterable[str]) -> str:
        """Join names as a sentence does: "Ola, Jan and Basia". Escaping is left to the caller."""
        parts = [*map(direction.isolate_argument, items)] if self.right_to_left else [*items]
        # The wording is British, with no comma before "and".
        locale = "en_001" if self.language == DEFAULT_LANGUAGE else self._locale
        return lists.format_list(parts, locale=locale)

    def seconds(self, ms: int) -> str:
        return self.text("seconds", seconds=ms / 1000)

    def moment(self, at: Moment, zone: str | None, *, briefly: bool = False) -> str:
        local = local_time(at, zone)

        def written(skeleton: str) -> str:
            return self.text(
                "moment",
                day=self._date(skeleton, local),
                time=f"{local:%H:%M}",
                place=f"{local:%Z}" if briefly else self.city(zone),
            )

        with_weekday = written("MMMEd")
        return written("MMMd") if briefly and len(with_weekday) > LONGEST_MOMENT else with_weekday

    def day(self, at: Moment, zone: str | None) -> str:
        return self._date("MMMd", local_time(at, zone))

    def month(self, period: str, *, short: bool = False) -> str:
        """Return the month and year, capitalised in every language because they start a line."""
        first_day = date.fromisoformat(f"{period}-01")
        month = self._date("yMMM" if short else "yMMMM", first_day)
        return month[0].upper() + month[1:] if month[0].islower() else month

    def day_in_full(self, day: date) -> str:
        return self._date("MMMMd", day)

    def weekday(self, number: int) -> str:
        """Return the day's name as the language writes it inside a line. Monday is 0."""
        return str(dates.get_day_names("wide", "stand-alone", self._locale)[number])

    def city(self, zone: str | None) -> str:
        if zone in (None, "UTC"):
            return "UTC"
        return dates.get_timezone_location(zone, self._locale, return_city=True)

    def _with_english_fallback(self, text: str, in_english: Callable[["Words"], str]) -> str:
        """Attach the English text, for pictures on a machine that cannot shape this script."""
        if text.isascii() or self.language == DEFAULT_LANGUAGE or not needs_shaping(text):
            return text
        return with_spare(text, in_english(words_in(DEFAULT_LANGUAGE)))

    def _text(self, key: str, arguments: Mapping[str, Argument]) -> str:
        if self.right_to_left:
            arguments = {
                name: direction.IsolatedArgument(value) if isinstance(value, str) else value
                for name, value in arguments.items()
            }
        if (text := self._translated(key, arguments)) is not None:
            return direction.right_to_left(text) if self.right_to_left else text
        english = words_in(DEFAULT_LANGUAGE)._catalogue.format(key, arguments)
        return direction.quoted_left_to_right(english) if self.right_to_left else english

    def _date(self, skeleton: str, day: date) -> str:
        written = dates.format_skeleton(skeleton, day, locale=self._locale)
        return self._with_english_fallback(written, lambda english: english._date(skeleton, day))

    def _translated(self, key: str, arguments: Mapping[str, Argument]) -> str | None:
        if self.language == DEFAULT_LANGUAGE or not self._catalogue.has(key):
            return None
        try:
            return self._catalogue.format(key, arguments)
        except BrokenMessageError as error:
            _report_once(str(error))
            return None


@cache
def _report_once(problem: str) -> None:
    log.warning("English is shown in place of the %s", problem)


_loaded = cache(Words)


def words_in(language: str) -> Words:
    return _loaded(language_for(language))


def words_for(person: Person) -> Words:
    return words_in(language_for(person.language or person.telegram_language))


def fixed_texts(language: str, keys: Iterable[str]) -> dict[str, str]:
    """Return messages that have no variables, without keeping their language in memory."""
    # Babel caches each locale for good, and these messages do not need theirs.
    words = Words(language, locale=DEFAULT_LANGUAGE)
    return {key: str(words.text(key)) for key in keys}


@cache
def language_names() -> Mapping[str, str]:
    """Map each language's code to its name in that language, sorted by name."""
    key = "language-name"
    names = {code: direction.unmarked(fixed_texts(code, [key])[key]) for code in LANGUAGES}
    return dict(sorted(names.items(), key=lambda pair: pair[1].casefold()))
