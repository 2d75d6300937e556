"""A party: the bot flips, and the whole group plays at once with no lobby or private chat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from bot.game import moves
from bot.game.board import Board, deal
from bot.game.guests import Guest, Progress
from bot.game.ids import NO_FLIPPER, SeatIndex, UserId
from bot.game.modes.party import door, phases, state
from bot.game.modes.protocol import Alarm, Capacity, GameMode, Pool
from bot.game.moves import Move, Refusal, Refused
from bot.game.screens import Cue, Screen
from bot.game.state import Door, Game, Mode, Phase, Player, Presence, Rules
from bot.game.waits import Moment

_SCREENS = {
    Phase.STUDY: Screen.STUDY,
    Phase.FLIP: Screen.COVER,
    Phase.POINT: Screen.RACE,
    Phase.VOTE: Screen.VOTE,
    Phase.REVEAL: Screen.REVEAL,
}


class PartyMode(GameMode):
    name = "party"
    lengths = phases.LENGTHS
    capacity = Capacity(Mode.LIVE, Pool.LIVE)
    leaderboard = Mode.PARTY
    rated = False
    fewest_for_a_win = state.FEWEST_FOR_A_WIN
    real_time = True
    has_guests = True

    def opening(self, rules: Rules, host: Player | None, now: Moment, rng: Random) -> Game:
        """Of the group's rules only the pace applies."""
        opener = Door(opener=None if host is None else host.user_id)
        rules = Rules(pace=rules.pace, every_finder=True)
        game = Game(Mode.PARTY, rules, (), Phase.STUDY, None, door=opener)
        return self.start(game, deal(rng), now, rng)

    def start(self, game: Game, board: Board, now: Moment, rng: Random) -> Game:
        game = replace(game, board=board, flipper=NO_FLIPPER, mode_state=state.Party())
        return phases.enter(game, Phase.STUDY, now)

    def rematch(self, finished: Game, host: Player, now: Moment, rng: Random) -> Game:
        return self.opening(finished.rules, host, now, rng)

    def play(self, game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
        match move:
            case moves.Join(name):
                return door.admit(game, user_id, name)
            case moves.Point():
                return phases.point(game, door.seat_of(game, user_id), move, now)
            case moves.Vote():
                return phases.vote(game, door.seat_of(game, user_id), move)
            case moves.Leave():
                return door.unseat(game, door.seat_of(game, user_id), Presence.LEFT)
            case moves.Remove():
                return door.remove(game, user_id, move)
            case moves.AskToStop():
                return door.stop(game, user_id, now)
            case moves.Back():
                return game
            case moves.Pause() | moves.Resume():
                raise Refused(Refusal.PARTY_GOES_ON)
        raise Refused(Refusal.TOO_LATE)

    def alarms(self, game: Game) -> Iterator[Alarm]:
        yield Alarm(game.clock.due, partial(phases.close_phase, game))

    def public_cue(self, game: Game) -> Cue:
        """A round is one message, and nobody's coming or going draws it again."""
        screen, number = _SCREENS[game.phase], game.round
        board = None if screen is Screen.COVER else number
        pinned = screen not in (Screen.STUDY, Screen.REVEAL)
        return Cue(screen, number, str(number), board=board, pinned=pinned)

    def sees_claim(self, viewer: SeatIndex | None, claimant: SeatIndex) -> bool:
        return True

    def mode_view(self, game: Game, viewer: SeatIndex | None, cue: Cue) -> tuple[Progress, ...]:
        """Places are as of the last scored round, as "My score" gives them."""
        return state.of(game).progress if cue.screen in (Screen.REVEAL, Screen.END) else ()

    def guests(self, game: Game) -> Sequence[Guest]:
        return list(map(Guest, game.players, game.turns, state.of(game).progress))

    def with_guests(self, game: Game, guests: Sequence[Guest]) -> Game:
        return replace(
            game,
            players=tuple(guest.player for guest in guests),
            turns=tuple(guest.turn for guest in guests),
            # Each guest keeps their own part in it.
            last=game.last and replace(game.last, plays=()),
            mode_state=replace(state.of(game), progress=tuple(g.progress for g in guests)),
        )
