"""A party's own buttons, its board in /top, and its page in /me."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.content import Content, Toast
from bot.chat.handlers import taps
from bot.chat.handlers.boards import ALL_TIME, MONTH, Board, Chats, RecordPage, Subject
from bot.chat.handlers.context import Context
from bot.chat.handlers.taps import GameTap
from bot.chat.screens.canvas import canvas_for
from bot.chat.wording import Html, Words
from bot.features.party import usecases
from bot.features.party.rules import state
from bot.features.party.rules.mode import PARTY
from bot.features.party.rules.state import own_score
from bot.features.party.screens import ending
from bot.features.party.screens import scores as screens
from bot.features.party.screens.standings import own
from bot.game import moves
from bot.game.ids import ChatId, UserId
from bot.game.mode import mode_of
from bot.game.moves import Refused
from bot.game.screens import Screen
from bot.service.games import finding
from bot.service.matches.match import PUBLIC
from bot.service.records import profiles, standings
from bot.service.unit_of_work import UnitOfWork


async def my_score(tap: GameTap) -> Toast:
    """The tap keeps the party from ending for want of players, but it enters nobody."""
    with suppress(Refused):
        await taps.play(tap, tap.match, moves.Back())
    game = tap.match.game
    if game.outcome is None and game.seat_of(tap.user_id) is None:
        full = state.of(game).entered >= state.MOST_GUESTS
        return Toast(tap.words.text("refusal-party-full" if full else "party-own-none"), alert=True)
    # An alert stays until dismissed. That is safe, as a cover comes before the next race.
    return Toast(own(own_score(game, tap.user_id), tap.words), alert=True)


async def ranking(context: Context, game_id: str, page: str) -> Toast | None:
    """Show a page by editing the podium's caption, so that the group gets no new message."""
    work, match = context.work, await finding.by_id(context.work, game_id)
    cue = None if match is None else match.cue(PUBLIC)
    if (
        match is None
        or cue is None
        or cue.screen is not Screen.END
        or mode_of(match.game) is not PARTY
        or match.place.chat_id != context.origin.place.chat_id
        or not (page.isdigit() or page == ending.OWN_PAGE)
    ):
        return await context.refuse("toast-unknown-button")
    canvas = canvas_for(match, PUBLIC, cue, None, context.policy.bot_username, work.clock.now())
    number = int(page) if page.isdigit() else ending.page_of(canvas, context.origin.user_id)
    if number is None:
        asker = context.origin.user_id
        return Toast(
            own(None if asker is None else own_score(match.game, asker), canvas.words), alert=True
        )
    content = ending.page(canvas, number)
    await context.show(replace(content, picture=None) if match.ends_in_words else content)
    if page != ending.OWN_PAGE or (user_id := context.origin.user_id) is None:
        return None
    # The whole group shares the page, and somebody else may turn it first.
    return Toast(own(own_score(match.game, user_id), canvas.words))


class PartyBoard(Board):
    name = PARTY.category
    spans = (MONTH, ALL_TIME)
    default_span = ALL_TIME

    def label(self, words: Words) -> str:
        return words.text("button-parties")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await usecases.chats_of(work, user_id)

    def heading(self, words: Words, when: str) -> str:
        return words.text("top-parties", span=when)

    def crowning(self, words: Words, names: str, count: int) -> Html:
        return words.html("crowning-party", names=names)

    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool:
        return await standings.has_leaders(work, chat_id, self.name)

    async def draw(self, subject: Subject, span: str) -> Content:
        work, words, asker = subject.work, subject.words, subject.user_id
        month = None if span == ALL_TIME else subject.month(span)
        period = month or standings.ALL_TIME
        board = await standings.leaderboard(work, subject.chat_id, self.name, period, asker)
        return screens.board(words, subject.title, month, *board, asker)


class PartyPage(RecordPage):
    name = PARTY.category
    order = 20

    def label(self, words: Words) -> str:
        return words.text("button-parties")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await usecases.chats_of(work, user_id)

    async def draw(self, subject: Subject) -> Content:
        assert subject.user_id is not None
        work = subject.work
        record = await usecases.record_of(work, subject.chat_id, subject.user_id, subject.month())
        group = await profiles.group(work, subject.chat_id)
        zone = None if group is None else group.zone
        return screens.record(subject.words, subject.name, subject.title, record, zone)
