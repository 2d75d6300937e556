"""Staying inside Telegram's flood limits, so that nothing has to wait out a 429."""

from collections import OrderedDict
from dataclasses import dataclass, field

from bot.chat.delivery.jobs import Job
from bot.chat.delivery.order import LIVE_RACE
from bot.game.waits import MINUTE, SECOND

OVERALL_A_SECOND = 30
KEPT_FOR_RACES, KEPT_FROM_BACKGROUND = 3, 8
"""Calls in each second kept for live races, and kept for live play and replies."""
CHAT_BURST, BURST_WINDOW = 5, 5 * SECOND
KEPT_IN_A_BURST = 2
"""Calls in each burst that replies and lobby edits may not use while a round is being played."""
GROUP_A_MINUTE = 20
CALLS_A_ROUND = 4
LOW_PRIORITY_A_MINUTE, LOW_PRIORITY_WHILE_PLAYING = 14, 6
"""The share of a group's minute that replies and lobby edits may take."""
KEPT_FOR_CLOSING = 2
"""Extra calls on top of that share, so that a lobby that has used it up can still be stopped."""
KEPT_FOR_THE_BOARD = 2
"""Calls of that share that replies leave during play, so that the board can follow the last."""
RESERVATION_MS = 2 * MINUTE
MARGIN_MS = 20


@dataclass(slots=True)
class Spend:
    """One call, counted against the limits. It counts from the moment that it returns."""

    at: int
    low_priority: bool
    job: Job
    was_reserved: bool = False
    ends_repost: bool = False


@dataclass(slots=True)
class _Chat:
    spends: list[Spend] = field(default_factory=list)
    reserved: dict[str | int, int] = field(default_factory=dict)
    """Calls reserved for each game for the rest of its round."""
    reposting: set[str | int] = field(default_factory=set)
    """Games whose next call is the second half of a repost."""
    playing: set[str | int] = field(default_factory=set)
    playing_since: int = 0
    playing_until: int = 0
    flooded_until: int = 0


class Pacer:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._overall: list[Spend] = []
        self._chats: OrderedDict[int, _Chat] = OrderedDict()

    def chat_free_at(self, job: Job, now: int) -> int:
        chat = self._chats.get(job.chat_id)
        if chat is None:
            return 0
        if job.free:
            return chat.flooded_until
        waits = [chat.flooded_until, _free_at(chat.spends, CHAT_BURST, BURST_WINDOW)]
        if job.chat_id < 0:
            playing = now < chat.playing_until
            reserved = sum(chat.reserved.values()) if playing else 0
            if playing and not job.low_priority:
                reserved -= chat.reserved.get(job.owner, 0)
            wanted = CALLS_A_ROUND if job.opens_round else 2 if job.reposts_a_board else 1
            room = max(1, GROUP_A_MINUTE - reserved - wanted + 1)
            waits.append(_free_at(chat.spends, room, MINUTE))
            if job.low_priority:
                share = LOW_PRIORITY_WHILE_PLAYING if playing else LOW_PRIORITY_A_MINUTE
                share += KEPT_FOR_CLOSING * (job.closes_game and not playing)
                share -= KEPT_FOR_THE_BOARD * (job.call is None and playing)
                # A busy lobby must not use up the share of the game that follows it.
                since = chat.playing_since if playing else 0
                low_priority = [s for s in chat.spends if s.low_priority and s.at >= since]
                waits.append(_free_at(low_priority, share - wanted + 1, MINUTE))
                if reserved:
                    waits.append(_free_at(chat.spends, CHAT_BURST - KEPT_IN_A_BURST, BURST_WINDOW))
        return max(waits)

    def has_a_spare_call(self, chat_id: int, now: int) -> bool:
        """Whether the group's limit leaves room for one extra call and then a whole round."""
        chat = self._chats.get(chat_id)
        recent = 0 if chat is None else sum(s.at + MINUTE + MARGIN_MS > now for s in chat.spends)
        return recent + 1 + CALLS_A_ROUND <= GROUP_A_MINUTE

    def overall_free_at(self, job: Job, owed: bool) -> int:
        """Return when the bot-wide limit allows the job. `owed` is true for the tenth call."""
        if job.leaves_room:
            kept = KEPT_FOR_RACES if owed else KEPT_FROM_BACKGROUND
        else:
            kept = 0 if job.priority == LIVE_RACE else KEPT_FOR_RACES
        return 0 if job.free else _free_at(self._overall, OVERALL_A_SECOND - kept, SECOND)

    def spend(self, job: Job, now: int) -> Spend | None:
        if job.free or not self._enabled:
            return None
        chat = self._chat(job.chat_id, now)
        # This time is a guess until the call returns, so that a hung call cannot block other chats.
        spend = Spend(now + SECOND, job.low_priority or job.owner in chat.reposting, job)
        # Reposting a reveal is a round's fifth call. It is charged to the share for replies, so
        # that it does not delay the next round.
        spend.low_priority |= job.moves_a_reveal
        spend.ends_repost = job.owner in chat.reposting
        chat.reposting.discard(job.owner)
        if job.reposts_a_board:
            chat.reposting.add(job.owner)
        self._overall = [*(s for s in self._overall if s.at + SECOND + MARGIN_MS > now), spend]
        chat.spends = [*(s for s in chat.spends if s.at + MINUTE + MARGIN_MS > now), spend]
        if job.opens_round:
            if now >= chat.playing_until:
                chat.reserved, chat.playing, chat.playing_since = {}, set(), now
            chat.playing.add(job.owner)
            chat.reserved[job.owner], chat.playing_until = CALLS_A_ROUND, now + RESERVATION_MS
        if job.closes_game and job.owner in chat.playing:
            chat.playing.remove(job.owner)
            chat.reserved.pop(job.owner, None)
            chat.playing_until = chat.playing_until if chat.playing else 0
        if job.owner in chat.reserved and not spend.low_priority:
            chat.reserved[job.owner] -= 1
            spend.was_reserved = True
            if not chat.reserved[job.owner]:
                del chat.reserved[job.owner]
        return spend

    def settle(self, spend: Spend | None, called: bool, now: int) -> None:
        if spend is None:
            return
        spend.at = now if called else 0
        if not called:
            chat, owner = self._chat(spend.job.chat_id, now), spend.job.owner
            if spend.was_reserved:
                chat.reserved[owner] = chat.reserved.get(owner, 0) + 1
            chat.reposting.discard(owner)
            if spend.ends_repost:
                chat.reposting.add(owner)

    def flooded(self, chat_id: int, now: int, ms: int) -> None:
        """A 429 is obeyed even with pacing off, and holds up its own chat alone."""
        self._chat(chat_id, now).flooded_until = now + ms

    def _chat(self, chat_id: int, now: int) -> _Chat:
        while self._chats and _is_expired(next(iter(self._chats.values())), now):
            self._chats.popitem(last=False)
        chat = self._chats.setdefault(chat_id, _Chat())
        self._chats.move_to_end(chat_id)
        return chat


def _free_at(spends: list[Spend], limit: int, window: int) -> int:
    if len(spends) < limit:
        return 0
    return sorted(spend.at for spend in spends)[-limit] + window + MARGIN_MS


def _is_expired(chat: _Chat, now: int) -> bool:
    # The last entry is not always the latest, because a call that was never made has time 0.
    last_spend = max((spend.at + MINUTE + MARGIN_MS for spend in chat.spends), default=0)
    return max(last_spend, chat.playing_until, chat.flooded_until) < now
