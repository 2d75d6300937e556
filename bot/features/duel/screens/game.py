"""The screens of a duel in play."""

from dataclasses import replace

from bot.art.scenes import Badge
from bot.chat.content import Button, Content
from bot.chat.screens import record, times
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.solo import SoloScreens, other_games
from bot.chat.wording import Html, Words, lines
from bot.features.duel.rules import DUEL, MOST_RIVALS, Attempt, Duellist, DuelSheet, Posting, Side
from bot.features.duel.screens import offers, results
from bot.features.duel.screens.common import Names, share_button, start_button
from bot.features.duel.usecases.links import Why
from bot.game.solo.deal import ROUNDS
from bot.game.solo.state import BEST_SCORE


class DuelScreens(SoloScreens):
    label = "duel-label"

    def first_step(self, words: Words) -> Button:
        return start_button(words)

    def study_text(self, canvas: Canvas) -> Html:
        return canvas.words.html("duel-study", when=canvas.countdown)

    def paused_text(self, canvas: Canvas) -> Html:
        number, score = canvas.view.round + 1, canvas.view.seats[0].score
        return canvas.words.html("duel-waiting", round=number, rounds=ROUNDS, score=score)

    def after_round(self, canvas: Canvas) -> Html | None:
        words, sheet = canvas.words, _sheet(canvas)
        if sheet.rival is None or sheet.to_beat is None:
            return None
        gains, name = sheet.to_beat.gains[: len(sheet.marks)], Names(words, sheet.rival).of
        gain = record.signed(sum(gains[len(sheet.marks) - 1 :]))
        return words.html("duel-rival-round", name=name(sheet.rival), gain=gain, score=sum(gains))

    def ending(self, canvas: Canvas) -> Content:
        words, sheet, (seat,) = canvas.words, _sheet(canvas), canvas.view.seats
        own = Side(Duellist(seat.user_id, seat.name), Attempt.of(sheet))
        if sheet.posting is not None:
            content = _challenge(canvas, own, sheet.posting)
        elif sheet.rival and sheet.to_beat and sheet.comparison:
            rival = Side(sheet.rival, sheet.to_beat)
            content = results.result(
                words, sheet.duel_id, canvas.size, own, rival, sheet.comparison
            )
            content = replace(content, keyboard=(*content.keyboard, (start_button(words),)))
        elif sheet.to_beat is None:
            content = Content(words.html("duel-unfinished"), ((start_button(words),),))
        else:
            return Content(words.html("duel-not-used"))
        return replace(content, keyboard=(*content.keyboard, *other_games(words, DUEL.name)))


def _challenge(canvas: Canvas, own: Side, posting: Posting) -> Content:
    words, sheet, score = canvas.words, _sheet(canvas), own.attempt.score
    if sheet.rival is not None and not posting.is_link:
        names = Names(words, own.who, sheet.rival)
        text = lines(
            words.html("duel-cut-short") if len(sheet.marks) < ROUNDS else None,
            words.html("duel-sent", score=score, best=BEST_SCORE, name=names.of(sheet.rival)),
        )
        return Content(text, (), results.picture(words, names, own, names.badge(sheet.rival)))
    text = lines(
        None if sheet.rival is None else offers.why_not(words, Why.REFUSED),
        words.html("duel-ready", score=score, best=BEST_SCORE, people=MOST_RIVALS),
        words.html("duel-open-until", when=times.until(words, posting.expires_at, posting.zone)),
    )
    anybody = words.text("picture-duel-anybody")
    picture = results.picture(words, Names(words, own.who), own, Badge(2, anybody, anybody))
    share = share_button(words, canvas.bot_username, sheet.duel_id, score)
    return Content(text, ((share,),), picture)


def _sheet(canvas: Canvas) -> DuelSheet:
    assert isinstance(canvas.view.mode_view, DuelSheet)
    return canvas.view.mode_view


SCREENS = DuelScreens().screens()
