"""Telling the database's own trouble from a statement that was wrong."""

import sqlite3

from sqlalchemy import exc

from db.engine import DATABASE_ERRORS

# What is the statement's fault is listed, so that an error we never thought of blames no game.
_WRONG_ON_POSTGRES = ("21", "22", "23", "25P02", "42", "54")
_NO_RIGHT_TABLE_OR_COLUMN = ("42501", "42P01", "42703")
_WRONG_ON_SQLITE = ("SQLITE_CONSTRAINT", "SQLITE_MISMATCH", "SQLITE_RANGE", "SQLITE_TOOBIG")


def is_trouble(error: BaseException) -> bool:
    """A full disk, a read-only or restarting server, a lock: the same work may succeed later."""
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
