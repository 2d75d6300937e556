"""The list of past champions."""

from collections.abc import Sequence

from bot.art import scenes
from bot.chat.content import Content
from bot.chat.screens.listing import Listed
from bot.chat.screens.scoreboards import top_heading
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.service.scores.champions import Champion


def past(words: Words, group: str, heading: str, champions: Sequence[Champion]) -> Content:
    people = Listed(((champion.user_id, champion.name) for champion in champions), words)
    rows = tuple(
        scenes.LeaderRow(
            people.badge(c.user_id, 1), (words.month(c.period, short=True), str(c.wins))
        )
        for c in champions
    )
    if any(champion.points is None for champion in champions):
        footer = words.text("champions-by-rating")
    else:
        footer = words.text("champions-about" if champions else "champions-empty")

    def caption(listed: Listed) -> Html:
        crowned = (
            words.html(
                "champion-line",
                label=words.month(c.period),
                name=listed.name(c.user_id),
                wins=c.wins,
            )
            for c in champions
        )
        return paragraphs(top_heading(words, group, heading), lines(*crowned), footer)

    columns = (words.text("figure-month"), words.text("figure-wins"))
    picture = scenes.LeaderboardScene(heading, group, columns, rows, footer)
    return Content(people.fitted(caption), (), picture, people.user_ids)
