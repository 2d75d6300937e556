"""/kick: an admin, or most of the other players, removes somebody from a game."""

from typing import NamedTuple

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.names import Roster, shown
from bot.chat.screens.canvas import label_of
from bot.chat.screens.verdicts import verdict_line
from bot.chat.spelling import loosely
from bot.chat.telegram.admins import Rank
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.features.controls.handlers import questions
from bot.features.controls.handlers.commands import name_in
from bot.features.controls.handlers.questions import ANYBODY
from bot.game import moves
from bot.game.ids import UserId
from bot.game.moves import Refusal, Refused
from bot.game.state import Game
from bot.game.views import seats_of
from bot.service.games.actions import PlayerMove
from bot.service.games.submit import submit
from bot.service.matches.match import Match

NOBODY = UserId(0)
MOST_OFFERED = 16


class _Candidate(NamedTuple):
    match: Match
    user_id: UserId
    label: str
    whole_name: str


async def kick(
    context: Context, game_id: str | None = None, target: str = "", asker: str = ANYBODY
) -> Toast | None:
    if not questions.is_theirs(context, asker):
        return await context.refuse("not-your-question")
    matches = await questions.games_meant(context, game_id)
    if not matches:
        return await context.refuse("no-game")
    if context.rank is not Rank.ADMIN:
        matches = [match for match in matches if match.has_playing(context.origin.user_id)]
    if not matches:
        return await context.refuse(
            "rank-unknown" if context.rank is Rank.UNKNOWN else "may-not-kick"
        )
    if game_id is None:
        return await _offer(context, matches)
    people = [matches[0].game.players[seat].user_id for seat in matches[0].game.people]
    chosen = [user_id for user_id in people if str(user_id) == target]
    if not chosen:
        return await context.refuse_move(Refused(Refusal.ALREADY_GONE))
    return await _remove(context, matches[0], chosen[0])


async def _offer(context: Context, matches: list[Match]) -> Toast | None:
    """Text after the command filters the names, because a large game has too many to list."""
    words, wanted = context.words, loosely(context.argument)
    people = [
        _Candidate(match, player.user_id, roster.name(seat), player.name)
        for match in matches
        for roster in [Roster(seats_of(match.game), words)]
        for seat in match.game.people
        if (player := match.game.players[seat]).user_id != context.origin.user_id
    ]
    if not people:
        return await context.refuse("nobody-to-kick")
    found = [it for it in people if wanted in loosely(it.label) or wanted in loosely(it.whole_name)]
    missed = None if found else words.html("kick-no-match", name=shown(context.argument))
    people = found or people
    answers = (
        (name + f" · {label_of(match, words)}" * (len(matches) > 1), _data(match, user_id))
        for match, user_id, name, _ in people[:MOST_OFFERED]
    )
    keyboard = questions.keyboard(context, answers)
    more = words.html("party-kick-by-name") if len(people) > MOST_OFFERED else None
    named = tuple(person.user_id for person in people[:MOST_OFFERED])
    text = paragraphs(missed, words.html("kick-whom"), more)
    await context.show(Content(text, keyboard, names=named))
    return None


async def _remove(context: Context, match: Match, target: UserId) -> Toast | None:
    work, asker = context.work, context.origin.user_id or NOBODY
    words = questions.words_for(context, match)
    name, before = name_in(match, target, words), match.game
    move = moves.Remove(target, by_admin=context.rank is Rank.ADMIN)
    try:
        receipt = await submit(work, match, PlayerMove(asker, move, work.clock.now()))
    except Refused as refused:
        return await context.refuse_move(refused)
    if not match.has_playing(target):
        kicked = words.html("kicked", name=name, admin=int(move.by_admin))
        text = lines(kicked, _what_it_counts_for(match.game, words))
        await questions.announce(context, match, Content(text, names=(target,)))
    elif match.game != before:
        missing = receipt.removal_requests_missing
        text = words.html(
            "kick-requested", name=name_in(match, asker, words), target=name, missing=missing
        )
        agree = Button(words.text("button-agree-to-kick"), _data(match, target))
        news = Content(text, ((agree,),), names=(asker, target))
        await questions.announce(context, match, news, may_lapse=True)
    return Toast(context.words.text("toast-done"))


def _what_it_counts_for(game: Game, words: Words) -> Html:
    if game.verdict is None or game.board is None:
        return words.html("not-counted-for-them")
    for_fun = words.html("for-fun") if game.outcome is None else None
    return lines(verdict_line(words, game.verdict), for_fun)


def _data(match: Match, user_id: UserId) -> str:
    return menu_data("kick", match.id, user_id)
