"""Telling a failure of the database itself from a statement that was wrong."""

import sqlite3

from sqlalchemy import exc

from db.engine import DATABASE_ERRORS

# Only these codes count as the statement's fault, so an unforeseen error sets no game aside.
_WRONG_ON_POSTGRES = ("21", "22", "23", "25P02", "42", "54")
_NO_RIGHT_TABLE_OR_COLUMN = ("42501", "42P01", "42703")
_WRONG_ON_SQLITE = ("SQLITE_CONSTRAINT", "SQLITE_MISMATCH", "SQLITE_RANGE", "SQLITE_TOOBIG")


def is_trouble(error: BaseException) -> bool:
    """Whether the same work may succeed later, as after a full disk, a restart or a lock."""
    if not isinstance(error, DATABASE_ERRORS):
        return False
    cause = getattr(error, "orig", None) or error
    if isinstance(cause, sqlite3.ProgrammingError):
        return "closed" in str(cause)
    if isinstance(cause, sqlite3.Error):
        name = getattr(cause, "sqlite_errorname", "")
        # We have no triggers, so one that refuses a write is the host's.
        return name == "SQLITE_CONSTRAINT_TRIGGER" or not name.startswith(_WRONG_ON_SQLITE)
    if state := getattr(cause, "sqlstate", None):
        return state in _NO_RIGHT_TABLE_OR_COLUMN or not state.startswith(_WRONG_ON_POSTGRES)
    if isinstance(error, exc.SQLAlchemyError):
        lost = (exc.DBAPIError, exc.TimeoutError, exc.DisconnectionError, exc.PendingRollbackError)
        return isinstance(error, lost)
    return True


def is_collision(error: BaseException) -> bool:
    """Another program, such as `cookieflip retry`, wrote at the same moment."""
    cause = getattr(error, "orig", None) or error
    busy = getattr(cause, "sqlite_errorname", "").startswith("SQLITE_BUSY")
    return busy or getattr(cause, "sqlstate", None) in ("40001", "40P01")
