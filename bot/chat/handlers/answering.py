"""Where an answer for one person goes while their group is playing: to their private chat.

If they have never opened it, the answer waits there, and one line in the group leads them to it.
"""

import hashlib
from dataclasses import replace

from bot.chat import links
from bot.chat.content import Button, Content, Keyboard
from bot.chat.notices import Notice, post
from bot.chat.screens.canvas import group_name
from bot.chat.wording import Words
from bot.game.ids import private_chat
from bot.game.waits import MINUTE
from bot.service.matches.match import Match, Place
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork

KEPT_FOR = 10 * MINUTE
"""How long an answer waits for its private chat to be opened."""


async def in_private(
    work: UnitOfWork, asker: Person, notice: Notice, match: Match, words: Words
) -> None:
    content = notice.content
    theirs = Notice(
        replace(content, keyboard=(*content.keyboard, *way_back(match, words))),
        precondition=notice.precondition,
        stale_at=work.clock.real_now() + KEPT_FOR,
        waits_for_its_chat=not asker.reachable,
    )
    await post(work, private_chat(asker.user_id), theirs)


async def point_the_way(work: UnitOfWork, place: Place, words: Words, bot_username: str) -> None:
    """Everybody who is waiting for an answer shares this line."""
    button = Button(words.text("button-private"), url=links.to_answers(bot_username, place.chat_id))
    line = Notice(Content(words.html("answered-in-private"), ((button,),)), place.thread_id)
    await post(work, place.chat_id, fleeting(replace(line, silent=True)))


def fleeting(notice: Notice) -> Notice:
    """Have it clear itself away, and take the place of any copy that came before."""
    digest = hashlib.blake2b(notice.content.text.encode(), digest_size=8).hexdigest()
    return replace(on_subject(notice, digest), fleeting=True)


def on_subject(notice: Notice, name: str) -> Notice:
    return replace(notice, subject=f"{name}:{notice.thread_id or 0}")


def way_back(match: Match, words: Words) -> Keyboard:
    """Empty for a basic group, whose messages have no links."""
    if (link := links.to_public_screen(match)) is None:
        return ()
    label = words.text("button-back", group=group_name(match, words))
    return ((Button(label, url=link, style="primary"),),)
