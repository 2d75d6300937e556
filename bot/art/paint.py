"""A scene in, a JPEG out."""

from io import BytesIO

from PIL import Image

from bot.art import scenes, tiles
from bot.art.pictures import board, cover, leaderboard, profile, reveal, rules, welcome, winner
from bot.game.board import COOKIES


def paint(scene: scenes.Scene) -> bytes:
    """The same scene always gives the same bytes. Safe to call from several threads."""
    encoded = BytesIO()
    # Chroma subsampling would smear the icing's colours into its patterns.
    _draw(scene).save(encoded, "JPEG", quality=85, subsampling=0)
    return encoded.getvalue()


def warm_up() -> None:
    """Prepare the sprites that a game needs, so that its first pictures are as quick as the rest."""
    paint(scenes.CoverScene(title="", subtitle=""))
    paint(scenes.BoardScene(title="", faces=COOKIES, legend=(), marked=0))
    for cookie in COOKIES:
        tiles.face_patch(cookie, reveal.ROOMY_GRID.pitch)


def _draw(scene: scenes.Scene) -> Image.Image:
    match scene:
        case scenes.BoardScene():
            return board.draw(scene)
        case scenes.CoverScene():
            return cover.draw(scene)
        case scenes.WelcomeScene():
            return welcome.draw(scene)
        case scenes.RevealScene():
            return reveal.draw(scene)
        case scenes.WinnerScene():
            return winner.draw(scene)
        case scenes.RulesScene():
            return rules.draw(scene)
        case scenes.LeaderboardScene():
            return leaderboard.draw(scene)
        case scenes.ProfileScene():
            return profile.draw(scene)
