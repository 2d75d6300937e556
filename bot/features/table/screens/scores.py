"""The tables' boards of /top, and their page of /me."""

from collections.abc import Collection, Mapping

from bot.art import scenes
from bot.chat import names
from bot.chat.content import Content
from bot.chat.screens import achievements
from bot.chat.screens.leaderboards import figure_lines, leaderboard, points_of
from bot.chat.screens.listing import Listed
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.features.table.pictures.profile import ProfileScene, RatingLine
from bot.features.table.screens.results import rating_text
from bot.features.table.usecases.results import Record
from bot.game.ids import UserId
from bot.service.records import points
from bot.service.records.standings import Entry, Standing

NO_FIGURE = "–"


def ratings_board(
    words: Words, group: str, heading: str, entries: list[Entry], total: int, asker: UserId | None
) -> Content:
    standings = [entry.standing for entry in entries]
    unrated = any(not standing.rated_games for standing in standings)
    notes = lines(
        _provisional_note(words, standings),
        words.html("top-order") if len({s.provisional for s in standings}) > 1 else None,
        words.html("top-unrated") if unrated else None,
    )
    column = words.text("figure-rating")
    return leaderboard(words, group, heading, entries, total, asker, column, _rating, notes)


def points_board(
    words: Words, group: str, heading: str, entries: list[Entry], total: int, asker: UserId | None
) -> Content:
    notes = words.html(
        "points-rules",
        first=points.FIRST_PLACE,
        alone=points.FIRST_PLACE_ALONE,
        games=points.COUNTED_GAMES,
    )
    column = words.text("figure-points")
    return leaderboard(words, group, heading, entries, total, asker, column, points_of, notes)


def profile(
    words: Words, name: str, group: str, record: Record, earned: Mapping[str, bool]
) -> Content:
    career, fallback = record.career, words.text("a-player")
    figures = {
        "figure-games": str(career.games),
        "figure-wins": str(career.wins),
        "figure-streak": words.text("streak", now=career.streak, best=career.best_streak),
        "figure-pointing": _percent(career.pointed_right, career.pointed),
        "figure-voting": _percent(career.halves_right, career.halves),
        "figure-fastest": NO_FIGURE
        if career.fastest_ms is None
        else words.seconds(career.fastest_ms),
    }
    ratings = {mode: _rating(standing) for mode, standing in record.standings.items()}
    rivals = ((rivalry.user_id, rivalry.name) for rivalry in record.rivalries)
    people = Listed([(career.user_id, name), *rivals], words)

    def caption(listed: Listed) -> Html:
        rivalries = [
            words.html(
                "rivalry", name=listed.name(r.user_id), wins=r.wins, draws=r.draws, losses=r.losses
            )
            for r in record.rivalries
        ]
        title = names.shown(group, names.LONGEST_TITLE)
        return paragraphs(
            words.html("me-heading", name=listed.name(career.user_id), group=title),
            figure_lines(words, figures),
            lines(*(words.text("mode-rating", mode=m, rating=r) for m, r in ratings.items())),
            lines(words.html("rivalries"), *rivalries) if rivalries else None,
            achievements.count(words, earned),
            lines(
                _provisional_note(words, record.standings.values()),
                words.html("me-no-figure") if NO_FIGURE in figures.values() else None,
            ),
        )

    picture = ProfileScene(
        name=name,
        fallback=fallback,
        subtitle=group,
        figures=tuple(scenes.Figure(words.text(key), value) for key, value in figures.items()),
        plot_title=words.text("picture-plot"),
        lines=tuple(
            RatingLine(words.text("button-mode", mode=mode) + f" {rating}", record.histories[mode])
            for mode, rating in ratings.items()
        ),
        no_lines=words.text("picture-no-plot"),
        medals=achievements.medals(words, earned),
    )
    return Content(people.fitted(caption), (), picture, people.user_ids)


def _provisional_note(words: Words, standings: Collection[Standing]) -> Html | None:
    marked = any(standing.provisional and standing.rated_games for standing in standings)
    return words.html("provisional-rating") if marked else None


def _rating(standing: Standing) -> str:
    return rating_text(standing.rating, standing.provisional) if standing.rated_games else NO_FIGURE


def _percent(right: int, tried: int) -> str:
    return f"{right / tried:.0%}" if tried else NO_FIGURE
