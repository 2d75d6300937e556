### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Игра на память для тебя и твоих друзей.

    Запомни, где какое печенье, и закрой глаза. Одно из них тайком перевернут. Скорее найди его, а потом проголосуй: что там было раньше?

    Запусти меня: тебя ждут загадка дня, дуэль с друзьями и лестница. Или добавь меня в группу, и играйте вместе.
about-short = Игра на память для групп: найди перевёрнутое печенье и вспомни, что там было. 🍪
