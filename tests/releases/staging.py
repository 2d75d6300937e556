"""Bringing a game of every mode to every phase and every size, all at one moment."""

from bot.features.ladder.rules.levels import FIRST_CLASSIC, FIRST_LARGE
from bot.features.table.rules.state import next_flipper
from bot.game.state import Phase
from tests.features.duel.steps import Duellist, link_in
from tests.features.ladder.steps import MISS, Climber
from tests.features.nights.steps import ask_for_a_nudge, plan
from tests.features.table.people.steps import round_without
from tests.support.party import Party
from tests.support.polyglot import choose
from tests.support.puzzle import COVER, GRACE, Solver, solve
from tests.support.table import Table, labels_of, other_than
from tests.support.watcher import game_of
from tests.support.world import DAY

ROUND = ("study", "cover", "point", "vote", "reveal")
LIVE = ("lobby", "flip", *ROUND, "paused", "deserted")
LONG = ("lobby", "flip", "invited", "look", "eyes-closed", "race", "ballot", "planned")
LONG_ENDS = ("reveal", "deserted")
PRACTICE = ("study", "flip", "point", "vote", "reveal")
PLAN = ("Keep vote, choose flip", "D4")
SOLO = ("daily", "duel", "ladder")
SIZES = {"study": "Small", "invited": "Small", "point": "Large", "race": "Large"}
"""By phase. The rest are classic, except the ladder's, whose size goes by its level."""
NAMES = [
    "finished",
    *(f"long-{name}" for name in LONG + LONG_ENDS),
    *(f"live-{name}" for name in LIVE),
    "computer",
    "family",
    *(f"party-{name}" for name in (*ROUND, "finished")),
    *(f"practice-{name}" for name in PRACTICE),
    *(f"{mode}-{name}" for mode in SOLO for name in (*ROUND, "paused", "finished")),
    "ladder-classic",
    "ladder-large",
]


async def stage(world):
    """Returns the tables by name. The shorter a game's clock, the later it is set."""
    tables = {name: await _gather(world, name) for name in NAMES}

    def of(mode):
        return {n.removeprefix(f"{mode}-"): t for n, t in tables.items() if n.startswith(mode)}

    def alone(phase):
        return [tables[f"{mode}-{phase}"] for mode in SOLO]

    live, long, parties = map(of, ("live", "long", "party"))
    await _desert(long["deserted"])
    await _stage_history(tables["finished"], parties["finished"], *alone("finished"))
    await _stage_practice(of("practice"))
    for name, level in (("ladder-classic", FIRST_CLASSIC), ("ladder-large", FIRST_LARGE)):
        (climber,) = await _begin(tables[name])
        await climber.play(*[""] * (level - 1))
        await climber.play_round(MISS)
    await _to_the_last_visit(long["reveal"])
    await _stage_long(long)
    await _stage_breaks(live, alone("paused"))
    await tables["family"].open()
    await tables["family"].press(tables["family"].players[0], "Family", "Start")

    # From here on, seconds count: the comments say how many are left.
    await _stage_parties(parties)  # 26
    await _to_vote(await _begin(*alone("reveal")), halves=2)
    await world.jump(GRACE + 1)  # 20
    await _to_vote(await _begin(*alone("vote")), halves=1)  # 17
    practice = tables["practice-point"]
    await practice.press(practice.players[0], "Ready")
    await _stage_live(live)  # 6
    last, winner = long["reveal"], long["reveal"].players[1]
    await last.press_private(winner, "Take my turn", "Ready")
    lobby = await tables["computer"].open()
    for label in ("Add computer", "Start"):
        await world.tap(tables["computer"].players[0], lobby, label)
    await tables["computer"].to_race()  # 3
    await last.press_private(winner, "B3", "Heart", "Blue")
    for name in ("look", "eyes-closed", "race"):
        await long[name].press_private(long[name].players[2], "Take my turn")
    await long["race"].press_private(long["race"].players[2], "Ready")
    await _to_race(await _begin(*alone("point")))  # 0

    await long["eyes-closed"].press_private(long["eyes-closed"].players[2], "Ready")
    await live["cover"].flip()
    await _begin(*alone("study"))
    for solver in await _begin(*alone("cover")):
        await solver.press("Ready")
    await parties["point"].press(parties["point"].players[1], "A1")
    await parties["vote"].press(parties["vote"].players[1], "Heart")
    return tables


async def _gather(world, name):
    mode, _, phase = name.partition("-")
    if mode in ("practice", *SOLO):
        user = await world.person("Ola")
        table = Table(world, world.tg.private(user), [user])
    else:
        table = await (Party if mode == "party" else Table).gather(world, 3, title=name)
        if phase in SIZES:
            await choose(table, SIZES[phase])
    table.mode, table.size = mode, SIZES.get(phase, "Classic")
    return table


