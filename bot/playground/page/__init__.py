"""A web page that shows the stand-in's chats, so that one person can play every seat."""

from collections.abc import Mapping

from bot.playground.crowd import Crowd
from bot.playground.page.actions import Actions, Skip
from bot.playground.page.routes import Routes
from bot.playground.server import Telegram

PLAYERS = ("Iwona", "Michał", "Basia", "Krysia")
GROUP_TITLE = "Kitchen table"
LANGUAGES = {"en": "English", "pl": "Polski"}


def add_page(tg: Telegram, skip: Skip, languages: Mapping[str, str] = LANGUAGES) -> None:
    """Seed a group and serve the page at `/`. Call before `tg.start()`.

    `skip` moves the clock that the stand-in and the bot share forward by some seconds.
    `languages` names each code that a player's Telegram can be set to.
    """
    tg.shared_message_ids = True
    players = [tg.add_user(name) for name in PLAYERS]
    # A basic group, so that it can be upgraded.
    tg.add_group(GROUP_TITLE, members=players, admins=players[:1], supergroup=False)
    crowd = Crowd(tg)
    Routes(tg, Actions(tg, skip, crowd, languages), crowd).install()
