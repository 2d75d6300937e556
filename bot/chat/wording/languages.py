"""Which languages there are. A language is a folder of Fluent files in bot/locales."""

from pathlib import Path

LOCALES = Path(__file__).parents[2] / "locales"
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in LOCALES.glob("*/game.ftl")))
# Withdrawn from ISO 639, but older Android phones still report it.
_OLD_CODES = {"in": "id"}


def base_of(code: str) -> str:
    """Return the code without its region, as Telegram wants it for menus and descriptions."""
    return code.partition("-")[0]


def language_for(telegram_code: str | None) -> str:
    """Choose the exact language if we have it, then another region's variant, then English."""
    code = (telegram_code or "").lower().replace("_", "-")
    if code in LANGUAGES:
        return code
    base = _OLD_CODES.get(base_of(code), base_of(code))
    return next((ours for ours in LANGUAGES if base_of(ours) == base), DEFAULT_LANGUAGE)
