"""Duels: play five rounds, and send a link that lets others play the same ones."""

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, LinkRoute, Menu
from bot.chat.notices import Cards
from bot.features.duel.handlers import commands, news, record
from bot.features.duel.rules import DUEL, DuelAchievement
from bot.features.duel.screens import common, game, offers
from bot.features.duel.usecases import cards, playing

# A link on a group's card ends with the card's id.
_CARD = "(?:_|$)([0-9a-f]*)"

FEATURE = Feature(
    modes={DUEL: game.SCREENS},
    guides={DUEL: offers.GUIDE},
    routes=[
        CommandRoute("duel", Menu.BOTH, 32, news.in_group, commands.choose_a_size),
        ButtonRoute("duel", commands.choose_a_size),
        ButtonRoute("challenge", commands.challenge),
        ButtonRoute("duel-table", commands.table),
        ButtonRoute("accept", commands.accept),
        ButtonRoute("rematch", commands.rematch),
        ButtonRoute("norematch", commands.refuse_rematches),
        LinkRoute(common.NEW_PAYLOAD + _CARD, commands.from_waiting_card, news.group_of_card),
        LinkRoute(common.PAYLOAD + "_?(.*?)" + _CARD, commands.follow, news.group_of_card),
    ],
    records=[record.TalliesPage()],
    achievements=list(DuelAchievement),
    cards=[Cards(news.drawn, news.delivered, news.lost)],
    first_steps=[common.start_button],
    game_ended=news.game_ended,
    erase_person=news.erase,
    language_changed=news.language_changed,
    members_changed=news.members_changed,
    move_group=cards.follow,
    forget_messages=cards.forget_messages,
    prune=playing.prune,
)
