"""A scene in, a JPEG out."""

from bot.art import scenes
from bot.art.pictures import (
    board,
    champion,
    cover,
    leaderboard,
    party_reveal,
    podium,
    profile,
    puzzle,
    reveal,
    rules,
    welcome,
    winner,
)
from bot.game.board import COOKIES, Colour


def paint(scene: scenes.Scene) -> bytes:
    """The same scene always gives the same bytes. Safe to call from several threads."""
    match scene:
        case scenes.BoardScene():
            return board.paint(scene)
        case scenes.CoverScene():
            return cover.paint(scene)
        case scenes.WelcomeScene():
            return welcome.paint(scene)
        case scenes.RevealScene():
            return reveal.paint(scene)
        case scenes.WinnerScene():
            return winner.paint(scene)
        case scenes.RulesScene():
            return rules.paint(scene)
        case scenes.LeaderboardScene():
            return leaderboard.paint(scene)
        case scenes.ProfileScene():
            return profile.paint(scene)
        case scenes.PartyRevealScene():
            return party_reveal.paint(scene)
        case scenes.PodiumScene():
            return podium.paint(scene)
        case scenes.PuzzleScene():
            return puzzle.paint(scene)
        case scenes.ChampionScene():
            return champion.paint(scene)


def warm_up() -> None:
    """Prepare what a game needs, so that its first pictures are as quick as the rest."""
    cover.paint(scenes.CoverScene(title="", subtitle=""))
    board.paint(scenes.BoardScene(title="", faces=COOKIES, legend=("",) * len(Colour)))
