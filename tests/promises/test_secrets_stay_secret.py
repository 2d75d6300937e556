"""Two worlds that differ only in a secret must look the same, byte for byte."""

from collections import defaultdict
from hashlib import sha256
from types import SimpleNamespace

import pytest

from bot.game import rounds
from bot.game.board import Board, Size
from bot.game.state import Phase
from tests.features.table.live.steps import B3, board, live_game, stack_the_deck
from tests.features.table.long.steps import long_game
from tests.support.party import Party
from tests.support.world import World

GROUP = "the group"


class Onlooker:
    """Everything that reaches each person and the group, in order."""

    def __init__(self, world):
        self._tg = world.tg
        self._seen = defaultdict(list)
        world.tg.observers.append(self._note)

    def take(self):
        """What has been seen since the last time."""
        seen, self._seen = self._seen, defaultdict(list)
        return dict(seen)

    def _note(self, call):
        if call.method == "answerCallbackQuery":
            tap = self._tg.taps[call.params["callback_query_id"]]
            self._seen[f"{tap.user.first_name}'s toasts"].append((tap.text, tap.url))
        elif (message := call.message) is not None:
            picture = sha256(message.photo or b"").hexdigest()
            shown = () if message.deleted else (message.html, message.buttons, picture)
            self._seen[message.chat.title if message.chat.is_private else GROUP].append(
                (call.method, message.id, *shown, call.file_names)
            )


@pytest.fixture
def play(simulated_time, new_sqlite, tmp_path_factory, monkeypatch):
    """Runs a script in a new world with the same seed. Returns what was seen at each `yield`.

    What is shown does not depend on the database, so SQLite alone is used.
    """

    async def run(script, dealt, *arguments):
        url = new_sqlite(tmp_path_factory.mktemp("world"))
        stack_the_deck(monkeypatch, dealt)
        async with World(url) as world:
            world.watcher.real_pictures = True
            await world.start()
            onlooker = Onlooker(world)
            seen = {step: onlooker.take() async for step in script(world, *arguments)}
        assert world.tg.violations == world.watcher.breaches == []
        return seen

    return run


def who_can_tell(one, other):
    """For each step, the viewers to whom the two worlds looked different."""
    assert all(one.values())
    return {
        step: {who for who in seen | other[step] if seen.get(who) != other[step].get(who)}
        for step, seen in one.items()
    }


async def live_round(world, tile, vote):
    table = await live_game(world)
    _, iwona, michal = table.players
    await table.all_ready()
    yield "study"
    await table.flip(tile)
    await world.wait(3)
    await table.press(michal, "B3")
    await world.whisper(michal, "/games")
    yield "race"
    await table.press(iwona, "Pass")
    await table.press(iwona, *vote)
    await table.say(michal, "/board")
    await table.press_private(michal, "Circle", "Red")
    yield "vote"
    await world.wait(2)
    yield "reveal"


async def long_round(world, tile, pointed, vote):
    table = await long_game(world)
    _, iwona, michal = table.players
    yield "study"
    await table.flip(tile)
    await table.visit_to_race(iwona)
    await table.press_private(michal, "Take my turn")
    await table.press_private(iwona, pointed, *vote)
    await table.press_private(michal, "Ready")
    visit = world.last(world.tg.private(michal))
    await table.say(michal, "/board")
    await world.whisper(michal, "/games")
    yield "Iwona's visit"
    await world.wait(3 + 1)
    for label in ("B3", "Circle", "Red"):
        await world.tap(michal, visit, label)
    yield "Michał's visit"
    await world.wait(2)
    yield "reveal"


async def party_round(world, pointed, vote):
    party = await (await Party.gather(world, ["Ada", "Ben"])).start()
    ada, ben = party.players
    study = party.screen
    my_score = study.button("My score").data
    yield "study"
    await party.until(Phase.POINT)
    await party.together([(ada, pointed), (ben, "Pass")])
    for guest in party.players:
        await world.tap_data(guest, study, my_score)
    yield "race"
    await party.until(Phase.VOTE)
    await party.press(ada, *vote)
    await party.press(ben, "Circle", "Red")
    for guest in party.players:
        await world.tap_data(guest, study, my_score)
    yield "vote"
    await party.until(Phase.REVEAL)
    yield "reveal"


