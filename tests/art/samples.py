"""Scenes for the tests and the benchmark: ordinary ones in English, awkward ones in Polish."""

import json
from dataclasses import replace
from importlib import import_module
from itertools import accumulate, cycle
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from bot.art import scenes
from bot.chat.content import Content
from bot.features.daily.pictures import PuzzleScene
from bot.features.guides.pictures import RulesScene
from bot.features.party.pictures.podium import PodiumScene
from bot.features.party.pictures.reveal import CrowdRow, PartyRevealScene, Tally
from bot.features.scoreboards.pictures import ChampionScene, CrownsScene, Ribbon
from bot.features.table.pictures.profile import Medal, ProfileScene, RatingLine
from bot.features.table.pictures.winner import Placing, WinnerScene
from bot.game.board import Colour, Cookie, Shape, Size, deal
from bot.game.solo.state import Mark

ENGLISH = ("blue", "red", "yellow", "green")
POLISH = ("Niebieski", "Czerwony", "Żółty", "Zielony")
NAMES = ("Krysia", "Iwona", "Michał", "Basia")
LONG_NAME = "Aleksandra Małgorzata Konstantynopolitańczykowianeczka-Brzęczysz"
AWKWARD_NAMES = (
    LONG_NAME,
    "Наталья",
    "محمد علي",
    "李小龙",
    "𝓐𝓷𝓷𝓪 🍪",
    "Ελένη",
    "שרה Levi",
    "a_b*[<b>&",
)
LONG_TITLE = "Rodzina Brzęczyszczykiewiczów 🎄 i przyjaciele z Chrząszczyżewoszyc, powiat Łękołody"

B3 = 9
HIDDEN = Cookie(Shape.HEART, Colour.BLUE)
_DEALT = deal(Size.CLASSIC, Random(5)).up
BEFORE = (*_DEALT[:B3], HIDDEN, *_DEALT[B3 + 1 :])
AFTER = (*_DEALT[:B3], Cookie(Shape.STAR, Colour.RED), *_DEALT[B3 + 1 :])


def badges(names, word="Player"):
    return [scenes.Badge(seat, name, f"{word} {seat}") for seat, name in enumerate(names, 1)]


def reveal(names):
    plays = (
        ("flipped", None, None, None, 0, 7),
        ("", B3, Shape.HEART, Colour.RED, 3, 12),
        ("", 3, Shape.HEART, Colour.BLUE, 1, 9),
        ("", None, Shape.STAR, Colour.GREEN, 0, 4, "too late"),
        ("", 15, None, None, -1, 0),
        ("", None, Shape.SQUARE, Colour.BLUE, 1, 17, "za późno"),
        ("", 0, Shape.CIRCLE, None, -1, 3),
        ("", None, None, Colour.YELLOW, 0, 10, "brak odpowiedzi"),
    )
    rows = tuple(
        scenes.RevealRow(who, *play) for who, play in zip(badges(names), plays, strict=False)
    )
    return scenes.RevealScene(
        "Round 5", AFTER, ENGLISH, B3, HIDDEN, "Under B3", "blue heart", rows, 16
    )


def winner(names, winners=1):
    placings = tuple(
        Placing(who, 1, 17, "+24")
        if who.number <= winners
        else Placing(who, who.number, 17 - 2 * who.number, "−8")
        for who in badges(names)
    )
    return WinnerScene("Krysia wins!", "17 points in 9 rounds", placings)


def leaderboard(names):
    rows = tuple(
        scenes.LeaderRow(who, (str(1400 - 37 * who.number), str(24 - 2 * who.number), "31"))
        for who in badges(names)
    )
    columns = ("Rating", "Wins", "Games")
    return scenes.LeaderboardScene(
        "Leaderboard", "Kitchen table", columns, rows, "Play to join the list."
    )


def ratings(count, seed=1):
    rng = Random(seed)
    return tuple(accumulate((rng.randint(-18, 24) for _ in range(count)), initial=1000))[:count]


def profile(*lengths):
    labels = ("Games", "Wins", "Right tiles", "Right shapes", "Right colours", "Fastest point")
    values = ("61", "23", "74%", "58%", "66%", "0.84 s")
    medals = (
        *("First bite", "First win", "Sharp eye", "Quick finger", "Perfect round", "Hat trick"),
        *(
            "Regular",
            "Comeback",
            "Flawless game",
            "Niezawodna pamięć do ciasteczek",
            "Patient",
            "Master baker",
        ),
    )
    return ProfileScene(
        name="Iwona",
        fallback="Player",
        subtitle="Playing since December 2026",
        figures=tuple(map(scenes.Figure, labels, values)),
        plot_title="Rating",
        lines=tuple(
            RatingLine(label, ratings(length, seed=len(label)))
            for label, length in zip(("Live games", "Long game"), lengths, strict=False)
        ),
        no_lines="Finish a rated game to start your line.",
        medals=tuple(Medal(name, index % 5 < 3) for index, name in enumerate(medals)),
    )


