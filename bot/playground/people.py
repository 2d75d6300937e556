"""What people do in Telegram, and the updates that the bot gets for it."""

import secrets

from bot.playground.autolinks import COMMAND, with_autolinks
from bot.playground.errors import Json
from bot.playground.links import bot_link, linked_chat_id
from bot.playground.model import ANSWER_WINDOW, BotStatus, Chat, Message, Tap, User
from bot.playground.state import State
from bot.playground.wire import (
    CHANNEL_RELAY,
    chat_json,
    member_json,
    message_json,
    tap_json,
    user_json,
)


class People(State):
    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        thread_id: int | None = None,
        anonymous: bool = False,
        reply_to: Message | None = None,
    ) -> Message:
        """Send a text. This also makes the sender a member, and creates the topic if it is new."""
        if chat.is_private:
            if chat.id != user.id:
                raise ValueError(f"That is not {user.first_name}'s private chat")
            self.unblock(user)
            chat.bot_status = "member"
        elif chat.migrated_to:
            raise ValueError(f"{chat.title} was upgraded: write in the supergroup")
        elif user.id in chat.banned:
            raise ValueError(f"{user.first_name} is banned from {chat.title}")
        chat.members[user.id] = user
        if (chat.forum or chat.is_private) and thread_id is not None:
            chat.topics.setdefault(thread_id, "open")

        message = self.post(chat, user)
        message.text = message.html = text
        message.thread_id, message.anonymous = thread_id, anonymous
        message.entities, message.reply_to = with_autolinks(text, []), reply_to
        if self._bot_receives(chat, text):
            self._deliver(message)
        return message

    def forward(self, user: User, original: Message, chat: Chat) -> Message:
        if original.protected or original.service:
            raise ValueError("A protected message or a service message cannot be forwarded")
        message = self.post(chat, user)
        message.text, message.html, message.picture = original.text, original.html, original.picture
        message.entities, message.forwarded_from = original.entities, original
        if self._bot_receives(chat, original.text):
            self._deliver(message)
        return message

    def channel_post(self, group: Chat, text: str) -> Message:
        """A channel's post, as its discussion group gets it. Comment with `say(reply_to=)`."""
        message = self.post(group, CHANNEL_RELAY)
        message.text = message.html = text
        message.entities, message.channel_post = with_autolinks(text, []), True
        if self._bot_receives(group, text):
            self._deliver(message)
        return message

    def set_auto_delete(self, user: User, chat: Chat, seconds: int) -> None:
        """Post the service message about the timer, in any kind of chat. Nothing is deleted."""
        fields = {"message_auto_delete_timer_changed": {"message_auto_delete_time": seconds}}
        self._deliver(
            self._service_message(chat, user, f"{user.full_name} set auto-delete", fields)
        )

    def tap(self, user: User, message: Message, label: str) -> Tap:
        button = message.button(label)
        if button.data is None:
            raise LookupError(f"{button.text!r} sends the bot nothing: use its url or copy_text")
        return self.tap_data(user, message, button.data)

    def tap_data(self, user: User, message: Message, data: str) -> Tap:
        tap = Tap(str(secrets.randbits(63)), user, data, message, self.now())
        self.taps[tap.id] = tap
        if not self.keep_history:
            while tap.date - next(iter(self.taps.values())).date > ANSWER_WINDOW:
                self.taps.popitem(last=False)
        tap.update_id = self.updates.emit("callback_query", tap_json(tap), f"taps {user.id}")
        return tap

    def open_link(self, user: User, url: str, group: Chat | None = None) -> Chat:
        """Follow a link and return the chat it opens.

        For a startgroup link, `group` is the one that the person picks; by default a new one.
        """
        link = bot_link(url, self.bot_username)
        if link is None:
            chat = self.chats.get(linked_chat_id(url) or 0)
            if chat is None:
                raise ValueError(f"{url} leads to no chat here")
            return chat
        payload = link.payload if link.payload_is_valid else ""
        if link.action == "startgroup":
            group = group or self.add_group("New group", admins=[user], with_bot=False)
            self.add_bot(group, by=user)
            self.say(user, group, f"/start@{self.bot_username} {payload}".rstrip())
            return group
        if link.action == "start":
            self.say(user, self.private(user), f"/start {payload}".rstrip())
        return self.private(user)

    def block(self, user: User) -> None:
        self.set_bot_status(self.private(user), "kicked", by=user)

    def unblock(self, user: User) -> None:
        if self.private(user).bot_status == "kicked":
            self.set_bot_status(self.private(user), "member", by=user)

    def join(self, user: User, group: Chat) -> None:
        group.banned.discard(user.id)
        group.members[user.id] = user
        fields = {"new_chat_members": [user_json(user)]}
        self._deliver(
            self._service_message(group, user, f"{user.full_name} joined the group", fields)
        )

    def leave(self, user: User, group: Chat) -> None:
        self._remove_member(user, group, user, f"{user.full_name} left the group")

    def ban(self, user: User, group: Chat) -> None:
        admin = next((admin for admin in group.admins if admin is not user), user)
        group.banned.add(user.id)
        self._remove_member(user, group, admin, f"{admin.full_name} removed {user.full_name}")

    def add_bot(self, group: Chat, by: User) -> None:
        if not group.has_bot:
            self.set_bot_status(group, "member", by)
            text = f"{by.full_name} added {self.bot.full_name}"
            fields = {"new_chat_members": [user_json(self.bot)]}
            self._deliver(self._service_message(group, by, text, fields))

    def remove_bot(self, group: Chat, by: User) -> None:
        if group.has_bot:
            text = f"{by.full_name} removed {self.bot.full_name}"
            notice = self._service_message(
                group, by, text, {"left_chat_member": user_json(self.bot)}
            )
            self.set_bot_status(group, "kicked", by)
            self._emit(notice)

    def set_bot_status(self, chat: Chat, status: BotStatus, by: User) -> None:
        if status == chat.bot_status:
            return
        old, chat.bot_status = member_json(self.bot, chat.bot_status), status
        self._change_member(chat, by, old, member_json(self.bot, status))

    def _change_member(self, chat: Chat, by: User, old: Json, new: Json) -> None:
        change = {
            "chat": chat_json(chat),
            "from": user_json(by),
            "date": int(self.now()),
            "old_chat_member": old,
            "new_chat_member": new,
        }
        self.updates.emit("my_chat_member", change, f"status {chat.id}")

    def allow_photos(self, group: Chat, allowed: bool) -> None:
        group.photos_allowed = allowed

    def mute(self, group: Chat, muted: bool, by: User) -> None:
        """Restrict the bot and tell it. To mute everyone, with no update, set `group.muted`."""
        free = member_json(self.bot, group.bot_status)
        restricted = member_json(self.bot, "restricted") | {"is_member": True}
        old, new = (free, restricted) if muted else (restricted, free)
        group.muted = muted
        self._change_member(group, by, old, new)

    def reopen_topic(self, group: Chat, thread_id: int, by: User) -> None:
        group.topics[thread_id] = "open"
        notice = self._service_message(
            group, by, "The topic was reopened", {"forum_topic_reopened": {}}
        )
        notice.thread_id = thread_id
        self._deliver(notice)

    def close_topic(self, group: Chat, thread_id: int) -> None:
        group.topics[thread_id] = "closed"

    def delete_topic(self, group: Chat, thread_id: int) -> None:
        group.topics[thread_id] = "deleted"
        for message in group.messages:
            if message.thread_id == thread_id:
                self.delete_message(message)

    def upgrade(self, group: Chat, notices: str = "to,from") -> Chat:
        """Turn a basic group into a new supergroup; `notices` are those the bot gets, in order."""
        if group.type != "group" or group.migrated_to:
            raise ValueError("Only a basic group can be upgraded: add it with supergroup=False")
        if notices not in ("to,from", "from,to", "to", "from", "none"):
            raise ValueError(f"Unknown notices: {notices}")
        new = group.migrated_to = self.add_group(group.title, group.members.values(), group.admins)
        new.bot_status, new.photos_allowed = group.bot_status, group.photos_allowed
        new.banned = set(group.banned)
        owner = next(iter(new.admins or new.members.values()), self.bot)
        text = "The group was upgraded to a supergroup"
        posted = {
            "to": self._service_message(group, owner, text, {"migrate_to_chat_id": new.id}),
            "from": self._service_message(new, owner, text, {"migrate_from_chat_id": group.id}),
        }
        posted["from"].anonymous = True
        for name in notices.split(","):
            if name in posted:
                self._deliver(posted[name])
        return new

    def _bot_receives(self, chat: Chat, text: str) -> bool:
        """In a group, privacy mode passes on only commands, except those for another bot."""
        if chat.is_private or chat.bot_status == "administrator":
            return True
        command = COMMAND.match(text)
        if command is None:
            return False
        return command[1] is None or command[1].lower() == self.bot_username.lower()

    def _remove_member(self, user: User, group: Chat, by: User, text: str) -> None:
        group.members.pop(user.id, None)
        group.admins = [admin for admin in group.admins if admin is not user]
        self._deliver(self._service_message(group, by, text, {"left_chat_member": user_json(user)}))

    def _service_message(self, chat: Chat, sender: User, text: str, fields: Json) -> Message:
        message = self.post(chat, sender)
        message.text, message.service = text, fields
        return message

    def _deliver(self, message: Message) -> None:
        if message.chat.has_bot:
            self._emit(message)

    def _emit(self, message: Message) -> None:
        self.updates.emit("message", message_json(message), f"messages {message.chat.id}")
