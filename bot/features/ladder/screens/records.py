"""The ladder's offer, a climb's result, and the pages of /top and /me."""

from collections.abc import Sequence

from bot.art import scenes
from bot.chat import links, names
from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content
from bot.chat.screens import achievements, spoken
from bot.chat.screens.guide import Guide
from bot.chat.screens.leaderboards import figure_lines, top_heading
from bot.chat.screens.listing import Listed
from bot.chat.screens.solo import other_games
from bot.chat.wording import TO_GROUP, TO_PERSON, Html, Words, lines, paragraphs
from bot.features.ladder.pictures import LadderScene
from bot.features.ladder.rules.mode import LADDER
from bot.features.ladder.rules.state import Best, ClimbSheet, progress
from bot.features.ladder.usecases import Entry
from bot.game.ids import ChatId, UserId

PAYLOAD = "ladder"
GUIDE = Guide(lambda words, _: words.html("rules-ladder"), bot_flips=True)
_CLIMB = menu_data("ladder")


def first_step(words: Words) -> Button:
    return Button(words.text("button-ladder"), _CLIMB)


def climb_again(words: Words) -> Button:
    return Button(words.text("button-climb-again"), _CLIMB, style="success")


def offer(words: Words, best: Best | None) -> Content:
    own = None if best is None else words.html("ladder-best", level=best.level)
    climb = Button(words.text("button-climb"), _CLIMB, style="success")
    return Content(paragraphs(words.html("ladder-about", to=TO_PERSON), own), ((climb,),))


def offer_to_a_group(words: Words, bot_username: str, group: ChatId) -> Content:
    """The link names the group, so that a member who has never written there gets on its board."""
    link = links.to_private_chat(bot_username, f"{PAYLOAD}_{-group}")
    text = paragraphs(words.html("ladder-about", to=TO_GROUP), words.html("ladder-in-a-group"))
    return Content(text, ((Button(words.text("button-climb"), url=link, style="success"),),))


def result(words: Words, bot_username: str, sheet: ClimbSheet, best: Best, lapsed: bool) -> Content:
    level = progress(sheet.marks).level
    text = lines(
        words.html("ladder-lapsed") if lapsed else None,
        words.html("ladder-reached", level=level),
        words.html("ladder-new-best" if sheet.is_new_best else "ladder-best", level=best.level),
        spoken.mark(words) if sheet.listens else None,
        achievements.announcement(words, sheet.achievements),
    )
    boast = [words.text("ladder-share", level=level)]
    boast += [spoken.mark(words)] * sheet.listens
    link = links.to_share(bot_username, PAYLOAD, "\n".join(boast))
    keyboard = (
        (climb_again(words), Button(words.text("button-share"), url=link)),
        *other_games(words, LADDER.name),
    )
    subtitle = words.text("picture-new-best") if sheet.is_new_best else ""
    return Content(text, keyboard, _picture(words, subtitle, level, best, sheet.is_new_best))


def record(words: Words, name: str, bests: Sequence[Best]) -> Content:
    name = names.shown(name or words.text("a-player"))
    heading = words.html("me-heading", name=name, group=words.text("ladder-title"))
    shown = bests[0]
    figures = (
        lines(spoken.mark(words) if best.listens else None, figure_lines(words, _figures(best)))
        for best in bests
    )
    text = paragraphs(lines(heading, next(figures) if shown.listens else None), *figures)
    return Content(text, (), _picture(words, "", shown.level, shown, crowned=True))


def board(
    words: Words,
    group: str,
    heading: str,
    entries: Sequence[Entry],
    total: int,
    asker: UserId | None,
) -> Content:
    footer = words.text("top-players", count=total) if total else words.text("ladder-board-empty")
    people = Listed(((entry.user_id, entry.name) for entry in entries), words)
    rows = tuple(
        scenes.LeaderRow(
            people.badge(entry.user_id, entry.place),
            (str(entry.level), str(entry.climbs)),
            is_asker=entry.user_id == asker,
        )
        for entry in entries
    )

    def caption(listed: Listed) -> Html:
        leaders = (
            words.html(
                "ladder-line", label=f"{it.place}.", name=listed.name(it.user_id), level=it.level
            )
            for it in entries
        )
        return paragraphs(top_heading(words, group, heading), lines(*leaders), footer)

    columns = words.text("figure-level"), words.text("figure-climbs")
    picture = scenes.LeaderboardScene(heading, group, columns, rows, footer)
    return Content(people.fitted(caption), (), picture, people.user_ids)


def _figures(best: Best) -> dict[str, int]:
    return {"figure-best-level": best.level, "figure-climbs": best.climbs}


def _picture(words: Words, subtitle: str, level: int, best: Best, crowned: bool) -> LadderScene:
    highest, climbs = (scenes.Figure(words.text(k), str(v)) for k, v in _figures(best).items())
    title, label = words.text("ladder-title"), words.text("figure-level")
    return LadderScene(title, subtitle, level, label, crowned, (highest, climbs))
