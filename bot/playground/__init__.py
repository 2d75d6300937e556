"""A strict stand-in for Telegram's Bot API, with people to act as and a page to act through."""

from bot.playground.calls import Call, Upload
from bot.playground.faults import Fault
from bot.playground.model import Button, Chat, Message, Tap, User
from bot.playground.page import add_page
from bot.playground.server import Telegram

__all__ = [
    "Button",
    "Call",
    "Chat",
    "Fault",
    "Message",
    "Tap",
    "Telegram",
    "Upload",
    "User",
    "add_page",
]
