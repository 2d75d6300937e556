"""Erasing a person while everyone else's record stays whole."""

import html
import json
import re
from collections.abc import Collection
from contextlib import suppress

from bot.game.ids import ChatId, UserId, private_chat
from bot.game.moves import Leave, Refused
from bot.service.games import actions
from bot.service.games.actions import PlayerMove
from bot.service.games.finding import read_what_we_can
from bot.service.games.submit import submit
from bot.service.people import profiles
from bot.service.runtime.unit_of_work import UnitOfWork
from db import erasing, games, outbox, scores

_NOBODIES = range(1000, 2**31)
_SHORTENED_TO = 20
"""Captions cut long names short, but never to fewer characters than this."""


async def erase(work: UnitOfWork, user_id: UserId) -> None:
    """Their seats pass to a random negative id, one per chat, so that ratings still add up."""
    await work.flush()
    game_ids = await games.of_person(work.connection, user_id, running=False)
    matches, to_delete = await read_what_we_can(work, game_ids)
    nobody_in: dict[ChatId, UserId] = {}
    for match in matches:
        with suppress(Refused):
            await submit(work, match, PlayerMove(user_id, Leave(), work.clock.now()))
        if (chat_id := match.place.chat_id) == private_chat(user_id):
            to_delete.append(match.id)
        else:
            nobody = nobody_in.setdefault(chat_id, UserId(-work.rng.choice(_NOBODIES)))
            await submit(work, match, actions.Anonymise(user_id, nobody))
    await work.flush()

    await erasing.delete_games(work.connection, to_delete)
    await scores.clear(work.connection, user_id)
    for chat_id, nobody in nobody_in.items():
        await erasing.hand_records_to(work.connection, chat_id, user_id, nobody)
    await _drop_notices_naming(work, (await profiles.person(work, user_id)).name, nobody_in.keys())
    for chat_id in nobody_in:
        await outbox.remove_containing(work.connection, chat_id, str(user_id))
    await erasing.erase_person(work.connection, user_id)


async def _drop_notices_naming(work: UnitOfWork, name: str, chat_ids: Collection[ChatId]) -> None:
    if not name:
        return
    start = name[:_SHORTENED_TO].rstrip()
    spellings = (start, html.escape(start, quote=False))
    as_stored = "|".join(re.escape(json.dumps(s, ensure_ascii=False)[1:-1]) for s in spellings)
    # A whole word, where a line break is stored as a backslash and an n.
    named = re.compile(
        rf"(?:(?<!\w)|(?<=\\n))(?:{as_stored})" + (r"(?!\w)" if start == name else "")
    )
    for chat_id in chat_ids:
        for notice_id, _ in await outbox.waiting(work.connection, chat_id):
            if named.search(await outbox.body_of(work.connection, notice_id, chat_id) or ""):
                await outbox.remove(work.connection, notice_id)
