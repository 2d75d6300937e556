"""Looking up what to say. A language is a folder of Fluent files in bot/locales."""

import html
import logging
from datetime import date
from functools import cache
from pathlib import Path

from babel import Locale, dates
from fluent.runtime import FluentBundle, FluentResource

from bot.game.waits import Moment
from bot.service.games.reminders import local_time
from bot.service.people.profiles import Person

LOCALES = Path(__file__).parent.parent / "locales"
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in LOCALES.glob("*/game.ftl")))

Argument = str | int | float

log = logging.getLogger(__name__)


class Html(str):
    """Text that is already safe to send as HTML. Any other string is escaped."""

    __slots__ = ()


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def join(separator: str, *parts: str | None) -> Html:
    """Empty parts are left out."""
    return Html(separator.join(escape(part) for part in parts if part))


def lines(*parts: str | None) -> Html:
    return join("\n", *parts)


def paragraphs(*parts: str | None) -> Html:
    return join("\n\n", *parts)


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = Locale.parse(language, sep="-")
        # Names in right-to-left scripts are isolated where they are made, and nothing else need be.
        self._bundle = FluentBundle([language], use_isolating=False)
        for path in sorted((LOCALES / language).glob("*.ftl")):
            self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))

    def text(self, key: str, /, **arguments: Argument) -> str:
        """For buttons, toasts and pictures."""
        if self.language == DEFAULT_LANGUAGE:
            return self._format(key, arguments)
        if self._bundle.has_message(key):
            try:
                return self._format(key, arguments)
            except LookupError as error:
                _report(str(error))
        return words_in(DEFAULT_LANGUAGE).text(key, **arguments)

    def _format(self, key: str, arguments: dict[str, Argument]) -> str:
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise LookupError(f"{self.language} message {key}: it has no text")
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{self.language} message {key}: {errors[0]}")
        return str(text)

    def html(self, key: str, /, **arguments: Argument) -> Html:
        safe = {k: str(escape(v)) if isinstance(v, str) else v for k, v in arguments.items()}
        return Html(self.text(key, **safe))

    def seconds(self, ms: int) -> str:
        return self.text("seconds", seconds=ms / 1000)

    def moment(self, at: Moment, zone: str | None, *, briefly: bool = False) -> str:
        local = local_time(at, zone)
        return self.text(
            "moment",
            day=dates.format_skeleton("MMMEd", local, locale=self._locale),
            time=f"{local:%H:%M}",
            place=f"{local:%Z}" if briefly else self.city(zone),
        )

    def month(self, period: str, *, short: bool = False) -> str:
        """For the start of a line, so with a capital even in Polish."""
        first_day = date.fromisoformat(f"{period}-01")
        month = dates.format_date(first_day, "LLL y" if short else "LLLL y", self._locale)
        return month[:1].upper() + month[1:]

    def city(self, zone: str | None) -> str:
        if zone in (None, "UTC"):
            return "UTC"
        return dates.get_timezone_location(zone, self._locale, return_city=True)


@cache
def _report(problem: str) -> None:
    """Once each."""
    log.warning("English is shown in place of the %s", problem)


def language_for(telegram_code: str | None) -> str:
    code = (telegram_code or "").lower()
    return next((c for c in (code, code.partition("-")[0]) if c in LANGUAGES), DEFAULT_LANGUAGE)


@cache
def words_in(language: str) -> Words:
    return Words(language_for(language))


def words_for(person: Person) -> Words:
    return words_in(language_for(person.language or person.telegram_language))
