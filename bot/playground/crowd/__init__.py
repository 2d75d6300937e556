"""Simulated people who play any party in their group, from what its messages show."""

import asyncio
from dataclasses import dataclass, field
from math import isqrt
from random import Random

from bot.playground.calls import Call
from bot.playground.crowd.board_reader import HUES, Cookie, read_board
from bot.playground.crowd.names import make_name
from bot.playground.model import Chat, Message, User
from bot.playground.server import Telegram

MOST_PEOPLE = 1000
"""The limit on simulated people, counted over all groups."""
_GUESS_CHANCE = 0.4
"""The chance that somebody who missed the change points at a random tile."""
_PASS_CHANCE, _SCORE_CHECK_CHANCE = 0.5, 0.15


@dataclass(frozen=True, slots=True)
class _Person:
    user: User
    attention: float
    """The chance of playing a round."""
    memory: float
    """The chance of noticing the change."""
    seconds: float
    """Their usual time to tap."""


@dataclass(slots=True)
class _Party:
    studied: bytes = b""
    """The picture is read in the race, whose buttons give the board's size."""
    hidden: Cookie | None = None
    buttons: dict[str, str] = field(default_factory=dict)
    """The buttons that the crowd last reacted to, so that it ignores a screen drawn twice."""
    playing: list[_Person] = field(default_factory=list)


class Crowd:
    def __init__(self, tg: Telegram, rng: Random | None = None) -> None:
        self._tg, self._rng = tg, rng or Random()
        self._people: dict[int, _Person] = {}
        self._parties: dict[str, _Party] = {}
        tg.observers.append(self._on_call)

    def __len__(self) -> int:
        return len(self._people)

    def __contains__(self, user: User) -> bool:
        return user.id in self._people

    def add(self, group: Chat, count: int) -> None:
        """Add members without telling the bot. None of them has a private chat with it."""
        rng = self._rng
        for _ in range(count):
            first, last = make_name(rng)
            user = self._tg.add_user(first, last_name=last)
            group.members[user.id] = user
            self._people[user.id] = _Person(
                user, rng.uniform(0.6, 1), rng.uniform(0.1, 0.7), rng.uniform(3, 7)
            )
        for message in group.messages:
            self._react_to(message)

    def _on_call(self, call: Call) -> None:
        if self._people and call.applied and call.message and not call.message.deleted:
            self._react_to(call.message)

    def _react_to(self, message: Message) -> None:
        # A button's data is "g:game:...:meaning", whatever the language of its label.
        offered = [button.data or "" for row in message.buttons for button in row]
        buttons = {data.rpartition(":")[2]: data for data in offered if data.startswith("g:")}
        if not buttons or message.photo is None:
            return
        game = next(iter(buttons.values())).split(":")[1]
        if "again" in buttons:
            self._parties.pop(game, None)
        elif "score" in buttons:
            # Only a party has "My score".
            self._parties.setdefault(game, _Party())
        party = self._parties.get(game)
        if party is None or party.buttons == buttons:
            return
        party.buttons = buttons
        if "score" in buttons:
            self._study(party, message, message.photo)
        elif "pass" in buttons:
            self._race(party, message, message.photo)
        else:
            self._vote(party, message)

    def _study(self, party: _Party, message: Message, picture: bytes) -> None:
        party.studied = picture
        for person in party.playing:
            if self._rng.random() < _SCORE_CHECK_CHANCE:
                self._tap(person, message, party.buttons["score"], self._delay(person))

    def _race(self, party: _Party, message: Message, picture: bytes) -> None:
        rng, side = self._rng, isqrt(len(party.buttons))
        before, after = read_board(party.studied, side), read_board(picture, side)
        changed = next((tile for tile, was in before.items() if after.get(tile) != was), "")
        party.hidden = before.get(changed)
        here = (
            person for user_id, person in self._people.items() if user_id in message.chat.members
        )
        party.playing = [person for person in here if rng.random() < person.attention]
        for person in party.playing:
            if changed and rng.random() < person.memory:
                choice = changed
            elif rng.random() < _GUESS_CHANCE:
                choice = rng.choice(list(party.buttons))
            elif rng.random() < _PASS_CHANCE:
                choice = "pass"
            else:
                continue
            self._tap(person, message, party.buttons[choice], self._delay(person))

    def _vote(self, party: _Party, message: Message) -> None:
        rng = self._rng
        shapes = [data for name, data in party.buttons.items() if name not in HUES]
        colours = [data for name, data in party.buttons.items() if name in HUES]
        for person in party.playing:
            after = self._delay(person)
            for half, choices in enumerate(filter(None, (shapes, colours))):
                data = rng.choice(choices)
                if party.hidden and rng.random() < person.memory:
                    data = party.buttons.get(party.hidden[half], data)
                self._tap(person, message, data, after + half * rng.uniform(0.5, 2))

    def _delay(self, person: _Person) -> float:
        return person.seconds * self._rng.lognormvariate(0, 0.3)

    def _tap(self, person: _Person, message: Message, data: str, after: float) -> None:
        def tap() -> None:
            """Does nothing if the button has gone by the time the delay is over."""
            if not message.deleted and any(b.data == data for row in message.buttons for b in row):
                self._tg.tap_data(person.user, message, data)

        asyncio.get_running_loop().call_later(after, tap)
