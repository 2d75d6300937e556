"""A leaderboard as a picture with its caption."""

from collections.abc import Callable, Mapping, Sequence

from bot.art import scenes
from bot.chat import names
from bot.chat.content import Content
from bot.chat.screens.listing import Listed
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.game.ids import UserId
from bot.service.records.standings import Entry, Standing


def points_of(standing: Standing) -> str:
    return str(standing.points)


def top_heading(words: Words, group: str, heading: str) -> Html:
    return words.html("top-heading", group=names.shown(group, names.LONGEST_TITLE), board=heading)


def leaderboard(
    words: Words,
    group: str,
    heading: str,
    entries: Sequence[Entry],
    total: int,
    asker: UserId | None,
    column: str,
    figure: Callable[[Standing], str],
    notes: Html,
    empty: str | None = None,
) -> Content:
    people = Listed(((entry.standing.user_id, entry.name) for entry in entries), words)
    rows = tuple(
        scenes.LeaderRow(
            people.badge(entry.standing.user_id, entry.place),
            (figure(entry.standing), str(entry.standing.wins), str(entry.standing.games)),
            is_asker=entry.standing.user_id == asker,
        )
        for entry in entries
    )
    footer = words.text("top-players", count=total) if entries else empty or words.text("top-empty")

    def caption(listed: Listed) -> Html:
        # The caption lists everybody, because the picture's fonts cannot draw every name.
        leaders = (entry_line(words, listed, entry, figure(entry.standing)) for entry in entries)
        return paragraphs(top_heading(words, group, heading), lines(*leaders), lines(footer, notes))

    columns = (column, words.text("figure-wins"), words.text("figure-games"))
    picture = scenes.LeaderboardScene(heading, group, columns, rows, footer)
    return Content(people.fitted(caption), (), picture, people.user_ids)


def entry_line(words: Words, listed: Listed, entry: Entry, figure: str) -> Html:
    name, wins = listed.name(entry.standing.user_id), entry.standing.wins
    return words.html("top-line", label=f"{entry.place}.", name=name, figure=figure, wins=wins)


def figure_lines(words: Words, figures: Mapping[str, object]) -> Html:
    """The keys of `figures` are the translation keys of their labels."""
    return lines(
        *(words.html("figure", label=words.text(k), value=str(v)) for k, v in figures.items())
    )
