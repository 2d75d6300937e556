"""All that a screen is drawn from. It holds the viewer's View, never the game."""

from dataclasses import dataclass

from bot.chat import links, names
from bot.chat.buttons import GameButton, Press, token_for
from bot.chat.content import Button
from bot.chat.names import Roster
from bot.chat.wording import Html, Words, words_for, words_in
from bot.game.board import Cookie
from bot.game.ids import UserId
from bot.game.screens import Cue
from bot.game.views import View, view_of
from bot.service.games.match import PUBLIC, Honour, Match, Unrated
from bot.service.people.profiles import Person

TAG_LENGTH = 4


@dataclass(frozen=True, slots=True)
class Canvas:
    view: View
    words: Words
    roster: Roster
    game_id: str
    token: str
    group: str
    label: Html
    in_private: bool
    screen_link: str | None
    turn_link: str
    zone: str | None
    honours: tuple[Honour, ...]
    unrated: Unrated | None

    def button(self, text: str, press: Press, style: str | None = None) -> Button:
        button = GameButton(self.game_id, self.view.round, self.view.screen, self.token, press)
        return Button(text, button.data, style=style)

    def cookie(self, cookie: Cookie) -> str:
        return self.words.text("cookie", shape=cookie.shape, colour=cookie.colour)

    @property
    def deadline(self) -> Html:
        """A long wait's end. Until its clock has started, only its length is known."""
        if self.view.deadline is None:
            return self.words.html("time-allowed", hours=self.view.rules.wait_hours)
        return self.words.html("deadline", when=self.words.moment(self.view.deadline, self.zone))


def canvas_for(
    match: Match, audience: UserId, cue: Cue, person: Person | None, bot_username: str
) -> Canvas:
    view = view_of(match.game, match.viewer(audience), cue)
    words = words_of(match, person)
    return Canvas(
        view=view,
        words=words,
        roster=Roster(view.seats, words),
        game_id=match.id,
        token=token_for(match.secret, audience, cue.screen, cue.round),
        group=group_name(match, words),
        label=words.html("game-label", mode=view.mode, tag=tag_of(match)),
        in_private=match.place.private or audience != PUBLIC,
        screen_link=links.to_public_screen(match),
        turn_link=links.to_turn(bot_username, match.id),
        zone=None if person is None else person.zone,
        honours=match.honours,
        unrated=match.unrated,
    )


def words_of(match: Match, person: Person | None) -> Words:
    """The public screen speaks the game's language, and a private chat its person's."""
    return words_in(match.language) if person is None else words_for(person)


def group_name(match: Match, words: Words) -> str:
    if match.place.private:
        return words.text("practice-title")
    return names.shown(match.place.title, names.LONGEST_TITLE) or words.text("untitled-group")


def tag_of(match: Match) -> str:
    """Tells apart the games of one group, which may have one in each topic."""
    return match.id[:TAG_LENGTH].upper()
