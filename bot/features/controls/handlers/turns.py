"""/games, and opening one's turn from it or from a link."""

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content
from bot.chat.handlers import replies
from bot.chat.handlers.answering import way_back
from bot.chat.handlers.context import Context
from bot.chat.screens import times
from bot.chat.screens.canvas import group_name, label_of, tag_of
from bot.chat.screens.mode import SCREENS
from bot.chat.wording import Html, lines, paragraphs
from bot.game.ids import UserId
from bot.game.mode import Urgency, mode_of
from bot.game.screens import Screen
from bot.game.state import Phase
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.hooks import HOOKS
from bot.service.matches.match import Match

MOST_LISTED = 20


async def games(context: Context) -> None:
    assert context.person is not None
    words, user_id = context.words, context.person.user_id
    matches = [
        m for m in await finding.running_with(context.work, user_id) if m.has_playing(user_id)
    ]
    if not matches:
        await context.say("games-none", replies.first_steps(context))
        return
    matches.sort(
        key=lambda m: (not _awaits(m, user_id), finding.as_of_now(context.work, m).clock.deadline)
    )
    listed, unlisted = matches[:MOST_LISTED], len(matches) - MOST_LISTED
    text = paragraphs(
        words.html("games-heading"),
        *(_summary(context, match) for match in listed),
        words.html("games-more", count=unlisted) if unlisted > 0 else None,
    )
    keyboard = tuple((_button(context, match, _awaits(match, user_id)),) for match in listed)
    await context.show(Content(text, keyboard))


async def open_turn(context: Context, game_id: str) -> None:
    """Show the turn as it stands. This gives no second look and does not restart the timer."""
    if context.person is None:
        await replies.ask_in_private(context)
        return
    words, user_id = context.words, context.person.user_id
    match = await finding.by_id(context.work, game_id)
    if match is None or match.game.outcome is not None or not match.has_playing(user_id):
        await context.send(Content(words.html("not-your-game"), replies.first_steps(context)))
        return
    if match.cue(audience := match.audience_in_private(user_id)) is None:
        for hooks in HOOKS:
            await hooks.screen_wanted(context.work, match, user_id)
    if await tracking.repost(context.work, match, audience):
        return
    cue, group = match.cue(audience), group_name(match, words)
    if cue is not None and cue.screen is Screen.RACE:
        await context.send(Content(words.html("stopwatch-running")))
        return
    seat = match.game.seat_of(user_id)
    assert seat is not None
    to_come = match.game.phase in (Phase.LOBBY, Phase.STUDY) or not match.game.is_in_round(seat)
    mode = mode_of(match.game)
    # Whoever follows a link out of a live game has no time to read its scores.
    in_a_hurry = mode.urgency is Urgency.LIVE and context.menu_id is None
    if (to_come or in_a_hurry) and mode.needs_private_chat:
        back = way_back(match, words)
        text = words.html("all-set") if back else words.html("all-set-go-back", group=group)
        await context.send(Content(text, back))
        return
    scores = SCREENS[match.game.mode].scores(match.game, words)
    text = paragraphs(_summary(context, match), scores, words.html("nothing-to-do", group=group))
    await context.send(Content(text, way_back(match, words), names=tuple(sorted(match.user_ids))))


def _awaits(match: Match, user_id: UserId) -> bool:
    """Whether the game is waiting for something that they do in private."""
    return match.game.seat_of(user_id) in mode_of(match.game).awaited(match.game)


def _summary(context: Context, match: Match) -> Html:
    assert context.person is not None
    words, game = context.words, finding.as_of_now(context.work, match)
    heading = words.html("games-line", group=group_name(match, words), game=label_of(match, words))
    if game.phase is Phase.LOBBY:
        return lines(heading, words.html("games-in-lobby"))
    if (seat := game.seat_of(context.person.user_id)) is not None and game.players[seat].away:
        return lines(heading, words.html("games-away"))
    if not _awaits(match, context.person.user_id):
        return lines(heading, words.html("games-not-your-turn", round=max(1, game.round)))
    when = times.until(words, context.work.clock.real(game.clock.deadline), context.person.zone)
    return lines(heading, words.html("games-your-turn", when=when))


def _button(context: Context, match: Match, waiting: bool) -> Button:
    label = f"{group_name(match, context.words)} · {tag_of(match.id)}"
    data = menu_data("turn", match.id)
    return Button(f"▶ {label}", data, style="success") if waiting else Button(label, data)
