"""The party: the bot flips, and the whole group plays at once."""

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.opening import opens
from bot.chat.handlers.routes import ButtonRoute, GameRoute, LinkRoute
from bot.features.party import usecases
from bot.features.party.handlers import boards, lookups
from bot.features.party.rules.contenders import possible_winners
from bot.features.party.rules.mode import PARTY
from bot.features.party.screens import ending, game
from bot.features.party.screens.guide import GUIDE

FEATURE = Feature(
    modes={PARTY: game.SCREENS},
    guides={PARTY: GUIDE},
    routes=[
        opens("party", 21, PARTY),
        GameRoute(ending.MY_SCORE, lookups.my_score),
        GameRoute(game.DETAILS, lookups.details),
        ButtonRoute(ending.RANKING, lookups.full_ranking),
        LinkRoute(lookups.RANKING_LINK, lookups.ranking_page, lookups.group_of_link),
    ],
    boards=[boards.PartyBoard()],
    records=[boards.PartyPage()],
    possible_winners=possible_winners,
    record_result=usecases.record,
    game_ended=usecases.gather_offers,
)
