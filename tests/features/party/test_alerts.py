"""Telegram cuts an alert at 200 letters, so each must fit in every language."""

from dataclasses import replace

import pytest

from bot.chat.receiving.answers import LONGEST_TOAST
from bot.chat.wording import LANGUAGES, words_in
from bot.features.party.rules.mode import PARTY
from bot.features.party.rules.state import Award, Recap, own_score
from bot.features.party.screens import ranking, standings
from bot.game import moves
from bot.game.state import Phase
from bot.playground.formatting import utf16_length
from tests.game.support import BareParty

ZONE = "America/Argentina/Buenos_Aires"


@pytest.fixture(scope="module")
def game():
    party = BareParty(4)
    while party.game.phase is not Phase.REVEAL:
        party.wait(1000)
        if party.game.phase is Phase.POINT:
            party.tap(3, moves.Point(party.game.flipped))
    return party.game


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_alerts_fit(game, language):
    words, score = words_in(language), replace(own_score(game, 4), out_of=500, is_final=True)
    guests = [
        replace(guest, player=replace(guest.player, name=f"{letter}aksymiliana Wiśniewska-Nowak"))
        for guest, letter in zip(PARTY.guests(game), "MWNB", strict=True)
    ]

    alerts = [
        ranking.of_round(words, Recap(500, 500, 500, first=3, leaders=(0, 1, 2)), guests),
        *(standings.own(replace(score, award=award), 4008, words) for award in Award),
        words.text("party-not-your-link"),
        words.text("night-needs-an-admin"),
        words.text("night-is-set", when=words.moment(0, ZONE)),
    ]

    assert [text for text in alerts if utf16_length(text) > LONGEST_TOAST] == []