def crowd(names, places=range(1, 501)):
    moves = cycle(((4, 2), (2, -1), (5, 14), (0, 0)))
    return tuple(
        CrowdRow(scenes.Badge(place, name, f"Player {place}"), 27 - min(place, 20), *move)
        for name, place, move in zip(names, places, moves, strict=False)
    )


def party_reveal(names):
    return PartyRevealScene(
        title="Round 5 of 7",
        faces=AFTER,
        legend=ENGLISH,
        tile=B3,
        hidden=HIDDEN,
        hidden_label="Under B3",
        hidden_name="blue heart",
        first_finder=scenes.Badge(37, names[-1], "Player 37"),
        first_finder_note="First, in 1.24 s",
        tallies=(
            Tally("Found the tile", 37, 112),
            Tally("Named the cookie", 21, 112),
        ),
        leaders=crowd(names[:3]),
    )


def podium(names, places=range(1, 501)):
    return PodiumScene("Krysia wins!", "a party of 112", crowd(names, places))


def champion(names, champions=1):
    people = badges(names)
    return ChampionScene(
        "Champion of December",
        "Kitchen table",
        tuple(replace(who, number=1) for who in people[:champions]),
        tuple(map(scenes.Figure, ("Points", "Wins", "Games"), ("86", "9", "21"))),
        tuple(scenes.LeaderRow(who, (str(90 - 8 * who.number),)) for who in people[champions:]),
    )


PUZZLE = PuzzleScene(
    "Daily puzzle 128",
    "25 December 2026",
    13,
    20,
    (
        Mark(True, True, True),
        Mark(True, False, True),
        Mark(None, True, True),
        Mark(False, True, False),
        Mark(True, True, True),
    ),
    ("Tile", "Shape", "Colour"),
    tuple(map(scenes.Figure, ("Time", "Streak", "Today"), ("48.2 s", "12 days", "3rd of 1,204"))),
)
WORDY_FIGURES = (
    scenes.Figure("Łączny czas wskazywania", "100,0 s"),
    scenes.Figure("Seria dni z rzędu", "1204 dni"),
    scenes.Figure("Miejsce wśród dzisiejszych", "1204. miejsce z 12 040"),
)
BOARD = scenes.BoardScene("Study the board", BEFORE, ENGLISH)
COVER = scenes.CoverScene("Eyes closed!", "A cookie is being flipped…")
POINTERS = (scenes.Pointer(2, B3), scenes.Pointer(3, 3))
STEPS = (
    ("Study", "Remember the sixteen cookies."),
    ("Flip", "Everyone closes their eyes while one player turns a tile over."),
    ("Point", "Race to the tile that changed: +2 if you are right, −1 if you are wrong."),
    ("Vote", "Which cookie is underneath now? +1 for its shape and +1 for its colour."),
)
POLISH_STEP = (
    "Wskaż zmieniony kafelek",
    "Kto pierwszy wskaże kafelek, który się zmienił, dostaje 2 punkty. Pomyłka kosztuje 1 punkt, "
    "ale zawsze można spasować.",
)
_FULL_LIST = leaderboard((*AWKWARD_NAMES, "Anna", "Anna"))
_ASKER = scenes.LeaderRow(scenes.Badge(137, "Żaneta", "Gracz"), ("912", "0", "1204"), True)

