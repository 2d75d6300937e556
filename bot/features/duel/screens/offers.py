"""What invites somebody to a duel, and why one cannot be played."""

from collections.abc import Sequence

from bot.chat import links
from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Keyboard
from bot.chat.screens import artwork, times
from bot.chat.screens.guide import Guide
from bot.chat.wording import Words, lines, paragraphs
from bot.features.duel.rules import MOST_OPEN, MOST_RIVALS, Duellist, Side, ranked
from bot.features.duel.screens import tables
from bot.features.duel.screens.common import NEW_PAYLOAD, PAYLOAD, Names
from bot.features.duel.usecases.links import Duel, Why
from bot.game.board import Size
from bot.game.solo.state import BEST_SCORE

ON_A_CARD = 5
GUIDE = Guide(lambda words, _: words.html("rules-duel"), bot_flips=True)


def sizes(words: Words) -> Content:
    buttons = (
        Button(words.text("button-size", size=side), menu_data("challenge", side), style="primary")
        for side in map(int, Size)
    )
    return Content(words.html("duel-choose"), (tuple(buttons),))


def challenge(words: Words, duel: Duel) -> Content:
    """A link's follower may never have seen the game, so they get its picture and its rules."""
    who, score = duel.challenger.who, duel.challenger.attempt.score
    names = Names(words, who)
    accept = Button(words.text("button-accept"), menu_data("accept", duel.id), style="success")
    if duel.rival_id is None:
        offer = words.html("duel-offer", name=names.of(who), score=score, best=BEST_SCORE)
        text = paragraphs(offer, words.html("duel-about"))
        return Content(text, ((accept,),), artwork.welcome(words), names.user_ids)
    text = words.html("duel-rematch-offer", name=names.of(who), score=score, best=BEST_SCORE)
    refuse = Button(words.text("button-no-rematches"), menu_data("norematch", who.user_id))
    return Content(text, ((accept,), (refuse,)), names=names.user_ids)


def why_not(words: Words, why: Why) -> str:
    return words.text("duel-why-not", why=why, people=MOST_RIVALS, most=MOST_OPEN)


def waiting_card(words: Words, bot_username: str, card_id: str, who: Duellist) -> Content:
    names, url = Names(words, who), links.to_private_chat(bot_username, f"{NEW_PAYLOAD}_{card_id}")
    start = Button(words.text("button-duel"), url=url, style="primary")
    text = words.html("duel-card-waiting", name=names.of(who))
    return Content(text, ((start,),), names=names.user_ids)


def card(
    words: Words,
    bot_username: str,
    card_id: str,
    duel: Duel,
    listed: Sequence[Side],
    zone: str | None,
) -> Content:
    who, score = duel.challenger.who, duel.challenger.attempt.score
    table, rivals = ranked(listed), [side.who for side in listed if side.who != who]
    names = Names(words, who, *rivals)
    url = links.to_private_chat(bot_username, f"{PAYLOAD}_{duel.id}_{card_id}")
    keyboard: Keyboard = ((Button(words.text("button-accept"), url=url, style="success"),),)
    closing = words.html("duel-open-until", when=times.until(words, duel.expires_at, zone))
    text = paragraphs(
        words.html("duel-card", name=names.of(who), score=score, best=BEST_SCORE),
        tables.rows(words, names, table[:ON_A_CARD]) if rivals else None,
        lines(
            words.html("duel-players", count=len(table)) if len(table) > ON_A_CARD else None,
            why_not(words, Why.FULL) if duel.is_full else closing,
        ),
    )
    return Content(text, () if duel.is_full else keyboard, names=names.user_ids)
