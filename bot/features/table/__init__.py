"""The board game at a table of 2 to 8: live, over days, or as practice against a computer."""

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.opening import opens
from bot.chat.handlers.routes import ButtonRoute, GameRoute, LinkRoute
from bot.features.table.handlers import alerts, boards, details
from bot.features.table.handlers.ballots import vote_in_private
from bot.features.table.handlers.practice import choose_a_level, practise, practise_button
from bot.features.table.rules.careers import Achievement
from bot.features.table.rules.contenders import possible_winners
from bot.features.table.rules.live import LIVE
from bot.features.table.rules.long import LONG
from bot.features.table.rules.practice import PRACTICE
from bot.features.table.screens import live, long, practice
from bot.features.table.screens.buttons import DETAILS, IN_PRIVATE, MY_RESULT, TELL_ME
from bot.features.table.screens.guide import LIVE_GUIDE, LONG_GUIDE
from bot.features.table.usecases import ballots, lobby_alerts, results
from bot.features.table.usecases.ratings import CATEGORIES

FEATURE = Feature(
    modes={LIVE: live.SCREENS, LONG: long.SCREENS, PRACTICE: practice.SCREENS},
    guides={LIVE: LIVE_GUIDE, LONG: LONG_GUIDE, PRACTICE: LIVE_GUIDE},
    routes=[
        opens("play", 20, LIVE, in_private=choose_a_level),
        opens("longgame", 22, LONG),
        ButtonRoute("practise", practise),
        GameRoute(TELL_ME, alerts.tell_me),
        GameRoute(DETAILS, details.show),
        GameRoute(MY_RESULT, details.my_result),
        GameRoute(IN_PRIVATE, vote_in_private),
        LinkRoute(alerts.PAYLOAD, alerts.confirm),
    ],
    boards=[boards.RatedBoard(category) for category in CATEGORIES],
    records=[boards.CareerPage()],
    achievements=list(Achievement),
    first_steps=[practise_button],
    game_opened=alerts.send_alerts,
    record_result=results.record,
    game_ended=ballots.remember,
    screen_wanted=ballots.bring_back,
    possible_winners=possible_winners,
    member_left=lobby_alerts.forget,
    erase_person=lobby_alerts.erase,
    move_group=lobby_alerts.move,
)