SAMPLES = {
    "board": BOARD,
    "marked": scenes.BoardScene("What was on B3 before?", AFTER, ENGLISH, B3, POINTERS),
    "napkins": scenes.BoardScene(
        "Runda 12: jakie ciasteczko jest pod kafelkiem B3?",
        tuple(face if tile == B3 else None for tile, face in enumerate(AFTER)),
        POLISH,
        B3,
        tuple(
            scenes.Pointer(seat, tile) for seat, tile in enumerate((0, B3, 3, 5, 6, 12, 15, 15), 1)
        ),
    ),
    "crowd": scenes.BoardScene(
        "What was on B3 before?",
        AFTER,
        ENGLISH,
        B3,
        tuple(scenes.Pointer(seat, B3) for seat in range(1, 9)),
    ),
    "cover": COVER,
    "cover-long": scenes.CoverScene("Zamknijcie oczy!", f"Kafelek odwraca {LONG_NAME}"),
    "welcome": scenes.WelcomeScene("Cookieflip", "Which cookie was flipped?", ENGLISH),
    "welcome-long": scenes.WelcomeScene("Cookieflip", LONG_TITLE, POLISH),
    "reveal-2": reveal(NAMES[:2]),
    "reveal-4": reveal(NAMES),
    "reveal-5": replace(reveal(AWKWARD_NAMES[:5]), legend=POLISH, hidden_name="niebieski kwadrat"),
    "reveal-8": replace(
        reveal(AWKWARD_NAMES), legend=POLISH, hidden_label="Pod B3", hidden_name="niebieskie serce"
    ),
    "winner-2": winner(NAMES[:2]),
    "winner-4": winner(NAMES),
    "winner-8": replace(winner(AWKWARD_NAMES, 3), title="Wspólna wygrana!", subtitle=LONG_TITLE),
    "rules": RulesScene("How to play", STEPS, ENGLISH),
    "rules-long": RulesScene("Jak grać", (POLISH_STEP,) * 4, POLISH),
    "leaderboard-0": leaderboard(()),
    "leaderboard-2": leaderboard(NAMES[:2]),
    "leaderboard-8": leaderboard((*NAMES, "Наталья", "Ελένη", "Zoë", "Tomek")),
    "leaderboard-11": replace(
        _FULL_LIST,
        subtitle=LONG_TITLE,
        columns=("Ranking", "Zwycięstwa", "Gry"),
        rows=(*_FULL_LIST.rows, _ASKER),
    ),
    "profile-0": replace(profile(), name="李小龙"),
    "profile-1": replace(profile(1, 2), name=LONG_NAME),
    "profile-60": profile(60, 12),
    "party-reveal": party_reveal(NAMES),
    "party-reveal-nobody": replace(
        party_reveal(NAMES[:1]),
        first_finder=None,
        first_finder_note="Nobody found it",
        tallies=(Tally("Found the tile", 0, 1), Tally("Named the cookie", 1, 1)),
    ),
    "party-reveal-long": replace(
        party_reveal((LONG_NAME,)),
        legend=POLISH,
        hidden_label="Pod B3",
        hidden_name="niebieskie serce",
        first_finder_note="Najszybciej, w 12,24 s",
        tallies=(
            Tally("Wskazało właściwy kafelek", 500, 500),
            Tally("Odgadło ukryte ciasteczko", 288, 500),
        ),
        leaders=tuple(
            replace(row, score=108, climbed=climbed)
            for row, climbed in zip(crowd(AWKWARD_NAMES, (1, 48, 500)), (499, 0, -499), strict=True)
        ),
    ),
    "podium-1": podium(NAMES[:1]),
    "podium-2": podium(NAMES[:2]),
    "podium-8": podium((*NAMES, "Наталья", "Ελένη", "Zoë", "Tomek")),
    "podium-long": replace(
        podium(
            AWKWARD_NAMES[::-1][:2] + AWKWARD_NAMES[:5] + (LONG_NAME,), (1, 1, 3, 3, 5, 48, 48, 500)
        ),
        title="Wspólna wygrana!",
        subtitle=LONG_TITLE,
    ),
    "puzzle": PUZZLE,
    "puzzle-long": replace(
        PUZZLE,
        title="Codzienna łamigłówka nr 1204",
        score=20,
        rounds=(Mark(True, True, True),) * 5,
        row_labels=("Właściwy kafelek", "Kształt", "Kolor lukru"),
        figures=WORDY_FIGURES,
    ),
    "crowns": CrownsScene(
        "Champions of the month",
        "December 2026",
        tuple(
            Ribbon(label, badges(names))
            for label, names in (
                ("Live", NAMES[:1]),
                ("Long", AWKWARD_NAMES[:4]),
                ("Parties", NAMES[1:3]),
                ("Daily", NAMES[3:4]),
            )
        ),
    ),
    "champion-1": champion(NAMES[:3]),
    "champion-4": replace(
        champion(AWKWARD_NAMES[:6], 4),
        title="Mistrzostwo października 2026",
        subtitle=LONG_TITLE,
        figures=WORDY_FIGURES,
    ),
}


def at_size(scene, size):
    """The same picture on another board, with B3 still the tile in question."""
    b3 = 2 * size + 1

    def moved(tile):
        return b3 if tile == B3 else tile and tile % len(size.tiles)

    faces = list(deal(size, Random(5)).up)
    faces[b3] = size.cookies[-1]
    purple = "purple" if scene.legend == ENGLISH else "Fioletowy"
    changes = {"faces": tuple(faces), "legend": (*scene.legend, purple)[:size]}
    if isinstance(scene, scenes.RevealedScene):
        changes["tile"] = b3
    elif scene.marked is not None:
        pointers = tuple(replace(it, tile=moved(it.tile)) for it in scene.pointers)
        changes |= {"marked": b3, "pointers": pointers}
    if isinstance(scene, scenes.RevealScene):
        changes["rows"] = tuple(replace(row, pointed=moved(row.pointed)) for row in scene.rows)
    return replace(scene, **changes)


def read_back(stored):
    """The scene as it comes out of the outbox."""
    return TypeAdapter(Content).validate_json(json.dumps({"text": "", "picture": stored})).picture


# A feature keeps the samples of its own scenes beside its tests.
for _path in sorted((Path(__file__).parents[1] / "features").glob("*/samples.py")):
    SAMPLES |= import_module(f"tests.features.{_path.parent.name}.samples").SAMPLES
