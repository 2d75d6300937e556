"""A live game, a known board, a low target, and a log of the bot's calls."""

from dataclasses import replace

from bot.game import lobby
from bot.game.board import COOKIES, Board, Colour, Cookie, Shape
from bot.game.modes import party
from bot.game.modes.protocol import GameMode
from tests.support.table import Table

B3 = 9
BLUE_HEART = Cookie(Shape.HEART, Colour.BLUE)
GREEN_STAR = Cookie(Shape.STAR, Colour.GREEN)


async def live_game(world, players=3, **options):
    return await (await Table.gather(world, players, **options)).start()


def board(showing=BLUE_HEART, underneath=GREEN_STAR, shift=1):
    """The two cookies are B3's. `shift` chooses what is under every other tile."""
    up, down = list(COOKIES), [*COOKIES[shift:], *COOKIES[:shift]]
    up[B3], down[B3] = showing, underneath
    return Board(tuple(up), tuple(down))


def stack_the_deck(monkeypatch, dealt=None):
    for dealer in (lobby, party):
        monkeypatch.setattr(dealer, "deal", lambda rng: dealt or board())


def lower_the_target(monkeypatch, target=6):
    """So that one perfect round wins."""
    real = GameMode.opening

    def opening(mode, rules, *others):
        return real(mode, replace(rules, target=target), *others)

    monkeypatch.setattr(GameMode, "opening", opening)


class Log:
    """The bot's calls from now on."""

    def __init__(self, world):
        self._calls, self._start = world.tg.calls, len(world.tg.calls)

    def to(self, chat=None, kinds=("send", "edit", "deleteMessage")):
        """`chat` may be a person, whose private chat has their id."""
        return [
            call
            for call in self._calls[self._start :]
            if call.method.startswith(kinds) and (chat is None or call.chat_id == chat.id)
        ]

    def sends(self, chat):
        return self.to(chat, "send")

    def rings(self, chat):
        return [call for call in self.sends(chat) if not call.message.silent]


def saying(world, chat, words):
    return [message for message in world.posts(chat) if words in message.text]
