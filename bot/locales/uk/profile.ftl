### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Гра на пам’ять для тебе й твоїх друзів.

    Запам’ятай, де яке печиво, і заплющ очі. Одне з них потай перевернуть. Мерщій знайди його, а тоді проголосуй: що там було раніше?

    Запусти мене: на тебе чекають загадка дня, дуель із друзями та драбина. Або додай мене в групу, і грайте разом.
about-short = Гра на пам’ять для груп: знайди перевернуте печиво й згадай, що там було. 🍪
