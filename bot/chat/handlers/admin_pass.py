"""Letting an anonymous admin use the menu that they asked for.

Their taps carry their real id, which Telegram may leave off its list of admins. So each button of
that menu is signed, and for ten minutes an unlisted person who presses it counts as an admin.
"""

import hashlib
import hmac
from dataclasses import dataclass, replace

from bot.chat.buttons import SEAL_MARK
from bot.chat.content import Button, Content
from bot.game.ids import ChatId
from bot.game.waits import MINUTE, SECOND, Moment

LENGTH = 10 * MINUTE


@dataclass(frozen=True, slots=True)
class AdminPass:
    secret: str
    until: int
    """When the pass expires. It is in seconds, to use fewer of a button's 64 bytes."""

    @classmethod
    def issue(cls, secret: str, now: Moment) -> "AdminPass":
        return cls(secret, (now + LENGTH) // SECOND)

    @classmethod
    def of_button(cls, secret: str, chat_id: ChatId, data: str, now: Moment) -> "AdminPass | None":
        """None unless we sealed this very button for this chat, and its time has not run out."""
        plain, _, seal = data.partition(SEAL_MARK)
        if not seal:
            return None
        admin_pass = cls(secret, int(seal.partition(".")[0], 16))
        genuine = hmac.compare_digest(data, admin_pass._sealed(chat_id, plain))
        return admin_pass if genuine and now < admin_pass.until * SECOND else None

    def seal(self, content: Content, chat_id: ChatId) -> Content:
        def sealed(button: Button) -> Button:
            return replace(button, data=button.data and self._sealed(chat_id, button.data))

        return replace(content, keyboard=tuple(tuple(map(sealed, row)) for row in content.keyboard))

    def _sealed(self, chat_id: ChatId, data: str) -> str:
        signed = f"grace:{chat_id}:{data}:{self.until}".encode()
        mark = hmac.new(self.secret.encode(), signed, hashlib.sha256).hexdigest()[:12]
        return f"{data}{SEAL_MARK}{self.until:x}.{mark}"