async def test_a_live_round_gives_away_neither_hidden_faces_nor_votes(play):
    one = await play(live_round, board(shift=1), "B3", ("Heart", "Blue"))
    other = await play(live_round, board(shift=5), "B3", ("Star", "Yellow"))

    assert who_can_tell(one, other) == {
        "study": set(),
        "race": set(),
        "vote": {"Iwona's toasts"},
        "reveal": {GROUP},
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "arguments"),
    [(live_round, ("B3",)), (long_round, ("B3", "B3")), (party_round, ("B3",))],
)
async def test_no_size_gives_away_a_hidden_face(play, monkeypatch, every_size, script, arguments):
    up, b3 = every_size.cookies, 2 * every_size + 1
    flip_at_a_party(monkeypatch, b3)
    seen = []
    for shift in (1, 2):
        down = [*up[shift:], *up[:shift]]
        down[b3] = up[0]
        seen.append(await play(script, Board(up, tuple(down)), *arguments, ("Heart", "Blue")))

    assert not any(who_can_tell(*seen).values())


@pytest.mark.slow
async def test_the_cookie_turned_under_is_not_given_away_before_the_reveal(play):
    one = await play(live_round, board(showing=Size.CLASSIC.cookies[0]), "B3", ("Heart", "Blue"))
    other = await play(live_round, board(showing=Size.CLASSIC.cookies[10]), "B3", ("Heart", "Blue"))

    assert who_can_tell(one, other) == {
        "study": {GROUP, "Krysia"},
        "race": set(),
        "vote": set(),
        # He voted in private, and gets his result there.
        "reveal": {GROUP, "Michał"},
    }


@pytest.mark.slow
async def test_nothing_in_a_race_marks_the_flipped_tile(play):
    raced = Board(board().up, board(shift=3).down)
    one = await play(live_round, raced.flipped(B3), "B3", ("Heart", "Blue"))
    other = await play(live_round, raced.flipped(0), "A1", ("Heart", "Blue"))

    assert who_can_tell(one, other)["race"] == {"Krysia's toasts"}


@pytest.mark.slow
async def test_a_visitor_learns_nothing_of_hidden_faces_or_of_an_overlapping_visit(play):
    one = await play(long_round, board(shift=1), "B3", "B3", ("Heart", "Blue"))
    other = await play(long_round, board(shift=5), "B3", "A1", ("Star", "Yellow"))

    told = who_can_tell(one, other)
    assert GROUP in told.pop("reveal")
    assert told.pop("study") == set()
    assert set().union(*told.values()) == {"Iwona", "Iwona's toasts"}


@pytest.mark.slow
async def test_one_visitor_learning_the_tile_tells_nobody_else(play):
    one = await play(long_round, board(), "B3", "B3", ("Heart", "Blue"))
    other = await play(long_round, board(), "D4", "B3", ("Heart", "Blue"))

    assert who_can_tell(one, other)["Iwona's visit"] == {"Iwona", "Krysia's toasts"}


def flip_at_a_party(monkeypatch, tile):
    def choose(game, _):
        return rounds.turn_over(game, tile)

    rigged = SimpleNamespace(**vars(rounds) | {"turn_over": choose})
    monkeypatch.setattr("bot.features.party.rules.phases.rounds", rigged)


@pytest.mark.slow
async def test_a_party_gives_away_neither_the_cookie_turned_under_nor_a_vote(play, monkeypatch):
    flip_at_a_party(monkeypatch, B3)
    one = await play(party_round, board(showing=Size.CLASSIC.cookies[0]), "B3", ("Heart", "Blue"))
    other = await play(
        party_round, board(showing=Size.CLASSIC.cookies[10], shift=5), "B3", ("Heart", "Blue")
    )
    third = await play(
        party_round, board(showing=Size.CLASSIC.cookies[0]), "B3", ("Star", "Yellow")
    )

    quiet = {"study": set(), "race": set(), "vote": set(), "reveal": {GROUP}}
    assert who_can_tell(one, other) == quiet | {"study": {GROUP}}
    assert who_can_tell(one, third) == quiet | {"vote": {"Ada's toasts"}}


@pytest.mark.slow
async def test_nothing_in_a_party_s_race_says_whether_a_tile_was_right(play, monkeypatch):
    raced = Board(board().up, board(shift=3).down)
    flip_at_a_party(monkeypatch, B3)
    right = await play(party_round, raced.flipped(B3), "B3", ("Heart", "Blue"))
    flip_at_a_party(monkeypatch, 0)
    wrong = await play(party_round, raced.flipped(0), "B3", ("Heart", "Blue"))

    assert who_can_tell(right, wrong)["race"] == set()
