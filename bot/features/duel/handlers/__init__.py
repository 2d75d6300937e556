"""/duel, its links and buttons, its cards, and its page of /me."""
