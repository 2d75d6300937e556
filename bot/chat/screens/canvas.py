"""All that a screen is drawn from. It holds the viewer's View, never the game."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat import links, names
from bot.chat.buttons import GameButton, token_for
from bot.chat.content import Button
from bot.chat.names import Roster
from bot.chat.screens import times
from bot.chat.screens.mode import SCREENS
from bot.chat.wording import TO_GROUP, TO_PERSON, Html, Words, words_for, words_in
from bot.game.board import Cookie, Size
from bot.game.ids import SeatIndex
from bot.game.mode import mode_of
from bot.game.moves import Move
from bot.game.screens import Cue
from bot.game.state import RoundResult
from bot.game.views import View, view_of
from bot.game.waits import Moment
from bot.service.matches.match import PUBLIC, Audience, Match, is_private
from bot.service.records.profiles import Person

TAG_LENGTH = 4


@dataclass(frozen=True, slots=True)
class Canvas:
    view: View
    words: Words
    roster: Roster
    game_id: str
    token: str
    group: str
    title: str
    tag: str
    label: Html
    in_private: bool
    screen_link: str | None
    turn_link: str
    zone: str | None
    cue: Cue
    now: Moment
    real: Callable[[Moment], Moment] = lambda at: at
    """Converts from the games' clock to the system's clock, which is the one that readers see."""
    awaited_is_unreachable: bool = False
    """The cover is waiting for a player whose private chat we cannot write to."""
    bot_username: str = ""
    in_words: bool = False
    """Its one reader wants each board as text too."""

    def button(self, text: str, press: Move | str, style: str | None = None) -> Button:
        """`press` is one of this screen's moves, or a code that has a `GameRoute`."""
        offered = SCREENS[self.view.mode].buttons(self.size)[self.cue.screen]
        code = next(code for code, move in offered.items() if press in (code, move))
        button = GameButton(self.game_id, self.cue.round, self.cue.screen, self.token, code)
        return Button(text, button.data, style=style)

    @property
    def size(self) -> Size:
        return self.view.rules.size

    @property
    def to(self) -> str:
        """Who reads this screen. Many languages have one "you" for a group and another for one."""
        return TO_PERSON if self.in_private else TO_GROUP

    @property
    def marked_tile(self) -> str:
        assert self.view.marked is not None
        return self.size.tile_name(self.view.marked)

    def cookie(self, cookie: Cookie) -> str:
        """A picture's label. A sentence takes the shape and colour, so that it can decline them."""
        return self.words.text("cookie", shape=cookie.shape, colour=cookie.colour)

    def what_was_under(self, key: str, result: RoundResult) -> Html:
        """A message that names a round's tile and the cookie that it hid."""
        tile, hidden = self.size.tile_name(result.tile), result.hidden
        return self.words.html(
            key, round=result.number, tile=tile, shape=hidden.shape, colour=hidden.colour
        )

    def mention(self, seat: SeatIndex) -> Html:
        return names.mention(self.view.seats[seat].user_id, self.roster.name(seat))

    @property
    def countdown(self) -> Html:
        return times.countdown(self.words, self.real(self._ends_at), self.real(self.now))

    @property
    def deadline(self) -> Html:
        return self.words.html("deadline", when=self.until)

    @property
    def until(self) -> Html:
        return times.until(self.words, self.real(self._ends_at), self.zone)

    @property
    def _ends_at(self) -> Moment:
        """A clock starts when its screen arrives, so until then the deadline is an estimate."""
        return self.view.deadline or self.now + self.view.time_allowed


def canvas_for(
    match: Match,
    audience: Audience,
    cue: Cue,
    person: Person | None,
    bot_username: str,
    now: Moment,
) -> Canvas:
    view = view_of(match.game, match.viewer(audience), cue)
    # A call-out is about one person, but is posted in the group.
    words = words_of(match, person if is_private(audience) else None)
    return Canvas(
        view=view,
        words=words,
        roster=Roster(view.seats, words),
        game_id=match.id,
        token=token_for(
            match.secret, audience if is_private(audience) else PUBLIC, cue.screen, cue.round
        ),
        group=group_name(match, words),
        title=match.place.title or group_name(match, words),
        tag=tag_of(match.id),
        label=label_of(match, words),
        in_private=match.place.private or is_private(audience),
        screen_link=links.to_public_screen(match),
        turn_link=links.to_turn(bot_username, match.id),
        zone=None if person is None else person.zone,
        cue=cue,
        now=now,
        bot_username=bot_username,
        in_words=_wants_words(match, audience, person),
    )


def _wants_words(match: Match, audience: Audience, person: Person | None) -> bool:
    if is_private(audience):
        return person is not None and person.boards_in_words
    return match.place.private and any(player.listens for player in match.game.players)


def words_of(match: Match, person: Person | None) -> Words:
    """The public screen speaks the game's language, and a private chat its person's."""
    return words_in(match.language) if person is None else words_for(person)


def group_name(match: Match, words: Words) -> str:
    if match.place.private:
        return words.text(SCREENS[match.game.mode].title)
    return names.shown(match.place.title, names.LONGEST_TITLE) or words.text("untitled-group")


def label_of(match: Match, words: Words) -> Html:
    key = SCREENS[match.game.mode].label
    return words.html(key, mode=mode_of(match.game).category, tag=tag_of(match.id))


def tag_of(game_id: str) -> str:
    """Tells apart the games of one group, which may have one in each topic."""
    return game_id[:TAG_LENGTH].upper()
