"""The tour's messages as the playground's page lays them out, in Chromium on a phone."""

import asyncio
import re
from dataclasses import asdict, dataclass, replace
from functools import cache

from bot.art.backdrop import BOARD_SIZE
from bot.chat.wording import LANGUAGES, words_in
from bot.chat.wording.direction import RLM
from bot.game.screens import Screen
from bot.playground import Telegram, add_page
from bot.playground.formatting import parse_html
from tests.chat.wording.catalogue import Parts, messages
from tests.chat.wording.tour import tour
from tests.support.browser import opened

AGAINST_THE_CLOCK = (Screen.RACE, Screen.VOTE)
UNMARKED_LINES = (
    "Maksymiliana: 5 نقاط",
    "نقاط +2",
    "أرسل /play",
    f"{RLM}Maksymiliana: B3 صحيح",
)
_MEASURE = """async ([language, messages]) => {
  const [{ updateMessage }, { fromTemplate }, { setClock, setReaderLanguage }] = await Promise.all(
    ["message", "dom", "clock"].map((name) => import(`/page/static/${name}.js`)));
  setReaderLanguage(language);

  function unwrapped(text) {
    text.style.whiteSpace = "pre";
    const range = document.createRange(), spans = [];
    const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      let at = 0;
      for (const character of walker.currentNode.data) {
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at += character.length);
        const { left, right } = range.getBoundingClientRect();
        spans.push([left, right]);
      }
    }
    const edge = text.parentNode.getBoundingClientRect().right - 10;
    return { spans, from_the_right: Math.abs(Math.max(...spans.map((s) => s[1])) - edge) < 1 };
  }

  return messages.map((message) => {
    setClock(message.date);
    const node = fromTemplate("message").firstElementChild;
    document.querySelector("#group .messages").append(node);
    updateMessage(node, message);
    const keys = [...node.querySelectorAll(".key")];
    const found = message.is_line ? unwrapped(node.querySelector(".text")) : {
      height: node.querySelector(".body").getBoundingClientRect().height,
      cut: keys.filter((key) => key.scrollWidth > key.clientWidth).map((key) => key.textContent),
      lefts: keys.map((key) => key.getBoundingClientRect().left),
    };
    node.remove();
    return found;
  });
}"""


@dataclass(frozen=True)
class Screenful:
    height: float
    cut: list[str]
    """The labels that are too wide for their buttons."""
    lefts: list[float]
    """Of the buttons."""


@dataclass(frozen=True)
class Line:
    from_the_right: bool
    spans: list[tuple[float, float]]
    """Each character's left and right edge."""


def screens_of(language):
    """Each race and ballot, and one message for every other keyboard, with its Screenful."""
    return _measured()[0][language]


def laid_out(line):
    """One of `lines_of` a right-to-left language, or of UNMARKED_LINES."""
    return _measured()[1][line]


def lines_of(language):
    """Every line of a caption or toast, and where it is from."""
    texts = dict(tour().toasts[language])
    for shown in tour().shown[language]:
        # An app writes a time in its own way.
        html = re.sub("<tg-time .*?</tg-time>", "…", shown.content.text)
        texts[parse_html(html, lambda _: None)[0]] = shown
    return {line: where for text, where in texts.items() for line in text.split("\n") if line}


def _worth_measuring(language):
    timed, by_labels = [], {}
    for shown in tour().shown[language]:
        if shown.screen in AGAINST_THE_CLOCK:
            timed += _with_each_variant(language, shown)
        else:
            by_labels[tuple(b.text for row in shown.content.keyboard for b in row)] = shown
    return timed + list(by_labels.values())


def _with_each_variant(language, shown):
    """The tour meets one reason for a thing, and another may take more words."""
    caption, captions = shown.content.text, [shown.content.text]
    for text, (key, given) in tour().sources[language].items():
        if key in shown.keys and text in caption and key in messages(language):
            for name, choices in Parts(language, key).choices.items():
                for choice in sorted(choices):
                    variant = words_in(language).text(key, **given | {name: choice})
                    captions.append(caption.replace(text, variant))
    return [replace(shown, content=replace(shown.content, text=c)) for c in dict.fromkeys(captions)]


def _message(text, entities=(), buttons=(), **more):
    marks = {"from_bot": True, "service": False, "protected": True, "silent": True}
    fields = {"chat": 1, "sender_name": "Cookieflip", "date": 0, "picture": None}
    return marks | fields | {"text": text, "entities": entities, "buttons": buttons} | more


def _screen(shown):
    """A race's or a ballot's picture is always a board's size."""
    width, height = BOARD_SIZE
    picture = {"url": "/page/static/icon.svg", "width": width, "height": height}
    return _message(
        *parse_html(shown.content.text, lambda _: None),
        [[asdict(button) for button in row] for row in shown.content.keyboard],
        date=shown.at,
        picture=shown.content.picture and picture,
    )


@cache
def _measured():
    screens = {language: _worth_measuring(language) for language in LANGUAGES}
    turned = [language for language in LANGUAGES if words_in(language).right_to_left]
    lines = [*UNMARKED_LINES, *(line for language in turned for line in lines_of(language))]

    async def measure(page):
        sized = {}
        for language, shown in screens.items():
            sizes = await page.evaluate(_MEASURE, [language, [*map(_screen, shown)]])
            sized[language] = [(s, Screenful(**size)) for s, size in zip(shown, sizes, strict=True)]
        # A button makes the bubble wide, so that a line has a side to keep to.
        alone = [_message(line, buttons=[[{"text": "-"}]], is_line=True) for line in lines]
        layouts = await page.evaluate(_MEASURE, ["en", alone])
        return sized, {line: Line(**found) for line, found in zip(lines, layouts, strict=True)}

    return _in_the_browser(measure)


def sizes_of(contents):
    """The Screenful of each message that has no picture."""
    messages = [
        _message(
            *parse_html(content.text, lambda _: None),
            [[asdict(button) for button in row] for row in content.keyboard],
        )
        for content in contents
    ]
    sizes = _in_the_browser(lambda page: page.evaluate(_MEASURE, ["en", messages]))
    return [Screenful(**size) for size in sizes]


def _in_the_browser(measure):
    async def on_the_page():
        tg = Telegram()
        add_page(tg, asyncio.sleep)
        await tg.start()
        try:
            async with opened(tg.url, phone=True) as page:
                await page.locator("body[data-acting]").wait_for()
                return await measure(page)
        finally:
            await tg.stop()

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(on_the_page())
