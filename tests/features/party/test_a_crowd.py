"""A party at its full size."""

import math
import re
from random import Random
from unittest.mock import patch

import pytest

from bot.game.board import Shape, Size
from bot.game.guests import Guest
from bot.game.state import Phase
from bot.service.matches import formats
from tests.features.table.live.steps import Log
from tests.support.party import LABELS, Party

LONG_NAMES = (
    "W" * 64,
    "🍪" * 32,
    "عبد الرحمن بن محمد " * 3,
    "長" * 64,
    "<b>&" * 16,
    "Anna",
    "Анна",
)


class Tally:
    """The rules of a party, written again with none of the bot's code."""

    def __init__(self):
        self.score, self.finds, self.ms = {}, {}, {}

    def enter(self, user):
        for figures, start in ((self.score, 2), (self.finds, 0), (self.ms, 0)):
            figures.setdefault(user.id, start)

    def race(self, claims, right):
        """`claims` are in the order of arrival."""
        first = next((user for user, label, _ in claims if label == right), None)
        for user, label, ms in claims:
            if label != "Pass":
                self.enter(user)
            if label == right:
                self.score[user.id] += 3 if user is first else 2
                self.finds[user.id] += 1
                self.ms[user.id] += ms
            elif label != "Pass":
                self.score[user.id] = max(0, self.score[user.id] - 1)

    def vote(self, votes, hidden):
        final = {}
        for user, label in votes:
            self.enter(user)
            final[user.id, label.lower() in set(Shape)] = label.lower()
        for (user_id, _), choice in final.items():
            self.score[user_id] += choice in (hidden.shape, hidden.colour)

    def place(self, user_id):
        def standing(who):
            return self.score[who], self.finds[who], -self.ms[who]

        return 1 + sum(standing(other) > standing(user_id) for other in self.score)


async def play_at_random(party, rng, tally, racers, voters):
    right, _, hidden = await party.to_race()
    claims = []
    for wave in range(4):
        await party.world.wait(1.5)
        presses = [
            (u, rng.choice([right, right, "Pass", *rng.sample(LABELS, 2)])) for u in racers[wave::4]
        ]
        await party.together(presses)
        claims += [(user, label, 1500 * (wave + 1)) for user, label in presses]
    tally.race(claims, right)
    await party.until(Phase.VOTE)
    votes = [
        (user, rng.choice(Size.CLASSIC.shapes + Size.CLASSIC.colours).title())
        for user in voters
        for _ in range(3)
    ]
    await party.together(votes)
    tally.vote(votes, hidden)
    await party.until(Phase.REVEAL)


@pytest.mark.slow
@pytest.mark.real_pictures
async def test_five_hundred_are_scored_by_the_rules_at_four_calls_a_round(world):
    rng, tally = Random(12), Tally()
    party = await Party.gather(world, [LONG_NAMES[n % 7] for n in range(501)])
    *crowd, one_too_many = party.players
    await world.pace()
    await party.start()

    for number in range(1, 8):
        log = Log(world)
        # Some come late, and some play only now and then.
        here = crowd[: min(500, 200 + 100 * number)]
        racers = rng.sample(here, len(here) if number == 3 else 120)
        await play_at_random(party, rng, tally, racers, rng.sample(here, 40))

        game = await party.game()
        assert {player.user_id: player.score for player in game.players} == tally.score
        assert len(log.to(party.group, ("send", "edit"))) == 4
        asker = next(user for user in racers if user.id in tally.score)
        place = f"Your place: {tally.place(asker.id)} of {len(tally.score)}."
        assert (await party.my_score(asker)).endswith(place)
    assert not any(call.chat_id and call.chat_id > 0 for call in world.tg.calls)
    assert "You did not play" in await party.my_score(one_too_many)
    await party.until(Phase.ENDED)

    (exported,) = await world.export(every_mode=True)
    assert exported["winners"] == [
        p["user_id"] for p in exported["players"] if tally.place(p["user_id"]) == 1
    ]
    world.tg.flood_limits = False
    await world.restart(pacing=False)
    podium, listed = party.screen, []
    newest = next(user for user in crowd[499::-1] if user.id in tally.score)
    await world.follow(newest, (await world.tap(newest, podium, "Full ranking")).url)
    own, pages = world.last(world.tg.private(newest)), math.ceil(len(tally.score) / 15)
    for _ in range(pages):
        listed += re.findall(r"^(\d+)\. .*: (\d+)(?: 👈)?$", own.text, re.MULTILINE)
        await world.wait(1)
        await world.tap(newest, own, "›")
    assert listed == [
        (str(p), str(s)) for p, s in sorted((tally.place(u), s) for u, s in tally.score.items())
    ]
    assert pages > 30 and f"(1 of {pages})" in own.text and world.posts(party.group) == [podium]
    await world.tap(newest, own, "Find me")
    assert re.search(rf"\n{tally.place(newest.id)}\. .* 👈", own.text)


@pytest.mark.slow
async def test_player_501_is_told_that_it_is_full_and_a_tap_touches_one_guest(world):
    party = await (await Party.gather(world, 501)).start()
    await party.play_round(guessers=party.players[:500])
    right, _, _ = await party.to_race()
    stored = dict(await world.sql("SELECT seat, state FROM guests"))

    with patch.object(formats, "load", wraps=formats.load) as load:
        refused = await party.press(party.players[500], right)
        await party.press(party.players[250], right)

    assert "This party is full" in refused.text and refused.show_alert
    changed = dict(await world.sql("SELECT seat, state FROM guests")).items() - stored.items()
    assert [seat for seat, _ in changed] == [250]
    assert sum(call.args[0] is Guest for call in load.call_args_list) == 1
    ((state,),) = await world.sql("SELECT state FROM games")
    assert len(state) < 2500


async def test_two_of_one_name_are_told_apart(world):
    party = await (await Party.gather(world, [*"ABCDEFGHI", "Anna", "Anna"])).start()
    await party.play_round(guessers=party.players)

    await party.play_round(finders=party.players[:8:-1])

    assert re.search(r"1\. Anna #11: 5.*\n2\. Anna #10: 4", await party.details())
