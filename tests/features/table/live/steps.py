"""A live game, a known board, a low target, and a log of the bot's calls."""

from dataclasses import replace

from bot.features.party.rules import mode as party_mode
from bot.features.table.rules import mode as table_mode
from bot.features.table.rules.mode import TableMode
from bot.game.board import Board, Colour, Cookie, Shape, Size
from tests.support.table import Table

B3 = 9
BLUE_HEART = Cookie(Shape.HEART, Colour.BLUE)
GREEN_STAR = Cookie(Shape.STAR, Colour.GREEN)


async def live_game(world, players=3, **options):
    return await (await Table.gather(world, players, **options)).start()


def board(showing=BLUE_HEART, underneath=GREEN_STAR, shift=1):
    """The two cookies are B3's. `shift` chooses what is under every other tile."""
    up, down = (
        list(Size.CLASSIC.cookies),
        [*Size.CLASSIC.cookies[shift:], *Size.CLASSIC.cookies[:shift]],
    )
    up[B3], down[B3] = showing, underneath
    return Board(tuple(up), tuple(down))


def stack_the_deck(monkeypatch, dealt=None):
    for dealer in (table_mode, party_mode):
        monkeypatch.setattr(dealer, "deal", lambda size, rng: dealt or board())


def lower_the_target(monkeypatch, target=6):
    """So that one perfect round wins."""
    real = TableMode.opening

    def opening(mode, rules, *others):
        return real(mode, replace(rules, target=target), *others)

    monkeypatch.setattr(TableMode, "opening", opening)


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
