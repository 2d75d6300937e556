"""The newest message that we have been sent from each supergroup or topic. Only its id is kept."""

from cachetools import LRUCache

from bot.chat.telegram.updates import Raw
from bot.game.ids import ThreadId

REMEMBERED_CHATS = 5000


class RecentTalk:
    """An admin bot is sent every message. Any other hears only of commands and replies to it."""

    def __init__(self) -> None:
        self._newest: LRUCache[tuple[int, int | None], int] = LRUCache(REMEMBERED_CHATS)

    def note(self, update: Raw) -> None:
        match message := update.get("message") or {}:
            case {"message_id": int(number), "chat": {"id": int(chat), "type": "supergroup"}}:
                in_topic, thread = message.get("is_topic_message"), message.get("message_thread_id")
                topic = thread if in_topic and isinstance(thread, int) else None
                self._newest[chat, topic] = number

    def since(self, chat_id: int, thread_id: ThreadId | None, message_id: int) -> bool:
        return self._newest.get((chat_id, thread_id), 0) > message_id
