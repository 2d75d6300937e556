"""What a failed call means for us."""

from datetime import timedelta
from enum import StrEnum

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError


class ErrorKind(StrEnum):
    UNCHANGED = "unchanged"
    MESSAGE_GONE = "message_gone"
    TURNED_AWAY = "turned_away"
    MIGRATED = "migrated"
    NO_PHOTOS = "no_photos"
    BAD_FILE_ID = "bad_file_id"
    FLOOD = "flood"
    REJECTED = "rejected"
    UNKNOWN = "unknown"
    """The call may have been applied."""


_BAD_REQUESTS = {
    "message is not modified": ErrorKind.UNCHANGED,
    "message to edit not found": ErrorKind.MESSAGE_GONE,
    "message to delete not found": ErrorKind.MESSAGE_GONE,
    "message_id_invalid": ErrorKind.MESSAGE_GONE,
    "chat not found": ErrorKind.TURNED_AWAY,
    "message thread not found": ErrorKind.TURNED_AWAY,
    "topic_deleted": ErrorKind.TURNED_AWAY,
    "not enough rights to send photos": ErrorKind.NO_PHOTOS,
    "file identifier": ErrorKind.BAD_FILE_ID,
    "file_reference": ErrorKind.BAD_FILE_ID,
}


def kind_of(error: TelegramError) -> ErrorKind:
    if isinstance(error, ChatMigrated):
        return ErrorKind.MIGRATED
    if isinstance(error, RetryAfter):
        return ErrorKind.FLOOD
    if isinstance(error, Forbidden):
        return ErrorKind.TURNED_AWAY
    if isinstance(error, BadRequest):
        said = error.message.lower()
        return next((v for words, v in _BAD_REQUESTS.items() if words in said), ErrorKind.REJECTED)
    return ErrorKind.UNKNOWN


def retry_after_ms(error: TelegramError) -> int:
    if not isinstance(error, RetryAfter):
        return 0
    # It is a number or a timedelta, by an environment variable.
    delay = error.retry_after
    return round(1000 * (delay.total_seconds() if isinstance(delay, timedelta) else delay))
