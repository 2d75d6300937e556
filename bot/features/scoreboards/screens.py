"""A month's champions being announced, and the list of past ones."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.art import scenes
from bot.art.scenes import Scene
from bot.chat import names
from bot.chat.content import Content
from bot.chat.handlers.boards import Board, Leader
from bot.chat.screens.leaderboards import figure_lines, top_heading
from bot.chat.screens.listing import Listed
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.chat.wording.direction import RLM
from bot.features.scoreboards.pictures import ChampionScene, CrownsScene, Ribbon
from bot.features.scoreboards.usecases.champions import Crown

CHAMPIONS = "champions"
"""The span that lists a board's past champions. It is part of button data."""
MOST_NAMED = 4
"""The most champions who are named when several share a month."""


@dataclass(frozen=True, slots=True)
class Podium:
    """One month of one board. Champions who share a crown have the same figures."""

    board: Board
    crowns: list[Crown]
    runners_up: list[Leader]
    is_stored: bool = False

    @property
    def named(self) -> list[Crown | Leader]:
        return [*self.crowns[:MOST_NAMED], *self.runners_up]


def briefly(page: Content) -> Content:
    """A page of /top or /me with only its heading, because its picture shows the rest."""
    heading = re.split(f"\n{RLM}?\n", page.text, maxsplit=1)[0]
    return replace(page, text=heading, without_picture=page.text)


def announcement(words: Words, group: str, podiums: Sequence[Podium]) -> Content:
    """Takes one month's podiums, at least one."""
    if len(podiums) > 1:
        # Several crowns leave no room for those who came next.
        podiums = [replace(podium, runners_up=[]) for podium in podiums]
    named = [it for podium in podiums for it in podium.named]
    people = Listed([(it.user_id, it.name) for it in named], words)
    month = words.month(podiums[0].crowns[0].period)

    def caption(listed: Listed) -> Html:
        title = names.shown(group, names.LONGEST_TITLE)
        return paragraphs(
            words.html("crowning-heading", month=month, group=title),
            *(_podium(words, listed, podium) for podium in podiums),
            words.html("crowning-next"),
        )

    draw = _one_crown if len(podiums) == 1 else _several_crowns
    return Content(people.fitted(caption), (), draw(words, people, month, podiums), people.user_ids)


def _one_crown(words: Words, people: Listed, month: str, podiums: Sequence[Podium]) -> Scene:
    (podium,) = podiums
    best = podium.crowns[0]
    wins = best.wins if podium.board.counts_wins else None
    figures = {"figure-points": best.points, "figure-wins": wins, "figure-games": best.games}
    return ChampionScene(
        words.text("crowning-title", count=len(podium.crowns)),
        podium.board.heading(words, month),
        tuple(people.badge(crown.user_id, 1) for crown in podium.crowns[:MOST_NAMED]),
        tuple(scenes.Figure(words.text(k), str(v)) for k, v in figures.items() if v is not None),
        tuple(
            scenes.LeaderRow(people.badge(it.user_id, it.place), (str(it.points),))
            for it in podium.runners_up
        ),
    )


def _several_crowns(words: Words, people: Listed, month: str, podiums: Sequence[Podium]) -> Scene:
    ribbons = tuple(
        Ribbon(
            podium.board.label(words),
            tuple(people.badge(crown.user_id, 1) for crown in podium.crowns[:MOST_NAMED]),
        )
        for podium in podiums
    )
    return CrownsScene(words.text("crowning-title", count=len(podiums)), month, ribbons)


def _podium(words: Words, listed: Listed, podium: Podium) -> Html:
    best, count, board = podium.crowns[0], len(podium.crowns), podium.board
    named = [listed.name(crown.user_id) for crown in podium.crowns[:MOST_NAMED]]
    if count > MOST_NAMED:
        named.append(words.text("crowning-more", more=count - MOST_NAMED))
    if best.points is None:
        figures = None
    elif board.counts_wins:
        figures = words.html("crowning-points", points=best.points, wins=best.wins)
    else:
        figures = figure_lines(words, {"figure-points": best.points})
    runners_up = (_runner_up(words, listed, board, leader) for leader in podium.runners_up)
    return lines(board.crowning(words, words.list_of(named), count), figures, *runners_up)


def _runner_up(words: Words, listed: Listed, board: Board, leader: Leader) -> Html:
    place, name, points = f"{leader.place}.", listed.name(leader.user_id), str(leader.points)
    if board.counts_wins:
        return words.html("top-line", label=place, name=name, figure=points, wins=leader.wins)
    return words.html("figure", label=f"{place} {name}", value=points)


def past(words: Words, group: str, board: Board, champions: Sequence[Crown]) -> Content:
    heading = board.heading(words, board.span_label(words, CHAMPIONS))
    people = Listed(((champion.user_id, champion.name) for champion in champions), words)
    rows = tuple(
        scenes.LeaderRow(
            people.badge(c.user_id, 1),
            (words.month(c.period, short=True), str(c.wins if board.counts_wins else c.points)),
        )
        for c in champions
    )
    if any(champion.points is None for champion in champions):
        footer = words.text("champions-by-rating")
    else:
        footer = words.text("champions-about" if champions else "champions-empty")

    def caption(listed: Listed) -> Html:
        crowned = (
            _past_line(words, listed.name(crown.user_id), board, crown) for crown in champions
        )
        return paragraphs(top_heading(words, group, heading), lines(*crowned), footer)

    columns = (
        words.text("figure-month"),
        words.text("figure-wins" if board.counts_wins else "figure-points"),
    )
    picture = scenes.LeaderboardScene(heading, group, columns, rows, footer)
    return Content(people.fitted(caption), (), picture, people.user_ids)


def _past_line(words: Words, name: str, board: Board, crown: Crown) -> Html:
    month = words.month(crown.period)
    if board.counts_wins:
        return words.html("champion-line", label=month, name=name, wins=crown.wins)
    return words.html("champion-line-points", label=month, name=name, points=str(crown.points))
