### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Игра на память для тебя и твоих друзей.

    Запомни, где какое печенье, и закрой глаза. Кто-то тайком переворачивает одно из них. Остальные ищут его наперегонки, а потом голосуют: что там было раньше?

    Добавь меня в группу и отправь /play для быстрой игры или /longgame для игры на несколько дней. Или запусти меня и потренируйся здесь.
about-short = Игра на память для групп: найди перевёрнутое печенье и вспомни, что там было. 🍪
