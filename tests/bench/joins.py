"""Two people join every lobby at the same moment, and each lobby must then show them."""

from random import Random

from bot.service.matches.formats import load_match
from tests.bench.burst import tap_at_once, their_rate, until_shown
from tests.bench.database import new_database
from tests.bench.groups import Crowd
from tests.bench.report import Row, column, figure, medians, ratio
from tests.bench.stage import BASELINES, cookieflip

JOINERS = 2


async def measure(cluster, options):
    ours, theirs = [], {kind: [] for kind in BASELINES}
    for _ in range(options.runs):
        figures, joins = await _our_joins(cluster, options.burst_games)
        ours.append(figures)
        for kind in BASELINES:
            theirs[kind].append(await their_rate(kind, [joins]))
    answered, shown, usual = column(ours, "answered"), column(ours, "shown"), medians(ours)
    name = f"{len(joins)} Join taps at once over {options.burst_games} lobbies"
    until = "The same until every lobby shows its players"
    return [
        ratio(f"{name}, against stock", answered, theirs["stock"], "taps/s", at_least=2.5),
        ratio(f"{name}, against floor", answered, theirs["floor"], "taps/s"),
        ratio(f"{until}, against the answers", shown, answered, "taps/s", at_least=0.9),
        ratio(f"{until}, against stock", shown, theirs["stock"], "taps/s"),
        Row(
            "One Join, with its share of the edits",
            f"{figure(usual['cpu'])} ms of the bot's CPU and {figure(usual['postgres'])} ms of"
            f" Postgres's; {usual['edits']:.2f} edits a lobby",
        ),
    ]


async def _our_joins(cluster, lobbies):
    """Those who join have started the bot before, but have not been seen in their group."""
    async with new_database(cluster) as database, cookieflip(database) as stage:
        crowd = Crowd(stage, lobbies, Random(1))
        await database.introduce(crowd.groups)
        for group in crowd.groups:
            crowd.open(group)
        await until_shown(stage, crowd, "lobby")

        joins = [press for group in crowd.groups for press in group.presses()[:JOINERS]]
        crowd.calls.clear()
        cpu, postgres = stage.cpu(), await database.cpu()
        began, ended = await tap_at_once(stage, joins)
        await stage.until(lambda: all(map(_shows_its_players, reversed(crowd.groups))))
        await until_shown(stage, crowd, "lobby")
        figures = {
            "answered": len(joins) / (ended - began),
            "shown": len(joins) / (max(ended, crowd.last_call_at) - began),
            "cpu": (stage.cpu() - cpu) * 1000 / len(joins),
            "postgres": (await database.cpu() - postgres) * 1000 / len(joins),
            "edits": crowd.calls.total() / lobbies,
        }
        await _check_every_seat(database, crowd)
    return figures, joins


def _seated(group):
    return group.players[: 1 + JOINERS]


def _shows_its_players(group):
    return all(player.full_name in group.message.text for player in _seated(group))


async def _check_every_seat(database, crowd):
    """Both the games and the table of seats hold exactly those who opened or joined."""
    wanted = sorted((group.chat.id, it.id) for group in crowd.groups for it in _seated(group))
    fetch = database.connection.fetch
    seats = await fetch("SELECT chat_id, user_id FROM games JOIN seats ON id = game_id")
    matches = [load_match(state) for (state,) in await fetch("SELECT state FROM games")]
    players = [(match.place.chat_id, it.user_id) for match in matches for it in match.game.players]
    assert sorted(map(tuple, seats)) == sorted(players) == wanted, "a Join took no seat"