async def _stage_history(table, party, puzzle, duel, ladder):
    world, (admin, winner, listener) = table.world, table.players
    await (await table.start()).play_out(winner)
    await (await party.start()).play_out(finders=party.players[:1], wrong=party.players[1:])
    for solo in (puzzle, duel):
        (solver,) = await _begin(solo)
        result = await solver.play_out({2: "pass"})
    await Duellist(world, admin).answer(link_in(result), {1: "tile"})
    (climber,) = await _begin(ladder)
    await climber.play("", MISS, MISS, MISS)
    await solve(world, winner, card=await table.say(admin, "/daily"))
    await table.say(admin, "/duel")
    await table.say(admin, "/settings Warsaw")
    await plan(table, "Daily puzzle", "09:00", "Game night", "A party", "Sunday", "10:00")
    await ask_for_a_nudge(world, winner, "08:00")
    await world.tap(listener, await world.whisper(listener, "/settings"), "Boards in words")


async def _desert(table):
    await table.start("/longgame")
    while (await table.game()).phase is not Phase.DESERTED:
        await table.world.jump(DAY)


async def _to_the_last_visit(table):
    winner = (await table.start("/longgame")).players[1]
    while (await table.scores())[1] < 14 or await table.flipper() is winner:
        await table.play_long_round(winner)
    hidden = await table.flip()
    for racer in await table.users("racers"):
        if racer is not winner:
            await table.visit(racer, "Pass", 1, other_than(hidden))


async def _begin(*tables):
    """Start games that are played alone, and return their players."""
    solvers = []
    for table in tables:
        if table.mode == "duel":
            solver = await Duellist(table.world, table.players[0]).challenge(table.size)
        else:
            kind = Climber if table.mode == "ladder" else Solver
            solver = await kind(table.world, table.players[0]).begin()
        table.id = game_of(solver.screen)
        solvers.append(solver)
    return solvers


async def _to_race(solvers):
    """They share one cover's wait. Returns what each of them spots."""
    boards = [solver.faces for solver in solvers]
    for solver in solvers:
        await solver.press("Ready")
    await solvers[0].world.jump(COVER)
    return [solver.spot(board) for solver, board in zip(solvers, boards, strict=True)]


async def _to_vote(solvers, halves):
    for solver, (right, _, hidden) in zip(solvers, await _to_race(solvers), strict=True):
        await solver.press(right, *labels_of(hidden)[:halves])


async def _stage_practice(tables):
    """Its clocks last a day, but for the race's, which is left one tap away."""
    for name, table in tables.items():
        world, (user,) = table.world, table.players
        menu = await world.whisper(user, "/play")
        for label in [table.size] * (table.size != "Classic") + ["Easy"]:
            await world.tap(user, menu, label)
        table.id = game_of(world.last(table.group))
        while True:
            game = await table.game()
            racing = game.flipper != 0
            studying = game.phase in (Phase.STUDY, Phase.REVEAL)
            if name == "point":
                if studying and next_flipper(game) != 0:
                    break
            elif game.phase == name and (studying or racing != (name == "flip")):
                break
            if studying:
                await table.press(user, "Ready")
            elif game.phase is Phase.FLIP and not racing and game.flipped is None:
                await table.press(user, "B3")
            elif game.phase is Phase.POINT and racing and not game.turns[0].acted:
                await table.press(user, game.size.tile_name(game.flipped))
            elif game.phase is Phase.VOTE and racing and not game.turns[0].voted:
                await table.press(user, "Heart", "Blue")
            else:
                await world.wait(1)


async def _stage_breaks(tables, alone):
    deserted = await tables["deserted"].start()
    await round_without(deserted, *deserted.players[1:])
    await round_without(deserted, *deserted.players[1:])
    while (await deserted.game()).phase is not Phase.DESERTED:
        await deserted.world.wait(10)
    paused = await tables["paused"].start()
    await paused.press(paused.players[0], "Pause")
    for solver in await _begin(*alone):
        await solver.say("/pause")


async def _stage_parties(parties):
    """At the relaxed pace: study 60 s, cover 3, race 36, vote 36 and reveal 45."""
    for name, then_wait in {"reveal": 40, "vote": 30, "point": 19, "cover": 35, "study": 0}.items():
        party = parties[name]
        admin = party.players[0]
        await party.world.tap(admin, await party.say(admin, "/settings"), "Relaxed")
        await (await party.start()).my_score(admin)
        for racing in parties.values():
            if racing.id and (game := await racing.game()).phase is Phase.POINT:
                await racing.together(
                    [(user, game.size.tile_name(game.flipped)) for user in racing.players]
                )
        await party.world.wait(then_wait)


async def _stage_long(tables):
    await tables["lobby"].open("/longgame")
    for name in LONG[1:]:
        await tables[name].start("/longgame")
    hidden = {name: await tables[name].flip() for name in LONG[2:]}
    for name, vote in (("ballot", ("Heart",)), ("planned", (*labels_of(hidden["planned"]), *PLAN))):
        await tables[name].visit(tables[name].players[1], "B3", 1.5, vote)


async def _stage_live(tables):
    await tables["lobby"].open()
    for name in ("flip", *ROUND):
        await tables[name].start()
    await tables["reveal"].play_round(tables["reveal"].players[1])
    voting = tables["vote"]
    hidden = await voting.to_vote(finder=voting.players[1])
    await voting.press(voting.players[1], *labels_of(hidden))
    await tables["point"].to_race()
    await tables["point"].press(tables["point"].players[1], "A1")
    await tables["flip"].all_ready()
    await tables["cover"].all_ready()
