"""A month's champion being announced, and the list of past ones."""

from collections.abc import Sequence

from bot.art import scenes
from bot.chat import names
from bot.chat.content import Content
from bot.chat.screens.leaderboards import entry_line, top_heading
from bot.chat.screens.listing import Listed
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.features.scoreboards.pictures import ChampionScene
from bot.features.scoreboards.usecases.champions import Champion, Podium

MOST_NAMED = 4
"""The most champions who are named when several share a month."""


def announcement(words: Words, group: str, podiums: Sequence[Podium]) -> Content:
    """Takes one month's podiums, at least one. The caption has them all, the picture the first."""
    people = Listed(
        [(c.user_id, c.name) for podium in podiums for c in podium.champions[:MOST_NAMED]]
        + [(e.standing.user_id, e.name) for podium in podiums for e in podium.runners_up],
        words,
    )
    first, best = podiums[0], podiums[0].champions[0]
    month = words.month(best.period)

    def caption(listed: Listed) -> Html:
        title = names.shown(group, names.LONGEST_TITLE)
        return paragraphs(
            words.html("crowning-heading", month=month, group=title),
            *(_podium(words, listed, podium) for podium in podiums),
            words.html("crowning-next"),
        )

    figures = {"figure-points": best.points, "figure-wins": best.wins, "figure-games": best.games}
    picture = ChampionScene(
        words.text("crowning-title", count=len(first.champions)),
        words.text("top-board", span=month, mode=first.mode),
        tuple(people.badge(champion.user_id, 1) for champion in first.champions[:MOST_NAMED]),
        tuple(scenes.Figure(words.text(k), str(v)) for k, v in figures.items() if v is not None),
        tuple(
            scenes.LeaderRow(people.badge(e.standing.user_id, e.place), (str(e.standing.points),))
            for e in first.runners_up
        ),
    )
    return Content(people.fitted(caption), (), picture, people.user_ids)


def _podium(words: Words, listed: Listed, podium: Podium) -> Html:
    best, count = podium.champions[0], len(podium.champions)
    who = ", ".join(listed.name(champion.user_id) for champion in podium.champions[:MOST_NAMED])
    if count > MOST_NAMED:
        who = words.text("crowning-and-more", names=who, more=count - MOST_NAMED)
    return lines(
        words.html("crowning", names=who, count=count, mode=podium.mode),
        None
        if best.points is None
        else words.html("crowning-points", points=best.points, wins=best.wins),
        *(entry_line(words, listed, e, str(e.standing.points)) for e in podium.runners_up),
    )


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
