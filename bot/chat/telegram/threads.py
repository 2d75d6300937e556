"""Finding the topic or comment thread of a message, so that the reply goes to the same place.

A positive `thread_id` is a forum topic's id. A negative one is a thread of replies, such as the
comments under a channel's post: it is the id of the thread's first message, negated.
"""

from bot.chat.telegram.fields import Raw, optional
from bot.game.ids import ThreadId


def thread_of(message: Raw) -> ThreadId | None:
    thread_id = optional(message, "message_thread_id", int)
    if not thread_id or thread_id < 0:
        return None
    if message.get("is_topic_message"):
        return ThreadId(thread_id)
    parent = optional(message, "reply_to_message", dict)
    if parent is None or message["chat"].get("is_forum"):
        return None
    # An ordinary reply is answered in the group itself, since taps are slower on a board that is
    # sent as a reply.
    # A reply to a reply does not show how its thread began, so it is treated as a comment.
    ordinary = parent.get("message_id") == thread_id and not parent.get("is_automatic_forward")
    return None if ordinary else ThreadId(-thread_id)


def thread_parameters(thread_id: ThreadId | None, reply_to: int | None = None) -> Raw:
    """Return the Bot API parameters that send a new message into this thread."""
    if thread_id is not None and thread_id < 0:
        reply_to = reply_to or -thread_id
        thread_id = None
    reply = reply_to and {"message_id": reply_to, "allow_sending_without_reply": True}
    return {"message_thread_id": thread_id, "reply_parameters": reply}
