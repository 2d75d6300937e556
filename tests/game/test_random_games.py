"""Whatever anybody does, in any order, these hold."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.content import LONGEST_CAPTION
from bot.chat.screens import compose
from bot.chat.screens.canvas import canvas_for
from bot.chat.wording import LANGUAGES
from bot.features.party.rules.state import own_score
from bot.features.table.rules.state import Stage, visit_of
from bot.game import deadlines, rounds
from bot.game.board import Board, Colour, Shape, Size
from bot.game.cues import cue_for
from bot.game.guests import CrowdMode, Guest
from bot.game.mode import MODES
from bot.game.moves import Ended, RoundScored
from bot.game.screens import Screen
from bot.game.state import STARTING_SCORE, Cause, Phase, Termination
from bot.game.views import view_of
from bot.game.waits import DAY
from bot.playground.formatting import parse_html
from bot.service.matches import formats
from bot.service.matches.formats import VERSION, dump_match, load_match
from bot.service.matches.guests import without_guests
from bot.service.matches.match import PUBLIC, Match, Place
from bot.service.records.profiles import Person
from tests.game.random_players import PLAYERS, random_game, random_steps

pytestmark = pytest.mark.parametrize("mode", PLAYERS)
rngs = st.randoms(use_true_random=True)


@pytest.mark.slow
def test_the_random_players_meet_every_phase_and_win(mode):
    """Or the properties below would hold of very little."""
    phases, endings = set(), set()
    for rng in map(Random, range(12)):
        table = random_game(mode, rng)
        phases |= {table.game.phase for _ in random_steps(table, rng)}
        endings.add(table.game.outcome and table.game.outcome.termination)

    assert phases >= MODES[mode].lengths.keys() - {Phase.LOBBY}
    assert Termination.WON in endings


@settings(max_examples=30)
@given(rng=rngs)
@pytest.mark.slow
def test_every_game_ends_once_with_scores_that_follow_from_its_rounds(mode, rng):
    table = random_game(mode, rng)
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
    scores = [0 if mode == "daily" else STARTING_SCORE] * len(game.players)
    finds = [[] for _ in game.players]
    for result in results:
        if mode == "party":
            times = [play.ms for play in result.plays if play.tile == result.tile]
            firsts = [(play.tile, play.ms) for play in result.plays if play.first]
            assert firsts == [(result.tile, ms) for ms in sorted(times)[:1]]
        else:
            taken = [play.tile for play in result.plays if play.tile is not None]
            assert len(taken) == len(set(taken)) and not any(p.first for p in result.plays)
        for play in result.plays:
            assert play.seat != result.flipper
            if play.tile == result.tile:
                scores[play.seat] += 2 + play.first
                finds[play.seat].append(play.ms)
            elif play.tile is not None:
                scores[play.seat] = max(0, scores[play.seat] - 1)
            scores[play.seat] += (play.shape == result.hidden.shape) + (
                play.colour == result.hidden.colour
            )
    assert scores == table.scores

    if game.outcome.termination is not Termination.WON:
        assert game.outcome.winners == ()
    elif mode == "daily":
        assert (game.outcome.winners, len(results)) == ((0,), 5)
    elif mode == "party":
        merits = {s: (scores[s], len(finds[s]), -sum(finds[s])) for s in game.playing}
        assert game.outcome.winners == tuple(s for s in merits if merits[s] == max(merits.values()))
        assert scores[game.outcome.winners[0]] > STARTING_SCORE
        assert len(results) == 7 or game.outcome.cause is Cause.TIME_RAN_OUT
    else:
        best = max(scores[seat] for seat in game.present)
        assert game.outcome.winners == tuple(seat for seat in game.present if scores[seat] == best)
        assert best >= game.rules.target or game.rules.equal_turns


def views(game, viewer):
    cue = cue_for(game, viewer)
    return cue and (cue, view_of(game, viewer, cue))


def my_scores(game):
    """What a party's "My score" is made from."""
    return [own_score(game, player.user_id) for player in game.players]


