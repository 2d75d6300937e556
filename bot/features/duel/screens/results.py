"""One person against another, as either of them sees it."""

from bot.art.scenes import Badge
from bot.chat.content import Content
from bot.chat.screens import achievements
from bot.chat.wording import Words, lines
from bot.features.duel.pictures import Column, DuelScene
from bot.features.duel.rules import Comparison, Side
from bot.features.duel.screens.common import Names, rematch_button, table_button, time_of
from bot.game.board import Size
from bot.game.solo.deal import ROUNDS


def picture(words: Words, names: Names, own: Side, other: Side | Badge) -> DuelScene:
    """`other` is only a name until somebody has accepted."""

    def column(side: Side, rival: Side | Badge) -> Column:
        attempt = side.attempt
        won = isinstance(rival, Side) and attempt.beats(rival.attempt)
        time = time_of(words, attempt)
        return Column(names.badge(side.who), time, attempt.marks, tuple(attempt.gains), won)

    return DuelScene(
        words.text("picture-duel"),
        (words.text("picture-tile"), words.text("picture-shape"), words.text("picture-colour")),
        column(own, other),
        column(other, own) if isinstance(other, Side) else Column(other, ""),
    )


def result(
    words: Words, duel_id: str, size: Size, own: Side, rival: Side, how: Comparison
) -> Content:
    names, ours, theirs = Names(words, own.who, rival.who), own.attempt, rival.attempt
    name = names.of(rival.who)
    verdict = "won" if ours.beats(theirs) else "lost" if theirs.beats(ours) else "drawn"
    is_level, is_a_table = ours.score == theirs.score, how.players > 2
    text = lines(
        words.html("duel-result", result=verdict, name=name, own=ours.score, theirs=theirs.score),
        words.html("duel-by-time") if is_level and verdict != "drawn" else None,
        words.html("duel-untimed") if is_level and (ours.listens or theirs.listens) else None,
        words.html("duel-cut-short") if min(len(ours.marks), len(theirs.marks)) < ROUNDS else None,
        words.html("duel-tally", name=name, wins=how.wins, losses=how.losses)
        if how.wins + how.losses > (verdict != "drawn")
        else None,
        words.html("duel-place", place=how.place, count=how.players) if is_a_table else None,
        achievements.announcement(words, how.earned),
    )
    rematch = rematch_button(words.text("button-rematch"), rival.who, size, "success")
    row = (rematch, table_button(words, duel_id)) if is_a_table else (rematch,)
    keyboard = () if rival.who.user_id is None else (row,)
    return Content(text, keyboard, picture(words, names, own, rival), names.user_ids)
