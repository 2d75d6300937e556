"""Looking up scores. The answer goes to whoever asked, and costs the group no call."""

import hashlib
import hmac
import re
from contextlib import suppress

from bot.chat import links
from bot.chat.buttons import GAME_ID, menu_data
from bot.chat.content import Toast
from bot.chat.handlers import taps
from bot.chat.handlers.context import Context
from bot.chat.handlers.taps import GameTap
from bot.chat.telegram.updates import Origin
from bot.chat.wording import Words
from bot.features.party import usecases
from bot.features.party.rules import state
from bot.features.party.rules.mode import PARTY
from bot.features.party.rules.state import own_score
from bot.features.party.screens import ranking, standings
from bot.features.party.screens.ending import RANKING
from bot.game import moves
from bot.game.ids import ChatId, UserId
from bot.game.mode import mode_of
from bot.game.moves import Refused
from bot.game.state import Phase
from bot.service.games import finding
from bot.service.matches.match import Match
from bot.service.unit_of_work import UnitOfWork

RANKING_LINK = rf"rank_({GAME_ID.pattern})_([0-9]{{1,3}})_([0-9a-f]{{16}})"
_PAGE = re.compile(rf"[0-9]{{1,3}}|{ranking.OWN_PAGE}")


async def my_score(tap: GameTap) -> Toast:
    """The tap keeps the party from ending for want of players, but it enters nobody."""
    with suppress(Refused):
        await taps.play(tap, tap.match, moves.Back())
    game = tap.match.game
    if game.outcome is None and game.seat_of(tap.user_id) is None:
        full = state.of(game).entered >= state.MOST_GUESTS
        return Toast(tap.words.text("refusal-party-full" if full else "party-own-none"), alert=True)
    return await _own_score(tap.work, tap.match, tap.user_id, tap.words)


async def _own_score(work: UnitOfWork, match: Match, user_id: UserId, words: Words) -> Toast:
    points = await usecases.month_points(work, match, user_id)
    # An alert stays until dismissed. That is safe, as a cover comes before the next race.
    return Toast(standings.own(own_score(match.game, user_id), points, words), alert=True)


async def details(tap: GameTap) -> Toast:
    work, match = tap.work, tap.match
    if (recap := state.of(match.game).recap) is None:
        # The round was scored by an earlier release.
        await work.guests.load_into(match, None)
        recap = state.recap_of(match.game)
    seats = {*recap.leaders, *([] if recap.first is None else [recap.first])}
    guests = await work.guests.at_seats(match.id, seats)
    return Toast(ranking.of_round(tap.words, recap, guests), alert=True)


async def full_ranking(context: Context, game_id: str, page: str, key: str = "") -> Toast | None:
    """In the group it gives an alert, or a link to pages of one's own in the private chat."""
    if context.group is None:
        return await ranking_page(context, game_id, page, key)
    work, user_id = context.work, context.origin.user_id
    match = await _ended_party(work, game_id, user_id)
    here = match is not None and match.place.chat_id == context.origin.place.chat_id
    if match is None or user_id is None or not here or not _PAGE.fullmatch(page):
        return await context.refuse("toast-unknown-button")
    if page == ranking.OWN_PAGE:
        return await _own_score(work, match, user_id, context.words)
    if state.of(match.game).placed <= ranking.IN_AN_ALERT:
        guests = await work.guests.fetch(match.id, None)
        if text := ranking.in_an_alert(context.words, guests):
            return Toast(text, alert=True)
    payload = f"rank_{match.id}_{page}_{_key(match, user_id)}"
    return Toast(url=links.to_private_chat(context.policy.bot_username, payload))


async def ranking_page(context: Context, game_id: str, page: str, key: str) -> Toast | None:
    work, reader = context.work, context.origin.user_id
    match = await _opened_by(work, reader, game_id, key)
    if match is None or reader is None or not _PAGE.fullmatch(page):
        return await context.refuse("party-not-your-link")
    guests = await work.guests.fetch(match.id, None)

    def data(to: int | str) -> str:
        return menu_data(RANKING, game_id, to, key)

    await context.show(ranking.page(context.words, match.place.title, guests, reader, page, data))
    return None


async def group_of_link(
    work: UnitOfWork, origin: Origin, game_id: str, _: str, key: str
) -> ChatId | None:
    match = await _opened_by(work, origin.user_id, game_id, key)
    return None if match is None else match.place.chat_id


async def _ended_party(work: UnitOfWork, game_id: str, asker: UserId | None) -> Match | None:
    match = await finding.by_id(work, game_id, only=asker)
    is_one = match is not None and mode_of(match.game) is PARTY and match.game.phase is Phase.ENDED
    return match if is_one else None


async def _opened_by(
    work: UnitOfWork, reader: UserId | None, game_id: str, key: str
) -> Match | None:
    if reader is None or (match := await _ended_party(work, game_id, reader)) is None:
        return None
    return match if hmac.compare_digest(key, _key(match, reader)) else None


def _key(match: Match, user_id: UserId) -> str:
    """Only a tap in the group gives it out, and it is of no use to anybody else."""
    signed = f"ranking:{user_id}".encode()
    return hashlib.blake2b(signed, key=match.secret.encode(), digest_size=8).hexdigest()
