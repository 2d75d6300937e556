"""Whatever anybody does, in any order, these hold."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.content import LONGEST_CAPTION
from bot.chat.screens import compose
from bot.chat.screens.canvas import canvas_for
from bot.chat.wording import LANGUAGES
from bot.game import deadlines, moves, rounds
from bot.game.board import COOKIES, TILES, Board, Colour, Shape
from bot.game.cues import cue_for
from bot.game.moves import Ended, Refused, RoundScored
from bot.game.screens import Screen
from bot.game.state import STARTING_SCORE, Level, Mode, Phase, Stage, Termination
from bot.game.views import view_of
from bot.game.waits import DAY, Outage
from bot.playground.formatting import parse_html
from bot.service.games.formats import VERSION, dump_match, load_match
from bot.service.games.match import PUBLIC, Match, Place
from bot.service.people.profiles import Person
from tests.game.support import Bare

tables = st.builds(
    Bare,
    people=st.integers(2, 6),
    mode=st.sampled_from([Mode.LIVE, Mode.LONG]),
    seed=st.integers(0, 1000),
    computers=st.lists(st.sampled_from(Level), max_size=2),
    target=st.just(10),
    equal_turns=st.booleans(),
    seats=st.just(8),
)


def any_move(table, rng):
    """Mostly sensible, so that games get somewhere; often not the mover's to make."""
    game = table.game
    tile = rng.choice([game.flipped or 0, rng.choice(TILES)])
    hidden = game.tiles.down[tile]
    if rng.random() < 0.004:
        removal = moves.Remove(rng.randint(1, len(game.players)), by_admin=rng.random() < 0.3)
        return rng.choice([moves.Leave(), moves.AskToStop(), moves.Start(), removal])
    if rng.random() < 0.01:
        return rng.choice([moves.Join("Late"), moves.Pause(), moves.Resume(), moves.Back()])
    return rng.choice(
        [
            moves.Ready(),
            moves.BeginVisit(),
            moves.Flip(tile),
            moves.PlanFlip(tile),
            moves.Point(rng.choice([tile, tile, None])),
            moves.Vote(hidden.shape, hidden.colour),
            moves.Vote(shape=rng.choice(list(Shape))),
            moves.Vote(colour=rng.choice(list(Colour))),
        ]
    )


def random_steps(table, rng, steps=900):
    """Yields after each step, until the game ends."""
    for _ in range(steps):
        if table.game.phase is Phase.ENDED:
            return
        luck = rng.random()
        if luck < 0.003:
            outage = Outage(table.now, table.now + rng.choice([1000, 60_000, DAY]))
            table.game, table.now = deadlines.resume(table.game, outage), outage.end
        elif luck < 0.006:
            table.wait(deadlines.due_at(table.game) - table.now)
        elif luck < 0.15:
            table.wait(rng.choice([1, 700, 3000]))
        else:
            with suppress(Refused):
                table.do(rng.randrange(len(table.game.players) + 1), any_move(table, rng))
        yield


@settings(max_examples=60)
@given(tables, st.randoms(use_true_random=True))
def test_every_game_ends_once_with_scores_that_follow_from_its_rounds(table, rng):
    dealt = Counter(map(frozenset, zip(table.game.tiles.up, table.game.tiles.down, strict=True)))
    for _ in random_steps(table, rng):
        assert table.game.phase is Phase.ENDED or deadlines.due_at(table.game) is not None
    table.wait(30 * DAY)

    game = table.game
    assert (game.phase, deadlines.due_at(game)) == (Phase.ENDED, None)
    assert sum(isinstance(event, Ended) for event in table.events) == 1
    assert Counter(map(frozenset, zip(game.tiles.up, game.tiles.down, strict=True))) == dealt

    results = [event.result for event in table.events if isinstance(event, RoundScored)]
    assert [result.number for result in results] == list(range(1, len(results) + 1))
    scores = [STARTING_SCORE] * len(game.players)
    for result in results:
        taken = [play.tile for play in result.plays if play.tile is not None]
        assert len(taken) == len(set(taken))
        for play in result.plays:
            assert play.seat != result.flipper
            if play.tile is not None:
                scores[play.seat] = max(
                    0, scores[play.seat] + (2 if play.tile == result.tile else -1)
                )
            scores[play.seat] += (play.shape == result.hidden.shape) + (
                play.colour == result.hidden.colour
            )
    assert scores == table.scores

    if game.outcome.termination is Termination.WON:
        best = max(scores[seat] for seat in game.present)
        assert game.outcome.winners == tuple(seat for seat in game.present if scores[seat] == best)
        assert best >= game.rules.target or game.rules.equal_turns
    else:
        assert game.outcome.winners == ()


