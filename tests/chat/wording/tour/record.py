"""Noting what the bot shows, and which messages each thing is made of."""

from collections import defaultdict
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from unittest.mock import patch

from bot.chat.content import Content
from bot.chat.delivery import game_calls
from bot.chat.handlers.context import Context
from bot.chat.screens import canvas, compose
from bot.chat.screens.mode import SCREENS
from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES, Words, words_in
from bot.features.daily.screens import puzzles
from bot.features.party.screens import standings
from bot.game.screens import Screen
from bot.playground.formatting import parse_html


@dataclass(frozen=True)
class Shown:
    where: str
    """Such as "live race, public", or "/top"."""
    content: Content
    keys: tuple[str, ...]
    """The messages in its text."""
    at: float
    screen: Screen | None = None

    @property
    def text(self):
        return parse_html(self.content.text, lambda _: None)[0]

    def __str__(self):
        return f"{self.where} ({', '.join(self.keys)})"


class Record:
    def __init__(self, now, languages):
        self.languages = languages
        self.shown = {language: [] for language in LANGUAGES}
        self.toasts = {language: {} for language in LANGUAGES}
        """Those that are put together from several messages, with their keys."""
        self.sources = {language: {} for language in LANGUAGES}
        """From a text to the key and arguments that it came from."""
        self.screens = defaultdict(set)
        """Those that were drawn, by mode."""
        self.asking = None
        """What the replies now being made answer. None leaves them out."""
        self.keys_in = defaultdict(set)
        """All that were looked up, by language."""
        self._now, self._said, self._seen = now, [], set()

    @property
    def keys(self):
        return set().union(*self.keys_in.values())

    def add(self, language, where, content, screen=None):
        """Its messages are those that were looked up since the last one."""
        keys = tuple(dict.fromkeys(key for key, text in self._said if _is_in(text, content.text)))
        self._said.clear()
        self.shown[language].append(Shown(where, content, keys, self._now(), screen))

    @contextmanager
    def listening(self):
        with ExitStack() as stack:
            for owner, name, wrap in (
                (Words, "text", self._noting_keys),
                (Context, "_post", self._noting_replies),
                (game_calls, "canvas_for", self._drawing_in_every_language),
                (puzzles, "card", self._posting_in_every_language),
                (standings, "own", self._toasting_in_every_language),
            ):
                stack.enter_context(patch.object(owner, name, wrap(getattr(owner, name))))
            toasting = {
                mode: replace(screens, toast=self._toasting_in_every_language(screens.toast))
                for mode, screens in SCREENS.items()
            }
            stack.enter_context(patch.dict(SCREENS, toasting))
            yield

    def _noting_keys(self, look_up):
        def text(words, key, /, **arguments):
            found = look_up(words, key, **arguments)
            self._said.append((key, found))
            self.keys_in[words.language].add(key)
            sources = self.sources[words.language]
            # Two messages may say the same, and a picture's has the least room.
            if not sources.get(found, [""])[0].startswith("picture-"):
                sources[found] = key, arguments
            return found

        return text

    def _noting_replies(self, post):
        async def _post(context, content, menu_id):
            if self.asking is None:
                await post(context, content, menu_id)
            else:
                self.add(context.words.language, self.asking, content)

        return _post

    def _drawing_in_every_language(self, canvas_for):
        """A game is played once, in English. That is far quicker than once for each language."""

        def draw(*arguments):
            english = canvas_for(*arguments)
            view, public = english.view, english.view.viewer is None
            where = f"{view.mode} {view.screen}, {'public' if public else 'private'}"
            self.screens[view.mode].add(view.screen)
            if self._is_new(where, len(view.seats), lambda: compose.screen(english)):
                for language in self.languages:
                    with patch.object(canvas, "words_of", lambda *_, code=language: words_in(code)):
                        theirs = canvas_for(*arguments)
                    self.add(language, where, compose.screen(theirs), view.screen)
                    if (
                        view.screen is Screen.COVER
                        and public
                        and getattr(view.mode_view, "awaited", ())
                    ):
                        unreached = replace(theirs, awaited_is_unreachable=True)
                        self.add(language, where, compose.screen(unreached), view.screen)
            return english

        return draw

    def _posting_in_every_language(self, card):
        def post(words, *about):
            if self._is_new("card", 0, lambda: card(words_in(DEFAULT_LANGUAGE), *about)):
                for language in self.languages:
                    self.add(language, "the puzzle's card", card(words_in(language), *about))
            return card(words, *about)

        return post

    def _toasting_in_every_language(self, toast):
        def say(*arguments):
            *about, words = arguments
            english = toast(*about, words_in(DEFAULT_LANGUAGE))
            if self._is_new("toast", len(english), lambda: toast(*arguments)):
                for language in self.languages:
                    self._said.clear()
                    text = toast(*about, words_in(language))
                    self.toasts[language][text] = ", ".join(dict(self._said))
            return toast(*about, words)

        return say

    def _is_new(self, where, size, make):
        """Whether any message or variant in it has yet to be seen there with the others."""
        self._said.clear()
        make()
        said = frozenset(
            (key, *_choices(self.sources[DEFAULT_LANGUAGE].get(text, ("", {}))[1]))
            for key, text in self._said
        )
        self._said.clear()
        is_new = (where, size, said) not in self._seen
        self._seen.add((where, size, said))
        return is_new


def _choices(arguments):
    return [arguments[name] for name in ("how", "why", "result") if name in arguments]


def _is_in(text, whole):
    return all(line.removeprefix("\u200f") in whole for line in text.split("\n"))
