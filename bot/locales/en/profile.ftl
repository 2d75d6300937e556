### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 A memory game for you and your friends.

    Study the cookies, then close your eyes. One is secretly flipped. Race to spot it, then vote on what it hid.

    Press Start for today's puzzle, a duel with a friend or a ladder to climb. Or add me to a group, and play together.
about-short = A memory game for groups: spot the flipped cookie, then remember what it hid. 🍪
