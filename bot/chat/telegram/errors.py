"""Classifying the errors that Telegram returns."""

from datetime import timedelta
from enum import StrEnum

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError


class ErrorKind(StrEnum):
    UNCHANGED = "unchanged"
    MESSAGE_GONE = "message_gone"
    BLOCKED = "turned_away"
    """The chat is out of reach: the bot was blocked or removed, or the chat or topic is gone."""
    MIGRATED = "migrated"
    NO_PHOTOS = "no_photos"
    BAD_FILE_ID = "bad_file_id"
    FLOOD = "flood"
    REJECTED = "rejected"
    UNKNOWN = "unknown"
    """There was no clear answer, so the call may or may not have taken effect."""


_KINDS_BY_MESSAGE = {
    "message is not modified": ErrorKind.UNCHANGED,
    "message to edit not found": ErrorKind.MESSAGE_GONE,
    "message to delete not found": ErrorKind.MESSAGE_GONE,
    "message_id_invalid": ErrorKind.MESSAGE_GONE,
    "chat not found": ErrorKind.BLOCKED,
    "message thread not found": ErrorKind.BLOCKED,
    "topic_deleted": ErrorKind.BLOCKED,
    "not enough rights to send photos": ErrorKind.NO_PHOTOS,
    "file identifier": ErrorKind.BAD_FILE_ID,
    "file_reference": ErrorKind.BAD_FILE_ID,
    # Codes that the Bot API server may pass on without putting them into words.
    "message_not_modified": ErrorKind.UNCHANGED,
    "chat_send_photos_forbidden": ErrorKind.NO_PHOTOS,
    "chat_send_media_forbidden": ErrorKind.NO_PHOTOS,
    "file_id_invalid": ErrorKind.BAD_FILE_ID,
    "media_empty": ErrorKind.BAD_FILE_ID,
    "user_is_blocked": ErrorKind.BLOCKED,
    "input_user_deactivated": ErrorKind.BLOCKED,
    "peer_id_invalid": ErrorKind.BLOCKED,
    "channel_private": ErrorKind.BLOCKED,
    # The bot is muted or restricted, and still in the chat, even if the status is 403.
    "not enough rights": ErrorKind.REJECTED,
    "chat_send_plain_forbidden": ErrorKind.REJECTED,
    "chat_write_forbidden": ErrorKind.REJECTED,
    "chat_restricted": ErrorKind.REJECTED,
    "message_delete_forbidden": ErrorKind.REJECTED,
}


def kind_of(error: TelegramError) -> ErrorKind:
    if isinstance(error, ChatMigrated):
        return ErrorKind.MIGRATED
    if isinstance(error, RetryAfter):
        return ErrorKind.FLOOD
    if isinstance(error, BadRequest | Forbidden):
        said = error.message.lower()
        otherwise = ErrorKind.BLOCKED if isinstance(error, Forbidden) else ErrorKind.REJECTED
        return next((kind for words, kind in _KINDS_BY_MESSAGE.items() if words in said), otherwise)
    return ErrorKind.UNKNOWN


def retry_after_ms(error: TelegramError) -> int:
    if not isinstance(error, RetryAfter):
        return 0
    # The library gives a number or a timedelta, depending on PTB_TIMEDELTA.
    delay = error.retry_after
    return round(1000 * (delay.total_seconds() if isinstance(delay, timedelta) else delay))
