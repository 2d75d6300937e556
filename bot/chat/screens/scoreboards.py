"""The leaderboard and a person's record, as a picture with its caption."""

from collections.abc import Sequence

from bot.art import scenes
from bot.chat import names
from bot.chat.content import Content, Keyboard
from bot.chat.screens.ending import rating_text
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.game.ids import UserId
from bot.service.scores.careers import Achievement
from bot.service.scores.ratings import Standing
from bot.service.scores.scoreboards import Entry, Record

NO_FIGURE = "–"


def leaderboard(
    words: Words,
    group: str,
    heading: str,
    entries: Sequence[Entry],
    total: int,
    asker: UserId | None,
    keyboard: Keyboard,
) -> Content:
    rows = tuple(
        scenes.LeaderRow(
            _badge(entry, words),
            (_rating(entry.standing), str(entry.standing.wins), str(entry.standing.games)),
            is_asker=entry.standing.user_id == asker,
        )
        for entry in entries
    )
    # All of them, as the picture cannot draw every name.
    listed = [_entry_line(words, "top-line", f"{entry.place}.", entry) for entry in entries]
    footer = words.text("top-players", count=total) if entries else words.text("top-empty")
    provisional = any(e.standing.provisional and e.standing.rated_games for e in entries)
    text = paragraphs(
        words.html("top-heading", group=names.shown(group, names.LONGEST_TITLE), board=heading),
        lines(*listed),
        lines(footer, words.html("provisional") if provisional else None),
    )
    columns = tuple(words.text(key) for key in ("figure-rating", "figure-wins", "figure-games"))
    picture = scenes.LeaderboardScene(heading, group, columns, rows, footer)
    return Content(text, keyboard, picture, tuple(entry.standing.user_id for entry in entries))


def champions(
    words: Words, group: str, heading: str, entries: Sequence[Entry], keyboard: Keyboard
) -> Content:
    rows = tuple(
        scenes.LeaderRow(
            _badge(entry, words),
            (words.month(entry.standing.period, short=True), str(entry.standing.wins)),
        )
        for entry in entries
    )
    listed = [
        _entry_line(words, "champion-line", words.month(e.standing.period), e) for e in entries
    ]
    footer = words.text("champions-about" if entries else "champions-empty")
    text = paragraphs(
        words.html("top-heading", group=names.shown(group, names.LONGEST_TITLE), board=heading),
        lines(*listed),
        footer,
    )
    columns = (words.text("figure-month"), words.text("figure-wins"))
    picture = scenes.LeaderboardScene(heading, group, columns, rows, footer)
    return Content(text, keyboard, picture, tuple(entry.standing.user_id for entry in entries))


def profile(words: Words, name: str, group: str, record: Record, keyboard: Keyboard) -> Content:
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
    rivalries = [
        words.html(
            "rivalry",
            name=names.shown(_name(r.name, words)),
            wins=r.wins,
            draws=r.draws,
            losses=r.losses,
        )
        for r in record.rivalries
    ]
    text = paragraphs(
        words.html(
            "me-heading",
            name=names.shown(name or fallback),
            group=names.shown(group, names.LONGEST_TITLE),
        ),
        lines(*(words.html("figure", label=words.text(k), value=v) for k, v in figures.items())),
        lines(*(words.text("mode-rating", mode=m, rating=r) for m, r in ratings.items())),
        lines(words.html("rivalries"), *rivalries) if rivalries else None,
        words.html("achievements-count", earned=len(career.earned), total=len(Achievement)),
    )
    picture = scenes.ProfileScene(
        name=name,
        fallback=fallback,
        subtitle=group,
        figures=tuple(scenes.Figure(words.text(key), value) for key, value in figures.items()),
        plot_title=words.text("picture-plot"),
        lines=tuple(
            scenes.RatingLine(
                f"{words.text('button-mode', mode=mode)} {rating}", record.histories[mode]
            )
            for mode, rating in ratings.items()
        ),
        no_lines=words.text("picture-no-plot"),
        medals=tuple(
            scenes.Medal(words.text(f"achievement-{medal}"), medal in career.earned)
            for medal in Achievement
        ),
    )
    named = (career.user_id, *(rivalry.user_id for rivalry in record.rivalries))
    return Content(text, keyboard, picture, named)


def achievement_guide(words: Words) -> Html:
    return lines(
        *(
            words.html(
                "achievement-guide",
                achievement=words.text(f"achievement-{medal}"),
                how=words.text(f"achievement-{medal}-how"),
            )
            for medal in Achievement
        )
    )


def _entry_line(words: Words, key: str, label: str, entry: Entry) -> Html:
    name, standing = names.shown(_name(entry.name, words)), entry.standing
    return words.html(key, label=label, name=name, rating=_rating(standing), wins=standing.wins)


def _badge(entry: Entry, words: Words) -> scenes.Badge:
    return scenes.Badge(entry.place, _name(entry.name, words), words.text("a-player"))


def _name(name: str | None, words: Words) -> str:
    return name or words.text("former-player" if name is None else "a-player")


def _rating(standing: Standing) -> str:
    return rating_text(standing.rating, standing.provisional) if standing.rated_games else NO_FIGURE


def _percent(right: int, tried: int) -> str:
    return f"{right / tried:.0%}" if tried else NO_FIGURE
