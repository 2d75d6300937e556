"""The stand-in's users, chats and settings, which both people and the bot's calls change."""

import itertools
from collections import OrderedDict
from collections.abc import Callable, Iterable

from bot.playground.errors import Json
from bot.playground.files import Files
from bot.playground.flood import FloodLimits
from bot.playground.links import SUPERGROUP_BASE
from bot.playground.model import Chat, Message, Picture, Tap, User
from bot.playground.updates import Updates
from bot.playground.webhook import Webhook


class State:
    def __init__(self, now: Callable[[], float], flood_limits: bool, keep_history: bool) -> None:
        self.now = now
        self.flood_limits = flood_limits
        self.keep_history = keep_history
        # Whether basic groups and private chats share one count of message ids, as in Telegram.
        self.shared_message_ids = False
        self._last_shared_id = 0
        # Whether a refused photo gets the raw code CHAT_SEND_PHOTOS_FORBIDDEN, and not a sentence.
        self.raw_refusals = False
        # Whether the bot is in Telegram's test environment, so its token works only under /test.
        self.test_environment = False
        self.bot_username = "cookieflip_bot"
        self.bot = User(7_000_000_001, "Cookieflip", username=self.bot_username, is_bot=True)
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.taps: OrderedDict[str, Tap] = OrderedDict()
        self.files = Files(keep_content=keep_history)
        self.flood = FloodLimits()
        self.updates = Updates(now, keep_history)
        self.webhook: Webhook | None = None
        # By scope type, the scope's chat and user, and language.
        self.commands: dict[tuple[str, int | None, int | None, str], list[Json]] = {}
        # By language; "" is the default.
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}
        # Newest first.
        self.profile_photos: list[Picture] = []
        self.violations: list[str] = []
        # Ids need more than 32 bits, as real ones do.
        self._user_ids = itertools.count(5_000_000_001)
        self._group_numbers = itertools.count(4_000_000_001)

    def add_user(
        self,
        first_name: str,
        language_code: str | None = "en",
        username: str | None = None,
        last_name: str | None = None,
    ) -> User:
        """Add a person who has not started the bot."""
        user = User(next(self._user_ids), first_name, last_name, username, language_code)
        self.users[user.id] = user
        self.chats[user.id] = Chat(
            user.id, "private", user.full_name, members={user.id: user}, bot_status="left"
        )
        return user

    def add_group(
        self,
        title: str,
        members: Iterable[User] = (),
        admins: Iterable[User] = (),
        supergroup: bool = True,
        forum: bool = False,
        with_bot: bool = True,
    ) -> Chat:
        """Add a group without telling the bot."""
        if forum and not supergroup:
            raise ValueError("Only a supergroup can be a forum")
        number = next(self._group_numbers)
        group = Chat(
            SUPERGROUP_BASE - number if supergroup else -number,
            "supergroup" if supergroup else "group",
            title,
            forum=forum,
            admins=list(admins),
            bot_status="member" if with_bot else "left",
        )
        group.members = {user.id: user for user in (*members, *group.admins)}
        self.chats[group.id] = group
        return group

    def rename_bot(self, username: str) -> None:
        self.bot_username = self.bot.username = username

    def private(self, user: User) -> Chat:
        return self.chats[user.id]

    def post(self, chat: Chat, sender: User) -> Message:
        """Append an empty message for the caller to fill in."""
        chat.last_message_id += 1
        if chat.type != "supergroup":
            if self.shared_message_ids:
                chat.last_message_id = max(chat.last_message_id, self._last_shared_id + 1)
            self._last_shared_id = max(self._last_shared_id, chat.last_message_id)
        message = Message(chat.last_message_id, chat, sender, self.now())
        chat.visible[message.id] = message
        return message

    def delete_message(self, message: Message) -> None:
        """Deletions produce no update, whoever makes them."""
        message.deleted = True
        message.chat.visible.pop(message.id, None)

    def forget_files(self) -> None:
        """Refuse every file id given out so far."""
        self.files.forget()

    @property
    def pending_updates(self) -> int:
        return len(self.updates)

    def push_update(self, raw: Json) -> int:
        """Queue any JSON as an update, numbering it unless it has an `update_id`."""
        return self.updates.push(raw, queue="raw")

    def repeat_update(self, update_id: int | None = None) -> int:
        """Deliver an update again; by default the latest."""
        return self.updates.repeat(update_id)

    def restart_update_ids(self, first: int) -> None:
        self.updates.next_id = first
