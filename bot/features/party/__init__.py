"""The party: the bot flips, and the whole group plays at once."""

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.opening import opens
from bot.chat.handlers.routes import ButtonRoute, GameRoute
from bot.features.party import handlers, usecases
from bot.features.party.rules.mode import PARTY
from bot.features.party.screens import ending, game

FEATURE = Feature(
    modes={PARTY: game.SCREENS},
    routes=[
        opens("party", 21, PARTY),
        GameRoute(ending.MY_SCORE, handlers.my_score),
        ButtonRoute("ranking", handlers.ranking),
    ],
    boards=[handlers.PartyBoard()],
    records=[handlers.PartyPage()],
    record_result=usecases.record,
)
