"""Beginning a duel's game, and storing how it ended.

Whatever begins a game raises `NoDuel`, or `Refused` if the bot has no room for it.
"""

from dataclasses import replace

from bot.features.duel.rules import (
    CROWD,
    DUEL,
    LINK_LASTS,
    MOST_OPEN,
    Attempt,
    Comparison,
    DuelAchievement,
    Duellist,
    DuelSheet,
    Posting,
    run_of,
    with_sheet,
)
from bot.features.duel.usecases import cards, links, tallies
from bot.features.duel.usecases.links import NoDuel, Why
from bot.game.board import Size
from bot.game.ids import FIRST_SEAT, UserId, private_chat
from bot.game.solo.deal import ROUNDS
from bot.game.state import Game
from bot.game.verdicts import FEWEST_ROUNDS
from bot.game.waits import DAY
from bot.service.games import solo
from bot.service.matches import formats
from bot.service.matches.match import Place
from bot.service.records import achievements, profiles
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork
from db import duels

DUELS_KEPT, TALLIES_KEPT = 30 * DAY, 365 * DAY


async def challenge(work: UnitOfWork, person: Person, language: str, size: Size) -> None:
    if sum(it.rival_id is None for it in await links.open_of(work, person.user_id)) >= MOST_OPEN:
        raise NoDuel(Why.LINKS)
    await _begin(work, person, language, size, DuelSheet(duel_id=links.new_id(work.rng)))


async def accept(work: UnitOfWork, person: Person, language: str, duel_id: str) -> None:
    duel = await links.to_accept(work, duel_id, person.user_id)
    sheet = DuelSheet(duel_id=duel.id, rival=duel.challenger.who, to_beat=duel.challenger.attempt)
    await _begin(work, person, language, duel.size, sheet, duel.seed)
    await duels.save_entry(work.connection, {"duel_id": duel.id, "user_id": person.user_id})


async def rematch(
    work: UnitOfWork, person: Person, language: str, rival_id: UserId, size: Size
) -> None:
    """If the rival has asked for one already, that one is accepted."""
    if (theirs := await tallies.between(work, rival_id, person.user_id)) is None:
        raise NoDuel(Why.STRANGER)
    for duel in await links.open_of(work, rival_id):
        if duel.rival_id == person.user_id:
            await accept(work, person, language, duel.id)
            return
    if theirs.refuses:
        raise NoDuel(Why.REFUSED)
    asked = [it.rival_id for it in await links.open_of(work, person.user_id) if it.rival_id]
    if rival_id in asked:
        raise NoDuel(Why.ASKED)
    if len(asked) >= MOST_OPEN:
        raise NoDuel(Why.REMATCHES)
    rival = Duellist(rival_id, (await profiles.person(work, rival_id)).name)
    await _begin(
        work, person, language, size, DuelSheet(duel_id=links.new_id(work.rng), rival=rival)
    )


async def _begin(
    work: UnitOfWork, person: Person, language: str, size: Size, sheet: DuelSheet, seed: str = ""
) -> None:
    seed = seed or work.rng.randbytes(16).hex()
    game = DUEL.open(solo.player(person), sheet, seed, size, work.clock.now(), work.rng)
    await solo.open_alone(work, Place(private_chat(person.user_id)), language, game)


async def ended(work: UnitOfWork, game: Game) -> Game:
    """Only somebody who has beaten a challenger is the winner of their own game."""
    sheet, own = run_of(game).sheet, Attempt.of(run_of(game).sheet)
    user_id, won = game.players[FIRST_SEAT].user_id, False
    if sheet.to_beat is None:
        sheet = replace(sheet, posting=await _post(work, user_id, game, own))
    elif game.round == 0:
        # They saw no change, and another attempt is shuffled anew, so this one was of no help.
        await duels.take_back(work.connection, sheet.duel_id, user_id)
    else:
        # It counts even if it was cut short, or stopping would be a way never to lose.
        won = own.beats(sheet.to_beat)
        sheet = replace(sheet, comparison=await _compare(work, user_id, sheet.duel_id, own))
    assert game.outcome is not None
    outcome = replace(game.outcome, winners=(FIRST_SEAT,) if won else ())
    return replace(with_sheet(game, sheet), outcome=outcome)


async def _post(work: UnitOfWork, user_id: UserId, game: Game, own: Attempt) -> Posting | None:
    """A rematch becomes a link if its rival has refused it or been erased in the meantime."""
    run, now = run_of(game), work.clock.real_now()
    rival_id = None if run.sheet.rival is None else run.sheet.rival.user_id
    theirs = None if rival_id is None else await tallies.between(work, rival_id, user_id)
    is_link = theirs is None or theirs.refuses
    # A rematch is sent as it stood, or its challenger could begin again until they were perfect.
    if len(own.marks) < (ROUNDS if is_link else FEWEST_ROUNDS):
        return None
    row = {
        "id": run.sheet.duel_id,
        "user_id": user_id,
        "rival_id": None if is_link else rival_id,
        "seed": run.seed,
        "size": game.size.value,
        "attempt": formats.dump(own),
        "made_at": now,
    }
    await duels.add(work.connection, row)
    if is_link:
        await cards.fill_waiting(work, user_id, run.sheet.duel_id)
    return Posting(now + LINK_LASTS, (await profiles.person(work, user_id)).zone, is_link)


async def _compare(work: UnitOfWork, user_id: UserId, duel_id: str, own: Attempt) -> Comparison:
    duel = await links.by_id(work, duel_id)
    if duel is None or (challenger := duel.challenger.who.user_id) is None:
        return Comparison(0, 0)
    others, theirs = await links.rivals_in(work, duel), duel.challenger.attempt
    if any(side.who.user_id == user_id for side in others):
        # This game was set aside, and they have played the duel again since.
        return Comparison(0, 0)
    entry = {"duel_id": duel_id, "user_id": user_id, "attempt": formats.dump(own)}
    await duels.save_entry(work.connection, entry | {"finished_at": work.clock.real_now()})
    tally = await tallies.count(work, user_id, challenger, own, theirs)
    await tallies.count(work, challenger, user_id, theirs, own)
    deserved = _deserved(theirs, own) + [DuelAchievement.CROWD] * (len(others) + 1 >= CROWD)
    news = await achievements.award(work, challenger, deserved)
    await cards.tell_challenger(work, challenger, duel_id, news)
    place = 1 + sum(side.attempt.beats(own) for side in (duel.challenger, *others))
    earned = await achievements.award(work, user_id, _deserved(own, theirs))
    return Comparison(tally.wins, tally.losses, place, len(others) + 2, earned)


def _deserved(own: Attempt, theirs: Attempt) -> list[DuelAchievement]:
    finished = len(own.marks) == ROUNDS
    return [DuelAchievement.FIRST] * finished + [DuelAchievement.WIN] * own.beats(theirs)


async def erase(work: UnitOfWork, user_id: UserId) -> list[str]:
    """Returns the duels whose tables they were on."""
    accepted = await duels.accepted_by(work.connection, user_id)
    await duels.erase(work.connection, user_id)
    return list(accepted)


async def prune(work: UnitOfWork) -> None:
    now = work.clock.real_now()
    await duels.prune(work.connection, now - DUELS_KEPT, now - TALLIES_KEPT)
