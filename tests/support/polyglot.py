"""A table whose buttons are named in English, whatever language they are shown in."""

from bot.chat.wording import words_in
from bot.game.board import Colour, Shape
from tests.support.table import Table

_KEYS = {
    "Join": "button-join",
    "I'm the youngest": "button-youngest",
    "Add computer": "button-add-computer",
    "Start": "button-start",
    "Ready": "button-ready",
    "Details": "button-details",
    "Pass": "button-pass",
    "Take my turn": "button-take-turn",
}


class PolyglotTable(Table):
    """Everybody at it has the first player's language."""

    @property
    def words(self):
        return words_in(self.players[0].language_code)

    def label(self, english):
        if english.lower() in tuple(Shape):
            return self.words.text("button-shape", shape=english.lower())
        if english.lower() in tuple(Colour):
            return self.words.text("button-colour", colour=english.lower())
        return self.words.text(_KEYS[english]) if english in _KEYS else english

    async def open(self, command="/play"):
        lobby = await self.say(self.players[0], command)
        self.id = lobby.button(self.label("Join")).data.split(":")[1]
        for player in self.players[1:]:
            await self.press(player, "Join")
        await self.press(self.players[0], "I'm the youngest")
        return lobby

    async def start(self, command="/play"):
        await self.open(command)
        await self.press(self.players[0], "Start")
        return self

    async def press(self, user, *labels):
        return await super().press(user, *map(self.label, labels))

    async def press_private(self, user, *labels):
        return await super().press_private(user, *map(self.label, labels))


async def choose(table, *labels):
    """The admin picks these in /settings. Returns the menu."""
    menu = await table.say(table.players[0], "/settings")
    for label in labels:
        await table.world.tap(table.players[0], menu, label)
    return menu
