"""What /rules says of a table's game."""

from bot.chat.screens.guide import Guide
from bot.chat.wording import Html, Words, lines
from bot.game.state import Rules


def _rules(words: Words, rules: Rules, racing: Html | None = None) -> Html:
    if rules.family:
        return lines(racing, words.html("rules-family"))
    return lines(
        words.html("rules-start"),
        racing,
        words.html("lobby-every-finder" if rules.every_finder else "rules-first-only"),
        words.html("rules-table", target=rules.target),
        words.html("lobby-equal-turns") if rules.equal_turns else None,
        words.html("lobby-relaxed") if rules.pace > 1 else None,
    )


LIVE_GUIDE = Guide(_rules)
LONG_GUIDE = Guide(lambda words, rules: _rules(words, rules, words.html("rules-long")))
