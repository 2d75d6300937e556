"""What a command's or a menu's handler is given."""

from dataclasses import dataclass, field, replace

from bot.chat.content import Content, Keyboard, Toast
from bot.chat.handlers.admin_pass import AdminPass
from bot.chat.notices import Notice, outbox_entry, post
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Origin, supergroup_link
from bot.chat.wording import Argument, Words, escape, language_for, words_for, words_in
from bot.game.ids import ChatId, UserId, is_group, owner_of
from bot.game.moves import Refused
from bot.service.display import tracking
from bot.service.games import finding, preconditions
from bot.service.games.capacity import OverShare
from bot.service.records import profiles
from bot.service.records.outbox import OutboxEntry
from bot.service.records.profiles import Group, Person
from bot.service.unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class Policy:
    """The host's settings that handlers need."""

    bot_username: str
    secret: str = field(repr=False)
    allowed_chats: frozenset[int] = frozenset()

    async def allows(self, work: UnitOfWork, chat_id: ChatId) -> bool:
        """With an allow-list, a private chat is for those listed and those who have played."""
        if not self.allowed_chats or chat_id in self.allowed_chats:
            return True
        if not is_group(chat_id):
            return await profiles.is_known(work, owner_of(chat_id))
        group = await profiles.group(work, chat_id)
        return group is not None and group.moved_from in self.allowed_chats


@dataclass(frozen=True, slots=True)
class Context:
    work: UnitOfWork
    origin: Origin
    policy: Policy
    rank: Rank
    group: Group | None
    person: Person | None
    """Set in a private chat. In a group it is None, and `group` is set instead."""
    menu_id: int | None = None
    """The tapped message, if this is a tap."""
    argument: str = ""
    """What followed the command."""
    about_games: bool = False
    """True if the replies should be dropped when the chat's games change before they are sent."""
    stranger: bool = False
    """This is a private chat, and nothing was stored about its person until now."""
    admin_pass: AdminPass | None = None
    """Set if an anonymous admin asked for this menu."""
    stale: bool = False
    """True if the command was sent during a long outage."""
    answered: bool = False
    """An earlier command of the same kind has been answered, so this one gets no reply."""
    replies: list[Content] = field(default_factory=list)

    @property
    def words(self) -> Words:
        if self.group is not None:
            return words_in(self.group.language)
        assert self.person is not None
        return words_for(self.person)

    @property
    def is_admin(self) -> bool:
        return self.rank is Rank.ADMIN

    async def send(self, content: Content) -> None:
        await self._post(content, None)

    async def show(self, content: Content) -> None:
        """Edit the tapped menu, or send a new message after a command."""
        await self._post(content, self.menu_id)

    async def announce(self, content: Content, *, may_lapse: bool = False) -> None:
        """Like `show`, for a change to a game. With `may_lapse`, it is dropped if it goes stale."""
        if not self.answered:
            notice = self._notice(content, self.menu_id)
            await self._queue(notice, may_lapse=may_lapse, changed_game=True)

    def for_later(self, content: Content) -> OutboxEntry:
        """Prepare a reply that will be queued when some long work is done."""
        return outbox_entry(self.origin.place.chat_id, self._notice(content, self.menu_id))

    async def say(self, key: str, keyboard: Keyboard = (), **arguments: Argument) -> None:
        await self.show(Content(self.words.html(key, **arguments), keyboard))

    async def refuse_move(self, refused: Refused) -> Toast | None:
        return await self._refuse(why_refused(refused, self.words))

    async def refuse(self, key: str, **arguments: Argument) -> Toast | None:
        return await self._refuse(self.words.text(key, **arguments))

    async def refuse_rank(self, key: str) -> Toast | None:
        """Refuse somebody who is not an admin, or whose rank Telegram would not tell us."""
        return await self.refuse("rank-unknown" if self.rank is Rank.UNKNOWN else key)

    async def _refuse(self, text: str) -> Toast | None:
        """A tap gets a toast, so that the menu stays for others. A command gets a reply."""
        if self.menu_id is not None:
            return Toast(text, alert=True)
        await self.send(Content(escape(text)))
        return None

    async def _post(self, content: Content, menu_id: int | None) -> None:
        self.replies.append(content)
        if not self.answered:
            notice = self._notice(content, menu_id)
            await self._queue(notice, may_lapse=self.about_games, changed_game=False)

    async def _queue(self, notice: Notice, *, may_lapse: bool, changed_game: bool) -> None:
        place = self.origin.place
        if may_lapse:
            precondition = await preconditions.current(self.work, place, detailed=changed_game)
            notice = replace(notice, precondition=precondition)
        await post(self.work, place.chat_id, notice, urgent=changed_game)

    def _notice(self, content: Content, menu_id: int | None) -> Notice:
        place = self.origin.place
        if self.admin_pass is not None:
            content = self.admin_pass.seal(content, place.chat_id)
        replaces = (place.chat_id, menu_id) if menu_id else None
        return Notice(content, place.thread_id, replaces)


def why_refused(refused: Refused, words: Words) -> str:
    if not isinstance(refused, OverShare):
        return words.text(f"refusal-{refused.reason}")
    if refused.of == "everyone":
        return words.text("share-of-everyone", most=refused.most)
    key = "share-of-chat" if refused.of == "chat" else "share-of-person"
    return words.text(key, pool=refused.pool.name, most=refused.most)


async def enter(
    work: UnitOfWork,
    origin: Origin,
    policy: Policy,
    rank: Rank,
    menu_id: int | None = None,
    argument: str = "",
) -> Context:
    """Load the chat's settings, and create or update the profile of the person or group."""
    if origin.private:
        assert origin.user_id is not None
        stranger = await reopen_private_chat(work, origin.user_id) == Person(origin.user_id)
        person = await profiles.meet(work, origin.user_id, origin.name, origin.language, True)
        context = Context(work, origin, policy, rank, None, person, menu_id, argument)
        return replace(context, stranger=stranger)
    place = origin.place
    group = await profiles.enter_group(
        work, place.chat_id, place.title, language_for(origin.language)
    )
    if group.chat_id != place.chat_id:
        # It came from before the group became a supergroup, where its menu cannot be found.
        place = replace(place, chat_id=group.chat_id, link=supergroup_link(group.chat_id))
        origin, menu_id = replace(origin, place=place), None if menu_id is None else 0
    return Context(work, origin, policy, rank, group, None, menu_id, argument)


async def reopen_private_chat(work: UnitOfWork, user_id: UserId) -> Person:
    """Retry the messages that could not reach this person. Returns their stored profile."""
    if not (person := await profiles.person(work, user_id)).reachable:
        for match in await finding.running_with(work, user_id):
            tracking.try_again(match, match.audience_in_private(user_id))
    return person
