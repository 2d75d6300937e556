"""What a command's or a menu's handler is given."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bot.chat import links, names
from bot.chat.content import Content, Keyboard, Toast
from bot.chat.handlers import answering
from bot.chat.handlers.admin_pass import AdminPass
from bot.chat.notices import Notice, outbox_entry, post
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Origin, supergroup_link
from bot.chat.wording import Argument, Words, escape, language_for, words_for, words_in
from bot.game.ids import ChatId, UserId, is_group, owner_of, private_chat
from bot.game.moves import Refused
from bot.service.display import playing, tracking
from bot.service.games import finding, preconditions
from bot.service.games.capacity import InLine, OverShare
from bot.service.matches.match import Match
from bot.service.records import members, outbox, profiles
from bot.service.records.members import Member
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
        """With an allow-list, a private chat is for those listed and a listed group's players."""
        if self._lists(chat_id):
            return True
        if is_group(chat_id):
            group = await profiles.group(work, chat_id)
            return group is not None and group.moved_from in self.allowed_chats
        presences = {member.present for member in await self._in_listed_groups(work, chat_id)}
        # Somebody who was let in before keeps their access while nothing is known against it.
        return True in presences or presences == {None}

    async def groups_to_check(self, work: UnitOfWork, private_chat: ChatId) -> list[ChatId]:
        """The groups to ask Telegram about before `allows` is trusted, with the likeliest first."""
        if self._lists(private_chat):
            return []
        known, now = await self._in_listed_groups(work, private_chat), work.clock.now()
        if any(member.present and member.was_lately_asked(now) for member in known):
            return []
        known.sort(key=lambda member: not member.present)
        return [member.chat_id for member in known if not member.was_lately_asked(now)]

    def _lists(self, chat_id: ChatId) -> bool:
        return not self.allowed_chats or chat_id in self.allowed_chats

    async def _in_listed_groups(self, work: UnitOfWork, private_chat: ChatId) -> list[Member]:
        """Empty for somebody who has no profile."""
        if not await profiles.is_known(work, user_id := owner_of(private_chat)):
            return []
        listed = list(filter(is_group, map(ChatId, sorted(self.allowed_chats))))
        return await members.in_groups(work, user_id, await profiles.current_ids(work, listed))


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
    may_reply: Callable[[], bool] = lambda: True
    """Uses up one of the replies that the asker is allowed, if any is left."""
    looks_up: bool = False
    """The replies change nothing, and are of use to the asker alone."""
    subject: str | None = None
    """In a group, a reply takes the place of the last one on this subject."""
    command_id: int | None = None
    """The message that holds the command."""
    by_button: bool = False
    """A button stands for the command. Its message is not a menu, and stays as it is."""
    refusing: bool = False
    replies: list[Content] = field(default_factory=list)
    signs: list[Toast] = field(default_factory=list)
    """What tells a tapper that their answer has gone elsewhere."""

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
            if may_lapse:
                notice = await self._lapsing(notice, detailed=True)
            await post(self.work, self.origin.place.chat_id, notice, urgent=True)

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
        if self.menu_id is not None or self.by_button:
            return Toast(text, alert=True)
        await replace(self, refusing=True).send(Content(escape(text)))
        return None

    async def _post(self, content: Content, menu_id: int | None) -> None:
        self.replies.append(content)
        if self.answered or not self.may_reply():
            return
        notice, place = self._notice(content, menu_id), self.origin.place
        if self.about_games:
            notice = await self._lapsing(notice, detailed=False)
        personal = self.looks_up or self.about_games or self.refusing
        is_new = menu_id is None and not place.private
        if (is_new or self.looks_up) and (match := await playing.at(self.work, place)):
            if personal and await self._answer_in_private(notice, match):
                return
            # It may have to wait, and the board may follow it. A reply calls its asker back.
            notice = replace(notice, reply_to=self.command_id)
        if is_new and self.refusing:
            notice = answering.fleeting(notice)
        elif is_new and self.subject is not None:
            notice = answering.on_subject(notice, self.subject)
        await post(self.work, place.chat_id, notice)

    async def _answer_in_private(self, notice: Notice, match: Match) -> bool:
        """Only a look-up is worth sending somebody off to open their private chat for."""
        work, place, username = self.work, self.origin.place, self.policy.bot_username
        if self.origin.user_id is None:
            return False
        asker = await profiles.person(work, self.origin.user_id)
        if not asker.reachable and (self.refusing or not self.looks_up):
            return False
        await answering.in_private(work, asker, notice, match, self.words)
        if asker.reachable:
            self.signs.append(Toast(self.words.text("answered-in-private")))
        elif self.command_id is None:
            self.signs.append(Toast(url=links.to_answers(username, place.chat_id)))
        else:
            await answering.point_the_way(work, place, self.words, username)
        return True

    async def _lapsing(self, notice: Notice, *, detailed: bool) -> Notice:
        precondition = await preconditions.current(self.work, self.origin.place, detailed=detailed)
        return replace(notice, precondition=precondition)

    def _notice(self, content: Content, menu_id: int | None) -> Notice:
        place = self.origin.place
        if self.admin_pass is not None:
            content = self.admin_pass.seal(content, place.chat_id)
        replaces = (place.chat_id, menu_id) if menu_id else None
        return Notice(content, place.thread_id, replaces, asked_here=True)


def why_refused(refused: Refused, words: Words) -> str:
    if isinstance(refused, InLine):
        return words.text("turn-in-line", minutes=refused.minutes)
    if not isinstance(refused, OverShare):
        return words.text(f"refusal-{refused.reason}")
    if refused.name is not None:
        return words.text("share-of-another", name=names.shown(refused.name), most=refused.most)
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
        await outbox.announce_waiting(work, private_chat(user_id))
        for match in await finding.running_with(work, user_id):
            tracking.try_again(match, match.audience_in_private(user_id))
    return person
