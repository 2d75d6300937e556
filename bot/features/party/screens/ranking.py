"""The detail behind a party's buttons. Each person gets their own, so the group's message stays."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil

from bot.chat import names
from bot.chat.content import Button, Content, length
from bot.chat.receiving.answers import LONGEST_TOAST
from bot.chat.screens import record
from bot.chat.wording import Words, lines, paragraphs
from bot.features.party.rules.state import Recap
from bot.game.guests import Guest
from bot.game.ids import SeatIndex, UserId

OWN_PAGE = "me"
IN_AN_ALERT, ON_A_PAGE = 8, 15
_NAME_LENGTHS = (names.LONGEST_NAME, 16, 10)


def of_round(words: Words, recap: Recap, guests: Sequence[Guest]) -> str:
    """What the reveal's picture shows. `guests` are those whom the recap names."""
    by_seat = {guest.progress.seat: guest for guest in guests}
    for longest in (*_NAME_LENGTHS, 6):
        named, told = _names(words, guests, longest), []
        for guest in (by_seat[seat] for seat in recap.leaders):
            last = guest.progress.last
            gain = "" if last is None else f" ({record.signed(last.gain)})"
            told.append(_line(words, guest, named) + gain)
        if recap.first is not None and (play := by_seat[recap.first].progress.last):
            time = words.seconds(play.ms)
            told.append(words.text("party-first", name=named[recap.first], time=time))
        told.append(
            words.text("party-tallies", count=recap.played, found=recap.found, named=recap.named)
        )
        if length(text := "\n".join(told)) <= LONGEST_TOAST:
            break
    return text


def in_an_alert(words: Words, guests: Sequence[Guest]) -> str | None:
    """The whole ranking, or None if it needs pages."""
    for longest in _NAME_LENGTHS:
        named = _names(words, guests, longest)
        text = "\n".join(_line(words, guest, named) for guest in _ranked(guests))
        if length(text) <= LONGEST_TOAST:
            return text
    return None


def page(
    words: Words,
    group: str,
    guests: Sequence[Guest],
    reader: UserId,
    wanted: str,
    data: Callable[[int | str], str],
) -> Content:
    """`wanted` is a page's number or `OWN_PAGE`, and `data` gives the button that leads to one."""
    ranked, named = _ranked(guests), _names(words, guests, names.LONGEST_NAME)
    own = next((n for n, guest in enumerate(ranked) if guest.player.user_id == reader), None)
    pages = max(1, ceil(len(ranked) / ON_A_PAGE))
    number = (own or 0) // ON_A_PAGE + 1 if wanted == OWN_PAGE else min(int(wanted), pages) or 1
    listed = ranked[(number - 1) * ON_A_PAGE : number * ON_A_PAGE]
    text = paragraphs(
        lines(
            words.html("party-ranking", page=number, pages=pages),
            names.shown(group, names.LONGEST_TITLE),
        ),
        lines(*(_line(words, g, named) + " 👈" * (g.player.user_id == reader) for g in listed)),
        words.html("party-tie"),
    )
    turning = (
        Button("‹", data((number - 2) % pages + 1)),
        *([] if own is None else [Button(words.text("button-find-me"), data(OWN_PAGE))]),
        Button("›", data(number % pages + 1)),
    )
    keyboard = (turning,) if pages > 1 else ()
    return Content(text, keyboard, names=tuple(guest.player.user_id for guest in listed))


def _ranked(guests: Sequence[Guest]) -> list[Guest]:
    return sorted((g for g in guests if g.progress.place), key=lambda g: g.progress.place or 0)


def _names(words: Words, guests: Sequence[Guest], longest: int) -> dict[SeatIndex, str]:
    """Namesakes get their seat's number, as they do in the pictures."""
    whole = {
        g.progress.seat: g.player.name or words.text("player-number", number=g.progress.seat + 1)
        for g in guests
    }
    looks = {seat: names.likeness(name, longest) for seat, name in whole.items()}
    uses = Counter(looks.values())
    return {
        seat: names.shown(name, longest) + f" #{seat + 1}" * (uses[looks[seat]] > 1)
        for seat, name in whole.items()
    }


def _line(words: Words, guest: Guest, named: dict[SeatIndex, str]) -> str:
    player, own = guest.player, guest.progress
    line = words.text("party-line", place=own.place or 0, name=named[own.seat], score=player.score)
    if player.playing:
        return line
    return f"{line} · {words.text('presence', presence=player.presence)}"
