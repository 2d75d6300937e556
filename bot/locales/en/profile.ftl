### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 A memory game for you and your friends.

    Study the cookies, then close your eyes. One player secretly flips a cookie. The others race to spot it, then vote on what it hid.

    Add me to a group and send /play for a quick game, or /longgame for one played over days. Or press Start to practise here.
about-short = A memory game for groups: spot the flipped cookie, then remember what it hid. 🍪
