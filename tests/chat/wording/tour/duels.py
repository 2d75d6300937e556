"""What duels show once several people are involved, which would take many games to reach."""

from dataclasses import replace

from bot.chat.wording import words_in
from bot.features.duel.rules import (
    MOST_RIVALS,
    Attempt,
    Comparison,
    DuelAchievement,
    Duellist,
    Side,
)
from bot.features.duel.screens import offers, results, tables
from bot.features.duel.usecases.links import Duel
from bot.features.duel.usecases.tallies import Tally
from bot.game.board import Size
from bot.game.solo.state import Mark

WHOLE = Attempt((Mark(True, True, True),) * 5, 100_000)


def draw_every_duel(table, record):
    names = [player.first_name for player in table.players]
    attempts = (WHOLE, replace(WHOLE, ms=99_000), replace(WHOLE, listens=True), Attempt((), 0))
    own, *rivals = (
        Side(Duellist(number + 1, names[number % len(names)]), attempts[number % len(attempts)])
        for number in range(MOST_RIVALS + 1)
    )
    duel = Duel("0" * 28, own, None, "", Size.LARGE, table.world.clock.now(), 0)
    for language in record.languages:
        for where, content in _messages(words_in(language), duel, rivals):
            record.add(language, where, content)


def _messages(words, duel, rivals):
    own, earned = duel.challenger, tuple(DuelAchievement)
    yield "a duel's offer", offers.challenge(words, duel)
    yield "a rematch's offer", offers.challenge(words, replace(duel, rival_id=2))
    yield "a duel's waiting card", offers.waiting_card(words, "bot", "0", own.who)
    for it in (duel, replace(duel, taken=MOST_RIVALS)):
        yield "a duel's card", offers.card(words, "bot", "0", it, rivals, "America/Los_Angeles")
    for rival in rivals[:3]:
        how = Comparison(100, 100, 50, 51, earned[:2])
        yield "a duel's result", results.result(words, duel.id, duel.size, own, rival, how)
    yield "a duel's results", tables.gathered(words, duel, rivals, earned)
    yield "a duel's table", tables.whole(words, duel, rivals, own.who.user_id)
    latest = [(it.who.name, Tally(1, it.who.user_id, 100, 100)) for it in rivals]
    yield "/me's duels", tables.record(words, (1000, 1000, 100), latest[: tables.TALLIES_LISTED])