@settings(max_examples=12)
@given(rng=rngs)
@pytest.mark.slow
def test_no_view_depends_on_a_face_never_shown_or_on_what_another_has_voted(mode, rng):
    table = random_game(mode, rng)
    for _ in random_steps(table, rng, steps=250):
        game = table.game
        # The face under the flipped tile was showing a moment ago, so it is no secret.
        down = [
            c if t == game.flipped else rng.choice(Size.CLASSIC.cookies)
            for t, c in enumerate(game.tiles.down)
        ]
        turns = [
            replace(turn, shape=turn.shape and Shape.STAR, colour=turn.colour and Colour.RED)
            for turn in game.turns
        ]
        others = replace(game, board=Board(game.tiles.up, tuple(down)), turns=tuple(turns))
        if mode == "daily":
            to_come = (
                *game.mode_state.flips[: game.round],
                *rng.sample(Size.CLASSIC.tiles, 5 - game.round),
            )
            others = replace(others, mode_state=replace(game.mode_state, flips=to_come))
        assert my_scores(game) == my_scores(others)
        for viewer in (None, *game.people):
            other = others if viewer is None else others.with_turn(viewer, game.turns[viewer])
            assert views(game, viewer) == views(other, viewer)


@settings(max_examples=12)
@given(rng=rngs)
@pytest.mark.slow
def test_nobody_is_told_the_tile_before_their_race_is_over(mode, rng):
    table = random_game(mode, rng)
    for _ in random_steps(table, rng, steps=250):
        game = table.game
        for viewer in (None, *game.people):
            if not (seen := views(game, viewer)):
                continue
            cue, view = seen
            racing = game.phase in (Phase.FLIP, Phase.POINT) or (
                game.phase is Phase.VISITS
                and (
                    viewer is None or visit_of(game, viewer).stage not in (Stage.BALLOT, Stage.PLAN)
                )
            )
            if racing:
                assert (view.marked, view.race) == (None, ())
                assert view.last is None or view.last.number < game.round
            if cue.screen is Screen.RACE:
                assert (view.faces, view.last) == (game.tiles.up, None)
                elsewhere = replace(game, flipped=(game.flipped + 1) % len(Size.CLASSIC.tiles))
                assert seen == views(elsewhere, viewer)
                assert my_scores(game) == my_scores(elsewhere)


@settings(max_examples=8)
@given(rng=rngs)
def test_any_game_is_stored_and_read_back_whole(mode, rng):
    table = random_game(mode, rng)
    for _ in random_steps(table, rng, steps=200):
        match = Match(VERSION, "k3x9", Place(-100123), "en", "secret", table.game, 0)
        read = load_match(dump_match(without_guests(match)))
        if isinstance(MODES[mode], CrowdMode):
            guests = [
                formats.load(Guest, formats.dump(guest)) for guest in MODES[mode].guests(match.game)
            ]
            read.game = MODES[mode].with_guests(read.game, guests)
            if last := match.game.last:
                # A guest's row holds their own part of the last round.
                plays = tuple(guest.progress.last for guest in guests if guest.progress.last)
                assert plays == last.plays or not last.plays
                match.game = replace(match.game, last=replace(last, plays=()))
        assert read == match


@settings(max_examples=10)
@given(rng=rngs, language=st.sampled_from(LANGUAGES))
@pytest.mark.slow
def test_every_screen_can_be_drawn_and_fits_a_caption_with_the_longest_names(mode, rng, language):
    table = random_game(mode, rng)
    place, drawn = Place(1 if mode == "daily" else -100123, title="W" * 128), set()
    for _ in random_steps(table, rng, steps=400):
        named = tuple(replace(player, name="🍪" * 64) for player in table.game.players)
        table.game = replace(table.game, players=named)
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
