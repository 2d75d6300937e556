"""Erasing a person while everyone else's record stays whole."""

import json
from contextlib import suppress
from dataclasses import replace

from bot.game.moves import Leave, Refused
from bot.service import playing, profiles
from bot.service.match import TABLE, Match
from bot.service.work import Work
from db import moving, scores

_NOBODIES = range(1000, 2**31)


async def erase(work: Work, user_id: int) -> None:
    """Their seats pass to a random negative id, one per chat, so that ratings still add up."""
    for match in await work.matches_of(user_id):
        with suppress(Refused):
            await playing.make_move(work, match, user_id, Leave(), work.clock.now())

    nobody_in: dict[int, int] = {}
    practice = []
    for match in await work.matches_of(user_id, running=False):
        chat_id = match.place.chat_id
        if chat_id == user_id:
            # Nothing more will be sent for it: the row itself names their chat.
            match.display(TABLE).refused = ""
            practice.append(match.id)
            continue
        if chat_id not in nobody_in:
            nobody_in[chat_id] = -work.rng.choice(_NOBODIES)
        _anonymise(match, user_id, nobody_in[chat_id])
    await work.flush()

    await moving.delete_games(work.connection, practice)
    await scores.clear(work.connection, user_id)
    for chat_id, nobody in nobody_in.items():
        await moving.hand_records_to(work.connection, chat_id, user_id, nobody)
    name = (await profiles.person(work, user_id)).name
    traces = {str(user_id), name, json.dumps(name)[1:-1]} - {""}
    await moving.erase_person(work.connection, user_id, traces, nobody_in.keys())


def _anonymise(match: Match, user_id: int, nobody: int) -> None:
    seat = match.game.seat_of(user_id)
    assert seat is not None
    erased = replace(match.game.players[seat], user_id=nobody, name="")
    match.game = match.game.with_player(seat, erased)
