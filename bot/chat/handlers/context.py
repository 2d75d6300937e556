"""What a command's or a menu's handler is given."""

from dataclasses import dataclass, field, replace

from bot.chat.content import Content, Keyboard, Toast
from bot.chat.notices import Notice, post
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Origin, supergroup_link
from bot.chat.wording import Argument, Words, escape, language_for, words_for, words_in
from bot.game.ids import ChatId, UserId
from bot.game.moves import Refused
from bot.game.waits import MINUTE
from bot.service.display import tracking
from bot.service.games import finding, premises
from bot.service.people import profiles
from bot.service.people.profiles import Group, Person
from bot.service.runtime.unit_of_work import UnitOfWork

ANONYMOUS_GRACE = 10 * MINUTE


@dataclass(frozen=True, slots=True)
class Policy:
    """What the host has decided."""

    bot_username: str
    allowed_chats: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Context:
    work: UnitOfWork
    origin: Origin
    policy: Policy
    rank: Rank
    group: Group | None
    person: Person | None
    """Set in a private chat, where `group` is not."""
    menu_id: int | None = None
    """The tapped message, if this is a tap."""
    argument: str = ""
    """What followed the command."""
    about_games: bool = False
    """Its replies are true only while the same games are on."""
    replies: list[Content] = field(default_factory=list)

    @property
    def words(self) -> Words:
        if self.group is not None:
            return words_in(self.group.language)
        assert self.person is not None
        return words_for(self.person)

    async def send(self, content: Content) -> None:
        await self._post(content, None)

    async def show(self, content: Content) -> None:
        """In place of the tapped menu, or as a new message after a command."""
        await self._post(content, self.menu_id)

    async def announce(self, content: Content, *, may_lapse: bool = False) -> None:
        """Like `show`, for a change to a game. With `may_lapse`, it is about how things stand."""
        place = self.origin.place
        premise = (
            await premises.as_things_stand(self.work, place, detailed=True) if may_lapse else None
        )
        notice = Notice(content, place.thread_id, self._in_place_of(self.menu_id), premise=premise)
        await post(self.work, place.chat_id, notice, urgent=True)

    async def say(self, key: str, keyboard: Keyboard = (), **arguments: Argument) -> None:
        await self.show(Content(self.words.html(key, **arguments), keyboard))

    async def refuse_move(self, refused: Refused) -> Toast | None:
        return await self.refuse(f"refusal-{refused.reason}")

    async def refuse(self, key: str, **arguments: Argument) -> Toast | None:
        """A tap gets a toast, so that the menu stays for others. A command gets a reply."""
        text = self.words.text(key, **arguments)
        if self.menu_id is not None:
            return Toast(text, alert=True)
        await self.send(Content(escape(text)))
        return None

    async def _post(self, content: Content, menu_id: int | None) -> None:
        work, place = self.work, self.origin.place
        self.replies.append(content)
        premise = (
            await premises.as_things_stand(work, place, detailed=False)
            if self.about_games
            else None
        )
        await post(
            work,
            place.chat_id,
            Notice(content, place.thread_id, self._in_place_of(menu_id), premise=premise),
        )

    def _in_place_of(self, menu_id: int | None) -> tuple[ChatId, int] | None:
        return (self.origin.place.chat_id, menu_id) if menu_id else None


async def enter(
    work: UnitOfWork,
    origin: Origin,
    policy: Policy,
    rank: Rank,
    menu_id: int | None = None,
    argument: str = "",
) -> Context:
    """Load the chat's settings, and note who or what we are meeting."""
    if origin.private:
        assert origin.user_id is not None
        await reopen_private_chat(work, origin.user_id)
        person = await profiles.meet(work, origin.user_id, origin.name, origin.language, True)
        return Context(work, origin, policy, rank, None, person, menu_id, argument)
    place = origin.place
    group = await profiles.enter_group(
        work, place.chat_id, place.title, language_for(origin.language)
    )
    if group.chat_id != place.chat_id:
        # It came from before the group became a supergroup, where its menu cannot be found.
        place = replace(place, chat_id=group.chat_id, link=supergroup_link(group.chat_id))
        origin, menu_id = replace(origin, place=place), None if menu_id is None else 0
    # An anonymous admin's taps carry their real id, which Telegram may leave off its lists.
    now, last_seen = work.clock.now(), group.anonymous_admin_at
    if rank is Rank.ADMIN and origin.anonymous_admin:
        await profiles.save_group(work, group := replace(group, anonymous_admin_at=now))
    elif rank is Rank.UNLISTED and last_seen is not None and now - last_seen < ANONYMOUS_GRACE:
        rank = Rank.ADMIN
    return Context(work, origin, policy, rank, group, None, menu_id, argument)


async def reopen_private_chat(work: UnitOfWork, user_id: UserId) -> None:
    """Send whatever could not be sent while they were out of reach."""
    if not (await profiles.person(work, user_id)).reachable:
        for match in await finding.running_with(work, user_id):
            tracking.try_again(match, user_id)
