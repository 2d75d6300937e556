"""A tap shows what a message really holds. If that is not what we believed, it is put right."""

from bot.game.ids import ChatId
from bot.game.screens import Screen
from bot.game.waits import SECOND, Moment
from bot.service.games.actions import Tapped
from bot.service.matches.match import Match, Posted

IN_TRANSIT = 2 * SECOND
"""A tap this soon after an edit may have been made before it."""
_OUTLIVE_THEIR_RECORD = (Screen.LOBBY, Screen.END, Screen.FAREWELL)


def after_tap(
    match: Match, tapped: Tapped, chat_id: ChatId, message_id: int, stamp: Moment
) -> None:
    screen = f"{tapped.screen}:{tapped.round}:"
    for audience, display in match.displays.items():
        for posted in display.messages:
            if posted.address != (chat_id, message_id):
                continue
            wrong = posted.showing is not None and not posted.showing.startswith(screen)
            if wrong and posted is display.current and stamp > posted.drawn_at + IN_TRANSIT:
                posted.showing, posted.picture = None, posted.picture and ""
                if (cue := match.cue(audience)) is None or not cue.pinned:
                    posted.unanswered = screen
            return
    cue = match.cue(tapped.audience)
    current = cue is not None and cue.key.startswith(screen)
    ours_to_remove = chat_id == match.chat_of(tapped.audience)
    if ours_to_remove and not current and tapped.screen not in _OUTLIVE_THEIR_RECORD:
        # A send that was cut off left it, or a late edit has uncovered it.
        match.display(tapped.audience).stale.append(Posted(chat_id, message_id, ""))
