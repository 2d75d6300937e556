"""The picture of the rules, with its labels translated."""

from bot.chat.screens import artwork
from bot.chat.wording import Words
from bot.features.guides.pictures import RulesScene

RULES_STEPS = ("study", "flip", "point", "vote")


def rules(words: Words) -> RulesScene:
    steps = tuple(
        (words.text(f"picture-step-{step}"), words.text(f"picture-step-{step}-text"))
        for step in RULES_STEPS
    )
    return RulesScene(words.text("picture-rules"), steps, artwork.legend(words))
