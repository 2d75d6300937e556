"""What happens besides presses on fresh screens. To add an action, add a row to ACTIONS.

An action takes the monkey, a room and one of its players. It may be async, and the players go on
pressing meanwhile.
"""

import asyncio

from bot.game.board import Size
from tests.monkey.bad_days import BAD_DAYS
from tests.monkey.buttons import offered
from tests.monkey.duels import follow_a_shared_link
from tests.monkey.faults import SPELLS
from tests.monkey.players import KEEN, Player
from tests.support.world import HOUR, MINUTE

PASSERS_BY = 8


def in_the_group(*commands):
    def say(monkey, room, player):
        monkey.world.tg.say(player.user, room.group, monkey.rng.choice(commands))

    return say


def in_private(*commands):
    def say(monkey, _room, player):
        tg = monkey.world.tg
        tg.say(player.user, tg.private(player.user), monkey.rng.choice(commands))

    return say


async def change_the_size(monkey, room, _player):
    """Only the next game takes it, so games of two sizes may run side by side."""
    world, admin = monkey.world, room.group.admins[0]
    world.tg.say(admin, room.group, "/settings")
    await asyncio.sleep(2)
    data = f"m:group:size:{monkey.rng.choice(list(Size)).value}"
    if menus := [post for post in world.posts(room.group) if data in offered(post)]:
        world.tg.tap_data(admin, menus[-1], data)


def draw_passers_by(monkey, room, _player):
    """They have not started the bot. For two minutes they press things, which fills a party."""
    for number in range(PASSERS_BY):
        user = monkey.world.tg.add_user(f"Passer-by {number}")
        room.group.members[user.id] = user
        room.players.append(player := Player(monkey, user, KEEN))
        asyncio.get_running_loop().call_later(2 * MINUTE, room.players.remove, player)


def tap_an_old_button(monkey, _room, player):
    if player.seen:
        player.press(*monkey.rng.choice(player.seen))


def switch_to_words(monkey, _room, player):
    if message := monkey.world.last(monkey.world.tg.private(player.user)):
        player.press(message, "m:own:words:on")


def follow_a_link(monkey, room, player):
    posts = monkey.world.posts(room.group)
    if links := [b.url for post in posts for row in post.buttons for b in row if b.url]:
        monkey.world.tg.open_link(player.user, links[-1])


def repeat_an_update(monkey, _room, _player):
    monkey.world.tg.repeat_update()


def delete_a_message(monkey, room, player):
    world = monkey.world
    if message := world.last(monkey.rng.choice([room.group, world.tg.private(player.user)])):
        world.tg.delete_message(message)


def block(monkey, _room, player):
    if monkey.world.tg.private(player.user).has_bot:
        monkey.world.tg.block(player.user)


def upgrade(monkey, room, _player):
    if room.group.type == "group":
        notices = monkey.rng.choice(["to,from", "from,to", "to", "from", "none"])
        room.group = monkey.world.tg.upgrade(room.group, notices)


def forget_files(monkey, _room, _player):
    monkey.world.tg.forget_files()


async def kill(monkey, _room, _player):
    with monkey.outage():
        await monkey.world.kill()
        await asyncio.sleep(monkey.rng.choice([0.5, 1, 4, 20]))
        monkey.world.begin()
        await asyncio.sleep(3)


async def cut_telegram_off(monkey, _room, _player):
    with monkey.outage():
        monkey.cut_off = True
        await asyncio.sleep(monkey.rng.choice([1, 8, 30]))
        monkey.cut_off = False
        await asyncio.sleep(6)


async def let_hours_pass(monkey, _room, _player):
    with monkey.players_away():
        await monkey.world.wait(monkey.rng.choice([1, 13, 30]) * HOUR)


# A name, how often it is chosen beside the others, and what it does.
ACTIONS = (
    ("live game", 10, in_the_group("/play")),
    ("party", 4, in_the_group("/party")),
    ("passers-by", 1, draw_passers_by),
    ("long game", 3, in_the_group("/longgame")),
    ("board size", 4, change_the_size),
    ("practice", 1.5, in_private("/play")),
    ("daily puzzle", 3, in_private("/daily")),
    ("daily card", 1.5, in_the_group("/daily")),
    ("duel", 3, in_private("/duel")),
    ("duel card", 1, in_the_group("/duel")),
    ("duel link", 4, follow_a_shared_link),
    ("ladder", 2, in_private("/ladder")),
    ("boards in words", 0.5, switch_to_words),
    ("repost", 3, in_the_group("/board")),
    ("leave or stop", 1.5, in_the_group("/leave", "/stop")),
    ("pause or kick", 1, in_the_group("/pause", "/kick")),
    ("group command", 2, in_the_group("/top", "/me", "/settings", "/help", "/rules")),
    ("private command", 3, in_private("/start", "/games", "/me", "/top", "/settings", "hello")),
    ("private pause", 0.5, in_private("/pause", "/board", "/stop")),
    ("/forgetme", 1.5, in_private("/forgetme")),
    ("old button", 8, tap_an_old_button),
    ("link", 3, follow_a_link),
    ("repeated update", 2, repeat_an_update),
    ("deleted message", 1.5, delete_a_message),
    ("block", 0.7, block),
    ("upgrade", 0.7, upgrade),
    ("forgotten files", 0.3, forget_files),
    *BAD_DAYS,
    ("kill", 2, kill),
    ("Telegram cut off", 0.4, cut_telegram_off),
    ("hours pass", 0.15, let_hours_pass),
    *SPELLS,
)
