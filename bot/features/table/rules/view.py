"""What a table's screens may know beside the fields of every `View`."""

from dataclasses import dataclass

from bot.features.table.rules import family
from bot.features.table.rules.awards import Award
from bot.features.table.rules.highlights import Highlight
from bot.features.table.rules.seats import has_a_free_seat
from bot.features.table.rules.state import Breaks, Honour, Unrated, next_flipper, table_of, visit_of
from bot.game.ids import SeatIndex, UserId
from bot.game.mode import mode_of
from bot.game.state import Flipping, Game, Phase
from bot.game.views import View


@dataclass(frozen=True, slots=True)
class TableView:
    started: bool
    seat_is_free: bool
    invited: tuple[tuple[UserId, str], ...]
    next_flipper: SeatIndex | None
    flip_made: bool
    flipping: Flipping
    target_reached: bool
    deserted: bool
    awaited: tuple[SeatIndex, ...]
    breaks: Breaks
    reminded: bool
    honours: tuple[Honour, ...]
    unrated: Unrated | None
    highlight: Highlight | None
    awards: dict[SeatIndex, Award]
    doubled: tuple[SeatIndex, ...]
    """The racers who gain double in this round."""
    last_round: int
    """Of a family game. It is 0 in any other."""
    alone: bool
    look_left: int = 0
    """The time that the viewer of a long game may still spend on the old board."""
    may_plan: bool = False
    """The viewer of a long game flips next, and may choose their tile now."""
    vote_is_final: bool = False

    @property
    def flipped_by_bot(self) -> bool:
        return self.flipping in (Flipping.TIMED_OUT, Flipping.FLIPPER_GONE)


def table_view(game: Game, viewer: SeatIndex | None, awaited: list[SeatIndex]) -> TableView:
    table, running = table_of(game), game.phase is not Phase.LOBBY and game.outcome is None
    return TableView(
        started=game.board is not None,
        seat_is_free=has_a_free_seat(game),
        invited=tuple(guest for guest in table.invited if game.seat_of(guest[0]) is None),
        next_flipper=next_flipper(game) if running and game.playing else None,
        flip_made=game.flipped is not None,
        flipping=game.flipping,
        target_reached=table.target_reached,
        deserted=game.deserted,
        awaited=tuple(awaited) if running else (),
        breaks=table.breaks,
        reminded=viewer is not None and visit_of(game, viewer).reminded,
        honours=table.honours,
        unrated=table.unrated,
        highlight=table.highlight,
        awards=table.awards,
        doubled=tuple(seat for seat in game.racers if game.turns and game.turns[seat].doubled),
        last_round=family.last_round(game) if game.rules.family and game.players else 0,
        alone=mode_of(game).played_alone,
    )


def table(view: View) -> TableView:
    assert isinstance(view.mode_view, TableView)
    return view.mode_view
