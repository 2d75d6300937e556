"""Messages that the bot sends by itself, with no command or tap to answer."""

from bot.chat import names
from bot.chat.content import Content
from bot.chat.notices import Notice, post, post_in_private
from bot.chat.screens import artwork
from bot.chat.screens.canvas import tag_of, words_of
from bot.chat.wording import DEFAULT_LANGUAGE, lines, words_for, words_in
from bot.game.ids import owner_of
from bot.service.hooks import Recipients
from bot.service.matches.match import Match, Posted
from bot.service.records import profiles
from bot.service.unit_of_work import UnitOfWork


async def take_down(work: UnitOfWork, match: Match, posted: Posted) -> None:
    words = words_of(match, None)
    picture = None if posted.picture is None else artwork.cloth(words)
    cover = Content(words.html("trouble-taken-down"), (), picture)
    notice = Notice(cover, replaces=(posted.chat_id, posted.message_id), removes=True)
    await post(work, posted.chat_id, notice, urgent=True)


async def tell(key: str, work: UnitOfWork, recipients: Recipients) -> None:
    place, tag = recipients.place, tag_of(recipients.game_id)
    group = await profiles.group(work, place.chat_id)
    if place.private:
        words = words_for(await profiles.person(work, owner_of(place.chat_id)))
    else:
        words = words_in(DEFAULT_LANGUAGE if group is None else group.language)
    await post(
        work, place.chat_id, Notice(Content(words.html(key, tag=tag)), place.thread_id), urgent=True
    )
    for user_id in recipients.in_private:
        if (person := await profiles.person(work, user_id)).reachable:
            words = words_for(person)
            title = names.shown(group.title if group else "", names.LONGEST_TITLE)
            text = lines(title or words.text("untitled-group"), words.html(key, tag=tag))
            await post_in_private(work, person, Content(text))
