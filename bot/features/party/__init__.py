"""The party: the bot flips, and the whole group plays at once."""

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.opening import opens
from bot.chat.handlers.routes import ButtonRoute, GameRoute
from bot.features.party import usecases
from bot.features.party.handlers import boards, buttons
from bot.features.party.rules.mode import PARTY
from bot.features.party.screens import ending, game

FEATURE = Feature(
    modes={PARTY: game.SCREENS},
    routes=[
        opens("party", 21, PARTY),
        GameRoute(ending.MY_SCORE, buttons.my_score),
        ButtonRoute("ranking", buttons.ranking),
    ],
    boards=[boards.PartyBoard()],
    records=[boards.PartyPage()],
    record_result=usecases.record,
)