def views(game, viewer):
    cue = cue_for(game, viewer)
    return cue and (cue, view_of(game, viewer, cue))


@settings(max_examples=25)
@given(tables, st.randoms(use_true_random=True))
def test_no_view_depends_on_a_face_never_shown_or_on_what_another_has_voted(table, rng):
    for _ in random_steps(table, rng, steps=250):
        game = table.game
        # The face under the flipped tile was showing a moment ago, so it is no secret.
        down = [
            c if t == game.flipped else rng.choice(COOKIES) for t, c in enumerate(game.tiles.down)
        ]
        turns = [
            replace(turn, shape=turn.shape and Shape.STAR, colour=turn.colour and Colour.RED)
            for turn in game.turns
        ]
        others = replace(game, board=Board(game.tiles.up, tuple(down)), turns=tuple(turns))
        for viewer in (None, *game.people):
            other = others if viewer is None else others.with_turn(viewer, game.turns[viewer])
            assert views(game, viewer) == views(other, viewer)


@settings(max_examples=25)
@given(tables, st.randoms(use_true_random=True))
def test_nobody_is_told_the_tile_before_their_race_is_over(table, rng):
    for _ in random_steps(table, rng, steps=250):
        game = table.game
        for viewer in (None, *game.people):
            if not (seen := views(game, viewer)):
                continue
            cue, view = seen
            racing = game.phase in (Phase.FLIP, Phase.POINT) or (
                game.phase is Phase.VISITS
                and (viewer is None or game.turns[viewer].visit.stage is not Stage.BALLOT)
            )
            if racing:
                assert (view.marked, view.claims) == (None, ())
                assert view.last is None or view.last.number < game.round
            if cue.screen is Screen.RACE:
                assert (view.faces, view.last) == (game.tiles.up, None)


@settings(max_examples=15)
@given(tables, st.randoms(use_true_random=True))
def test_any_game_is_stored_and_read_back_whole(table, rng):
    for _ in random_steps(table, rng, steps=200):
        match = Match(VERSION, "k3x9", Place(-100123), "en", "secret", table.game, 0)
        assert load_match(dump_match(match)) == match


@settings(max_examples=20)
@given(tables, st.randoms(use_true_random=True), st.sampled_from(LANGUAGES))
def test_every_screen_can_be_drawn_and_fits_a_caption_with_the_longest_names(table, rng, language):
    table.game = replace(
        table.game, players=tuple(replace(p, name="🍪" * 64) for p in table.game.players)
    )
    place, drawn = Place(-100123, title="W" * 128), set()
    for _ in random_steps(table, rng, steps=250):
        cut_off = rounds.end(table.game, Termination.CHAT_UNREACHABLE, table.now)
        match = Match(
            VERSION, "k3x9", place, language, "secret", rng.choice([cut_off, *[table.game] * 30]), 0
        )
        for audience in (PUBLIC, *match.user_ids):
            if (cue := match.cue(audience)) and (audience, cue) not in drawn:
                drawn.add((audience, cue))
                person = Person(audience, language=language) if audience else None
                content = compose.screen(canvas_for(match, audience, cue, person, "bot", table.now))
                assert len(parse_html(content.text, lambda _: None)[0]) <= LONGEST_CAPTION
