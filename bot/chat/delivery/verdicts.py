"""What a failed call means for us."""

from datetime import timedelta
from enum import StrEnum

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError


class Verdict(StrEnum):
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
    "message is not modified": Verdict.UNCHANGED,
    "message to edit not found": Verdict.MESSAGE_GONE,
    "message to delete not found": Verdict.MESSAGE_GONE,
    "message_id_invalid": Verdict.MESSAGE_GONE,
    "chat not found": Verdict.TURNED_AWAY,
    "message thread not found": Verdict.TURNED_AWAY,
    "topic_deleted": Verdict.TURNED_AWAY,
    "not enough rights to send photos": Verdict.NO_PHOTOS,
    "file identifier": Verdict.BAD_FILE_ID,
    "file_reference": Verdict.BAD_FILE_ID,
}


def verdict_on(error: TelegramError) -> Verdict:
    if isinstance(error, ChatMigrated):
        return Verdict.MIGRATED
    if isinstance(error, RetryAfter):
        return Verdict.FLOOD
    if isinstance(error, Forbidden):
        return Verdict.TURNED_AWAY
    if isinstance(error, BadRequest):
        said = error.message.lower()
        return next((v for words, v in _BAD_REQUESTS.items() if words in said), Verdict.REJECTED)
    return Verdict.UNKNOWN


def retry_after_ms(error: RetryAfter) -> int:
    # It is a number or a timedelta, by an environment variable.
    delay = error.retry_after
    return round(1000 * (delay.total_seconds() if isinstance(delay, timedelta) else delay))
