### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Гра на пам’ять для тебе й твоїх друзів.

    Запам’ятай, де яке печиво, і заплющ очі. Хтось потай перевертає одне з них. Решта шукає його наввипередки, а тоді голосує: що там було раніше?

    Додай мене в групу й надішли /play для швидкої гри або /longgame для гри на кілька днів. Або запусти мене й потренуйся тут.
about-short = Гра на пам’ять для груп: знайди перевернуте печиво й згадай, що там було. 🍪
