"""Everybody who has played a link, and a person's tallies."""

from collections.abc import Sequence

from bot.art.scenes import Figure, LeaderboardScene, LeaderRow
from bot.chat.content import Content, in_rows
from bot.chat.screens import achievements
from bot.chat.screens.scores import MEDALS
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.features.duel.pictures import MOST_TALLIES, TalliesScene
from bot.features.duel.rules import Duellist, Side, ranked
from bot.features.duel.screens.common import Names, rematch_buttons, table_button, time_of
from bot.features.duel.usecases.links import Duel
from bot.features.duel.usecases.tallies import Tally
from bot.game.ids import UserId

IN_A_PICTURE, REMATCHES_OFFERED, TALLIES_LISTED = 5, 4, 12
Table = Sequence[tuple[int, Side]]


def rows(words: Words, names: Names, table: Table) -> Html:
    return lines(
        *(
            words.html(
                "duel-line",
                label=MEDALS[place - 1] if place <= len(MEDALS) else f"{place}.",
                name=names.of(side.who),
                score=side.attempt.score,
                time=time_of(words, side.attempt),
            )
            for place, side in table
        )
    )


def whole(words: Words, duel: Duel, rivals: Sequence[Side], reader: UserId) -> Content:
    """It is text, because a picture has no room for fifty. Its challenger may ask anybody again."""
    table, who = ranked((duel.challenger, *rivals)), duel.challenger.who
    names = Names(words, *(side.who for _, side in table))
    text = paragraphs(words.html("duel-table", name=names.of(who)), rows(words, names, table))
    played = [side.who for side in rivals] if reader == who.user_id else [who]
    keyboard = in_rows(rematch_buttons(names, played, duel.size), 3)
    return Content(text, keyboard, names=names.user_ids)


def gathered(words: Words, duel: Duel, rivals: Sequence[Side], earned: Sequence[str]) -> Content:
    """The challenger's one message, once several people have played."""
    table = ranked((duel.challenger, *rivals))
    names = Names(words, *(side.who for _, side in table))
    own_place = next(place for place, side in table if side is duel.challenger)
    drawn = tuple(
        LeaderRow(
            names.badge(side.who, place),
            (str(side.attempt.score), time_of(words, side.attempt)),
            is_asker=side is duel.challenger,
        )
        for index, (place, side) in enumerate(table)
        if index < IN_A_PICTURE or side is duel.challenger
    )
    picture = LeaderboardScene(
        words.text("picture-duel"),
        "",
        (words.text("picture-duel-points"), words.text("picture-duel-time")),
        drawn,
        words.text("duel-players", count=len(table)),
    )
    text = lines(
        words.html("duel-gathered", place=own_place, count=len(table)),
        achievements.announcement(words, earned),
    )
    latest = [side.who for side in reversed(rivals[-REMATCHES_OFFERED:])]
    keyboard = in_rows(rematch_buttons(names, latest, duel.size), 2)
    return Content(text, ((table_button(words, duel.id),), *keyboard), picture, names.user_ids)


def record(
    words: Words,
    totals: tuple[int, int, int],
    latest: Sequence[tuple[str, Tally]],
) -> Content:
    rivals = [(Duellist(tally.rival_id, name), tally) for name, tally in latest]
    names, (wins, losses, draws) = Names(words, *(who for who, _ in rivals)), totals
    figures = (
        Figure(words.text("picture-duel-won"), str(wins)),
        Figure(words.text("picture-duel-lost"), str(losses)),
        Figure(words.text("picture-duel-drawn"), str(draws)),
    )
    drawn = tuple((names.badge(who), it.wins, it.losses) for who, it in rivals)
    first, *rest = (
        words.html("duel-tally", name=names.of(who), wins=it.wins, losses=it.losses)
        for who, it in rivals
    )
    summary = words.html("duel-record", wins=wins, losses=losses, draws=draws)
    text = paragraphs(lines(summary, first), lines(*rest))
    picture = TalliesScene(words.text("duel-title"), figures, drawn[:MOST_TALLIES])
    return Content(text, (), picture, names.user_ids)
