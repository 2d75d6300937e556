"""One language's messages, each parsed by Fluent when it is first used.

Fluent can only parse a whole text, so a regular expression cuts the files into messages first.
The bot reads every language at start-up for its command menus. Parsing all 14 whole takes 1.1 s
of the event loop and 10 MB, even without source spans. Cutting them up takes 0.02 s and 2 MB.
"""

import re
from collections.abc import Mapping

from fluent.runtime import FluentBundle, FluentResource

from bot.chat.wording.languages import LOCALES

# An entry continues until a line that starts another entry or a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


class BrokenMessageError(LookupError):
    pass


class Catalogue:
    def __init__(self, language: str, *, locale: str) -> None:
        """Plurals and numbers follow `locale`."""
        self._language = language
        self._bundle = FluentBundle([locale], use_isolating=False)
        self._unparsed = {
            entry[1]: entry[0]
            for path in sorted((LOCALES / language).glob("*.ftl"))
            for entry in _ENTRY.finditer(path.read_text(encoding="utf-8"))
        }

    def has(self, key: str) -> bool:
        self._parse(key)
        return self._bundle.has_message(key)

    def format(self, key: str, arguments: Mapping[str, object]) -> str:
        pattern = self._bundle.get_message(key).value if self.has(key) else None
        if pattern is None:
            raise BrokenMessageError(f"{self._language} message {key}: there is none")
        text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        if errors:
            raise BrokenMessageError(f"{self._language} message {key}: {errors[0]}")
        return str(text)

    def _parse(self, key: str) -> None:
        if (source := self._unparsed.pop(key, None)) is not None:
            self._bundle.add_resource(FluentResource(source))
            for reference in _REFERENCE.findall(source):
                self._parse(reference)
