"""From a failed call to what happens next, row by row."""

import pytest
from telegram.error import BadRequest, ChatMigrated, Forbidden, NetworkError, RetryAfter, TimedOut

from bot.chat.delivery import failures
from bot.chat.delivery.failures import Failure, Remedy, remedy_for, remedy_for_notice
from bot.chat.telegram.errors import ErrorKind, kind_of
from bot.service.matches.planner import CallKind

SEND, EDIT, DELETE, COVER = CallKind.SEND, CallKind.EDIT, CallKind.DELETE, CallKind.COVER
NO_PHOTOS = BadRequest("Not enough rights to send photos to the chat")
GONE = BadRequest("Message to edit not found")
TOO_OLD = BadRequest("Message can't be deleted")
CLOSED = BadRequest("Topic_closed")
BAD_FILE = BadRequest("Wrong file identifier/HTTP URL specified")
BLOCKED = Forbidden("bot was blocked by the user")
MIGRATED = ChatMigrated(-1001)
HIDING, PRIVATE, MOVED = {"hides_a_board": True}, {"public": False}, {"sent_to_old_chat": True}

ROWS = [
    (EDIT, TimedOut(), {}, Remedy.RETRY_UNSURE),
    (SEND, NetworkError("Bad Gateway"), {"game_over": True}, Remedy.RETRY_UNSURE),
    (DELETE, RetryAfter(5), MOVED, Remedy.WAIT),
    (DELETE, TOO_OLD, HIDING, Remedy.COVER_INSTEAD),
    (DELETE, MIGRATED, MOVED, Remedy.COVER_INSTEAD),
    (EDIT, BAD_FILE, HIDING, Remedy.PLAN_AGAIN),
    (SEND, NO_PHOTOS, {"closing_message": True, "game_over": True}, Remedy.SEND_AS_TEXT),
    (SEND, NO_PHOTOS, {}, Remedy.RETRY),
    (COVER, MIGRATED, MOVED, Remedy.FORGET),
    (SEND, MIGRATED, MOVED, Remedy.PLAN_AGAIN),
    (SEND, MIGRATED, {"game_over": True}, Remedy.RETRY),
    (EDIT, GONE, {}, Remedy.FORGET),
    (EDIT, BLOCKED, MOVED, Remedy.FORGET),
    (COVER, CLOSED, HIDING | PRIVATE, Remedy.GIVE_UP_ON_CHAT),
    (COVER, CLOSED, HIDING, Remedy.RETRY),
    (SEND, BLOCKED, PRIVATE, Remedy.GIVE_UP_ON_CHAT),
    (SEND, CLOSED, {"game_over": True}, Remedy.GIVE_UP_ON_CHAT),
    (SEND, CLOSED, {}, Remedy.RETRY),
]


@pytest.mark.parametrize(("call", "error", "facts", "remedy"), ROWS)
def test_a_games_call(call, error, facts, remedy):
    assert remedy_for(Failure(call, kind_of(error), **facts)) is remedy


def test_each_row_of_the_table_decides_one_of_those():
    described = [Failure(call, kind_of(error), **facts) for call, error, facts, _ in ROWS]
    rows = [fits for fits, _ in failures._FOR_A_GAME]

    deciding = {next((fits for fits in rows if fits(failure)), None) for failure in described}

    assert deciding == {*rows, None}


@pytest.mark.parametrize(
    ("error", "remedy"),
    [
        (TimedOut(), Remedy.RETRY_UNSURE),
        (RetryAfter(5), Remedy.WAIT),
        (BAD_FILE, Remedy.RETRY),
        (MIGRATED, Remedy.SEND_ANEW),
        (GONE, Remedy.SEND_ANEW),
        (NO_PHOTOS, Remedy.SEND_AS_TEXT),
        (BLOCKED, Remedy.FORGET),
        (CLOSED, Remedy.FORGET),
        (BadRequest("Message is not modified"), Remedy.FORGET),
    ],
)
def test_a_notice(error, remedy):
    assert remedy_for_notice(kind_of(error)) is remedy


@pytest.mark.parametrize("call", CallKind)
@pytest.mark.parametrize("error", ErrorKind)
def test_a_board_in_the_group_is_never_written_off_while_it_may_be_there(call, error):
    remedy = remedy_for(Failure(call, error, hides_a_board=True))

    assert (remedy is Remedy.FORGET) == (error is ErrorKind.MESSAGE_GONE)
