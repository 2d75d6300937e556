"""A strict stand-in for Telegram's Bot API, with simulated users and a web page to play them."""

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
