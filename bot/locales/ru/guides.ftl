### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Как проходит раунд
picture-step-study = Изучи
picture-step-study-text = Запомни, где какое печенье.
picture-step-flip = Закрой глаза
picture-step-flip-text = Кто-то тайком переворачивает плитку.
picture-step-point = Укажи
picture-step-point-text = Скорее найди отличие: +2, а за ошибку −1.
picture-step-vote = Голосуй
picture-step-vote-text = Что там было раньше? Форма +1, цвет +1.

## The command menus

command-start = Выбрать игру
command-rules = Как играть
command-help = Что я умею

## Guides

greeting =
    🍪 <b>Привет! Я Cookieflip,</b> игра на память, где нужно заметить одно перевёрнутое печенье.
    Выбирайте игру. Права админа мне не нужны.
help-group = Если я не замечу команду, добавьте к ней моё имя: /play@{ $bot }
help-private = 🍪 Играй здесь в одиночку или добавь меня в группу.
rules-heading = 🍪 <b>Как играть</b>
rules-credit = <i>Неофициальная адаптация настольной игры. Автор — Piotr Siłka, издатель — Egmont Polska.</i>
picture-step-bot-flips = Я тайком переворачиваю плитку.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 Игра для 2–8 человек
        [party] 🎉 Вечеринка для всех
        [daily] 🧩 Загадка дня
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = На каждой плитке печенье с обеих сторон.
