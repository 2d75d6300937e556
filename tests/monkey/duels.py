"""Passing a duel's link on."""

from urllib.parse import parse_qs, urlparse


def follow_a_shared_link(monkey, room, player):
    """They open whatever somebody in the room last had a Share button for."""
    world = monkey.world
    posts = [post for it in room.players for post in world.posts(world.tg.private(it.user))]
    urls = [
        b.url for post in posts for row in post.buttons for b in row if "duel_" in (b.url or "")
    ]
    if urls:
        world.tg.open_link(player.user, parse_qs(urlparse(monkey.rng.choice(urls)).query)["url"][0])
