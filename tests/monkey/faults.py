"""What may go wrong with a call, or for a while. To add a fault, add a row."""

import asyncio

from tests.support.table import NAMES
from tests.support.world import MINUTE

SHOWING = ("send", "edit", "deleteMessage")
ANY = (*SHOWING, "answer", "getUpdates", "getChatMember", "getWebhookInfo")

# A name, its chance on each call, how the methods that it strikes begin, and a Fault's fields.
FAULTS = (
    ("refused with a 500", 0.015, ANY, {}),
    ("made, then a 502", 0.01, SHOWING, {"status": 502, "apply": True}),
    ("dropped", 0.01, ANY, {"drop": True}),
    ("made, then dropped", 0.01, ANY, {"drop": True, "apply": True}),
    ("a short flood limit", 0.01, SHOWING, {"retry_after": 2}),
    ("a long flood limit", 0.002, SHOWING, {"retry_after": 35}),
    ("hung", 0.003, SHOWING, {"hold": MINUTE}),
    ("made, then hung", 0.003, SHOWING, {"hold": MINUTE, "apply": True}),
    ("made, with a slow answer", 0.01, SHOWING, {"status": 200, "hold": 4, "apply": True}),
    ("made late, after the bot gave up", 0.006, ("edit",), {"status": 200, "hold": 35}),
)
HERD = 6


def slow_the_uplink(monkey, _room, _player):
    uplink = monkey.world.tg.uplink
    uplink.picture_bytes, uplink.mbit = 100_000, monkey.rng.choice([0.05, 0.2, 1])
    asyncio.get_running_loop().call_later(MINUTE, setattr, uplink, "mbit", None)


def mute(monkey, room, _player):
    tg, group = monkey.world.tg, room.group
    if not group.muted:
        tg.mute(group, True, by=group.admins[0])
        seconds = monkey.rng.choice([5, 40, 12 * MINUTE])
        asyncio.get_running_loop().call_later(seconds, _unmute, tg, group)


def _unmute(tg, group):
    """Nobody can change a group that a supergroup has replaced."""
    if not group.migrated_to:
        tg.mute(group, False, by=group.admins[0])


def gather_a_herd(monkey, _room, _player):
    """Long games that nobody plays, so that their reminders and deadlines all fall together."""
    tg, loop = monkey.world.tg, asyncio.get_running_loop()

    def start(group, host, guest):
        if lobby := monkey.world.showing(group, "Join"):
            tg.tap(guest, lobby, "Join")
            loop.call_later(1, tg.tap_data, host, lobby, lobby.button("Start").data)

    for number in range(HERD):
        users = [tg.add_user(name) for name in NAMES[:2]]
        group = tg.add_group(f"Herd {number}", users)
        tg.say(users[0], group, "/longgame")
        loop.call_later(5, start, group, *users)


# Rows as in ACTIONS, among which they are chosen.
SPELLS = (
    ("slow uplink", 0.8, slow_the_uplink),
    ("muted", 0.5, mute),
    ("herd", 0.2, gather_a_herd),
)
