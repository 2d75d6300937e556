"""/ladder and its button, the board of /top and the page of /me."""

from bot.chat.content import Content, Toast
from bot.chat.handlers.boards import ALL_TIME, Board, Chats, RecordPage, Subject
from bot.chat.handlers.context import Context
from bot.chat.handlers.solo import return_to_run
from bot.chat.wording import Words
from bot.features.ladder import usecases
from bot.features.ladder.rules.mode import LADDER
from bot.features.ladder.screens import records
from bot.game.ids import ChatId, UserId, private_chat
from bot.game.moves import Refused
from bot.service.games import solo
from bot.service.records import standings
from bot.service.unit_of_work import UnitOfWork


async def in_group(context: Context) -> None:
    username, group = context.policy.bot_username, context.origin.place.chat_id
    await context.send(records.offer_to_a_group(context.words, username, group))


async def from_group(context: Context, _group: str) -> None:
    await in_private(context)


async def in_private(context: Context) -> None:
    person = context.person
    assert person is not None
    if not await return_to_run(context, LADDER):
        bests = await usecases.bests_of(context.work, person.user_id)
        best = next((it for it in bests if it.listens == person.boards_in_words), None)
        await context.send(records.offer(context.words, best))


async def climb(context: Context) -> Toast | None:
    work, person, words = context.work, context.person, context.words
    if person is None:
        return Toast(words.text("toast-unknown-button"))
    if await return_to_run(context, LADDER):
        return Toast(words.text("already-on"))
    game = LADDER.open(solo.player(person), work.clock.now(), work.rng)
    try:
        await solo.open_alone(work, context.origin.place, words.language, game)
    except Refused as refused:
        return await context.refuse_move(refused)
    return Toast(words.text("toast-started"))


class BestsBoard(Board):
    name = "ladder"
    spans = (ALL_TIME,)
    default_span = ALL_TIME
    earlier_spans = ()
    crowned = False

    def label(self, words: Words) -> str:
        return words.text("ladder-title")

    def heading(self, words: Words, when: str) -> str:
        return words.text("ladder-board")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        has_climbed = await usecases.bests_of(work, user_id)
        return await usecases.groups_of(work, user_id) if has_climbed else {}

    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool:
        return await usecases.anybody_climbed(work, chat_id)

    async def draw(self, subject: Subject, span: str) -> Content:
        words, asker = subject.words, subject.user_id
        entries, total = await usecases.leaders(subject.work, subject.chat_id, asker)
        return records.board(words, subject.title, self.heading(words, span), entries, total, asker)


class BestPage(RecordPage):
    name = "ladder"
    order = 60

    def label(self, words: Words) -> str:
        return words.text("ladder-title")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        """A best is the same in every chat, so it is offered wherever they have a record."""
        if not await usecases.bests_of(work, user_id):
            return {}
        groups, own = await usecases.groups_of(work, user_id), private_chat(user_id)
        if groups and own not in await standings.chats_with_a_record(work, user_id):
            return groups
        return groups | {own: None}

    async def draw(self, subject: Subject) -> Content:
        assert subject.user_id is not None
        bests = await usecases.bests_of(subject.work, subject.user_id)
        return records.record(subject.words, subject.name, bests)
