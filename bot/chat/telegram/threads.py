"""Answering where the asker is looking.

A place's `thread_id` is a topic's id. A thread of replies, such as the comments under a channel's
post, has the id of the message that began it, and is kept negated to tell the two apart.
"""

from bot.chat.telegram.fields import Raw, optional


def thread_of(message: Raw) -> int | None:
    thread_id = optional(message, "message_thread_id", int)
    if not thread_id or thread_id < 0:
        return None
    if message.get("is_topic_message"):
        return thread_id
    parent = optional(message, "reply_to_message", dict)
    if parent is None or message["chat"].get("is_forum"):
        return None
    # An ordinary reply is read in the group itself, and a board that is a reply slows its taps.
    # A reply to a reply does not say what began the thread, so it may be a comment.
    ordinary = parent.get("message_id") == thread_id and not parent.get("is_automatic_forward")
    return None if ordinary else -thread_id


def sent_into(thread_id: int | None) -> Raw:
    """The parameters that put a new message there."""
    if thread_id is None or thread_id > 0:
        return {"message_thread_id": thread_id}
    return {"reply_parameters": {"message_id": -thread_id, "allow_sending_without_reply": True}}
