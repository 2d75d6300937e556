"""Short captions, hints for newcomers, and something kind to say of a round and of each player."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.chat.content import plain
from bot.chat.screens import compose
from bot.chat.screens.canvas import canvas_for
from bot.features.table.rules.awards import Award, hand_out
from bot.features.table.rules.highlights import Feat
from bot.features.table.rules.state import table_of
from bot.game.board import Size
from bot.game.state import Rules
from bot.service.matches.formats import VERSION
from bot.service.matches.match import PUBLIC, Match, Place
from tests.features.scoreboards.quick import (
    BOTH,
    FIND,
    HALF,
    MISS,
    NOTHING,
    PERFECT,
    Act,
    QuickGame,
)
from tests.features.scoreboards.reading import my_result
from tests.game.random_players import Seated, random_steps
from tests.game.support import Bare
from tests.support.table import Table

TO_24 = Rules(target=24)


def words_in(text):
    return len(re.findall(r"\S*[^\W_]\S*", text))


@pytest.mark.parametrize("flips_first", [False, True])
async def test_a_newcomer_reads_a_hundred_words_at_most_from_join_to_the_first_race(
    world, flips_first
):
    table = await Table.gather(world, 3)
    lobby, nela = await table.open(), world.tg.add_user("Nela")
    table.players.append(nela)
    await world.follow(nela, (await world.tap(nela, lobby, "Join")).url)
    if flips_first:
        await table.press(nela, "I'm the youngest")
    read = []

    def look():
        for message in (table.screen, *world.posts(world.tg.private(nela))):
            read.extend({message.text} - set(read))

    look()
    await table.press(nela, "Start")
    look()
    await table.all_ready()
    look()
    await table.flip()
    look()

    assert len(read) >= 4 and sum(map(words_in, read)) <= 100, read


@pytest.mark.slow
async def test_hints_come_until_each_newcomer_has_raced_and_never_in_a_second_game(world):
    table, hints = await (await Table.gather(world, 2)).start(), []

    async def play_round():
        await table.to_race()
        hints.append("💡" in table.screen.text)
        (racer,) = await table.users("racers")
        await table.press(racer, "Pass", "Heart", "Blue")
        await world.wait(2)

    for _ in range(3):
        await play_round()
    await table.say(table.players[0], "/stop")
    await table.start()
    assert "💡" not in table.screen.text
    await play_round()

    assert hints == [True, True, False, False]


async def test_two_players_are_offered_a_computer_or_equal_turns(world):
    table = await Table.gather(world, 2)
    lobby = await table.open()
    assert "add a computer or choose equal turns" in lobby.text

    await table.press(table.players[1], "Equal turns")
    assert "💡" not in lobby.text and (await table.game()).rules.equal_turns

    await table.press(table.players[1], "✓ ⚖️ Equal turns", "Add computer")
    assert "💡" not in lobby.text and not (await table.game()).rules.equal_turns


async def test_details_of_a_round_that_has_gone_tell_nothing(world):
    table = await (await Table.gather(world, 3)).start()
    await table.play_round(table.players[1])
    reveal, details = table.screen, table.screen.button("Details").data

    await table.to_race()

    assert "moved on" in (await world.tap_data(table.players[0], reveal, details)).text


async def test_details_cost_the_chat_nothing_and_bring_back_the_absent(world):
    table = await (await Table.gather(world, 3)).start()
    iwona, michal = table.players[1:]
    await table.to_race()
    await table.press(iwona, "B3")
    await world.wait(3 + 25)
    before = len(world.tg.calls)

    assert (await table.press(iwona, "Details")).show_alert
    assert {call.method for call in world.tg.calls[before:]} <= {
        "answerCallbackQuery",
        "getUpdates",
    }
    assert "Michał, still there?" in table.screen.text
    await table.press(michal, "Details")
    assert "still there?" not in table.screen.text


@pytest.mark.parametrize(
    ("rounds", "feat", "seat"),
    [
        ([(NOTHING, FIND)], Feat.FOUND, 1),
        ([(NOTHING, PERFECT)], Feat.PERFECT, 1),
        ([(NOTHING, MISS)], Feat.FOOLED_ALL, 0),
        ([(NOTHING, None, None)], Feat.NOT_FOUND, 0),
        ([(NOTHING, Act(True, ms=1300), Act(True, ms=1000))], Feat.PHOTO_FINISH, 2),
        ([(NOTHING, Act(True, ms=1301), Act(True, ms=1000))], Feat.FOUND, 2),
        ([(NOTHING, HALF), (NOTHING, NOTHING, FIND)], Feat.NEW_LEADER, 2),
        ([(NOTHING, BOTH), (NOTHING, NOTHING, FIND)], Feat.FOUND, 2),
        (
            [
                (NOTHING, PERFECT),
                (),
                (NOTHING, HALF),
                (NOTHING, NOTHING, PERFECT),
                (BOTH, BOTH, HALF),
            ],
            Feat.COMEBACK,
            2,
        ),
    ],
)
async def test_the_reveal_picks_what_was_exciting(world, rounds, feat, seat):
    quick = QuickGame(await Table.gather(world, 3), rules=TO_24)

    for acts in rounds:
        quick.round(*acts)

    highlight = table_of(quick.game).highlight
    assert (highlight.feat, highlight.seat) == (feat, seat)


async def test_nobody_is_beaten_by_a_hair_in_a_family_game(world):
    quick = QuickGame(await Table.gather(world, 3), rules=Rules(family=True))

    quick.round(NOTHING, Act(True, ms=1300), Act(True, ms=1000))

    assert table_of(quick.game).highlight.feat is not Feat.PHOTO_FINISH


async def test_the_ending_gives_every_other_player_an_award_and_says_why(world):
    table = await Table.gather(world, 4)
    quick = QuickGame(table).round(NOTHING, Act(True, ms=900), NOTHING, BOTH)

    closing = await quick.round(NOTHING, NOTHING, MISS).won_by(table.players[3]).store()

    assert closing.text.splitlines()[:4] == [
        "🏆 Basia wins with 12 points!",
        "⭐ Iwona: Quickest find",
        "⭐ Krysia: Good company",
        "⭐ Michał: Bold guess",
    ]
    notes = [placing.note for placing in world.watcher.scene(closing).placings]
    assert notes == ["", "Quickest find", "Good company", "Bold guess"]
    assert "You dared to point." in await my_result(table, closing, "Michał")


async def test_every_award_is_true_in_seeded_games(world):
    table, given = await Table.gather(world, ["Anna Maria", "Jan Paweł", "Ola", "Ewa"]), set()
    for seed in range(60):
        rng, results = Random(seed), []
        rules = Rules(10, family=seed % 3 == 0, size=rng.choice(list(Size)))
        quick, skills = QuickGame(table, rules=rules), [rng.random() ** 2 for _ in range(4)]
        skills[seed % 4] = 0.8
        while quick.game.outcome is None:
            acts = [
                Act(
                    rng.choices([True, None, False], [skill, 1 - skill, 0.1])[0],
                    sum(rng.random() < skill for _ in range(2)),
                    ms=rng.randrange(1000, 3000),
                )
                for skill in skills
            ]
            results.append(quick.round(*acts).game.last)
        awards = hand_out(quick.game, results)
        assert {*awards, *quick.game.outcome.winners} == {0, 1, 2, 3}
        for seat, award in awards.items():
            assert deserves(results, seat, award), (seed, seat, award)
        given |= set(awards.values())

    assert len(given) >= 8


def deserves(results, seat, award):
    def tally(who):
        plays = [(r, p) for r in results for p in r.plays if p.seat == who]
        finds = [(r, p) for r, p in plays if p.tile == r.tile]
        flips = [r for r in results if r.flipper == who]
        shapes = sum(p.shape is r.hidden.shape for r, p in plays)
        colours = sum(p.colour is r.hidden.colour for r, p in plays)
        return {
            Award.QUICKEST: max((10_000 - p.ms for _, p in finds), default=0),
            Award.TRICKIEST: sum(r.tile not in {p.tile for p in r.plays} for r in flips),
            Award.MEMORY: shapes + colours,
            Award.PERFECT: sum(
                (p.shape, p.colour) == (r.hidden.shape, r.hidden.colour) for r, p in finds
            ),
            Award.FINDER: len(finds),
            Award.SO_CLOSE: sum(p.missed == r.tile for r, p in plays),
            Award.COLOURS: colours,
            Award.SHAPES: shapes,
            Award.BOLD: sum(p.tile is not None for _, p in plays),
            Award.COMPANY: 1,
        }[award]

    superlative = award in (Award.QUICKEST, Award.TRICKIEST, Award.MEMORY)
    return tally(seat) > max(tally(other) * superlative for other in range(4) if other != seat)


class FourStrangers(Seated):
    def __init__(self, mode, rng):
        rules = {rule: rng.random() < 0.4 for rule in ("family", "equal_turns", "every_finder")}
        Bare.__init__(self, 4, mode, rng.randrange(1000), target=10, **rules)
        players = (replace(p, newcomer=rng.random() < 0.5) for p in self.game.players)
        self.game = replace(self.game, players=tuple(players))


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["live", "long"])
def test_at_a_table_of_four_no_caption_in_the_group_is_over_35_words(mode):
    captions = {}
    for seed in range(40):
        table = FourStrangers(mode, rng := Random(seed))
        for _ in random_steps(table, rng):
            match = Match(VERSION, "k3x9", Place(-1), "en", "secret", table.game, 0)
            if (seed, cue := match.cue(PUBLIC)) not in captions:
                canvas = canvas_for(match, PUBLIC, cue, None, "bot", table.now)
                captions[seed, cue] = plain(compose.screen(canvas).text)

    assert len({cue.screen for _, cue in captions}) >= 5
    assert {text for text in captions.values() if len(text.split()) > 35} == set()
