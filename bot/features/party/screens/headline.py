"""The one line in which a reveal says what was exciting."""

from bot.chat.screens.canvas import Canvas
from bot.chat.wording import Html
from bot.features.party.rules.state import took_part
from bot.features.party.screens import standings
from bot.game.state import Pointing

PHOTO_FINISH_MS = 200
COMEBACK_PLACES = 2


def headline(canvas: Canvas) -> Html | None:
    words, name, shown = canvas.words, canvas.roster.name, standings.shown(canvas)
    playing = standings.still_playing(canvas)
    if not playing:
        return words.html("party-nobody-yet")
    leaders = [own for own in playing if own.place == 1]
    if len(leaders) == 1 and leaders[0].climbed > 0:
        return words.html("party-new-leader", name=name(leaders[0].seat))

    plays = [own.last for own in shown.progress if own.last and took_part(own.last)]
    finds = sorted((p for p in plays if p.pointing is Pointing.FOUND), key=lambda p: p.ms)
    first = shown.recap.first
    is_close = len(finds) > 1 and finds[1].ms - finds[0].ms <= PHOTO_FINISH_MS
    if first is not None and is_close and not finds[1].estimated:
        return words.html("party-photo-finish", name=name(first))
    if len(plays) > 1 and not finds:
        return words.html("party-fooled")
    climber = max(playing, key=lambda own: own.climbed)
    if climber.climbed >= COMEBACK_PLACES and climber.place:
        return words.html("party-climber", name=name(climber.seat), place=climber.place)
    if first is not None:
        return words.html("party-first", name=name(first), time=words.seconds(finds[0].ms))
    return None
