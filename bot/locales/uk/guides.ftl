### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Як проходить раунд
picture-step-study = Вивчи
picture-step-study-text = Запам’ятай, де яке печиво.
picture-step-flip = Заплющ очі
picture-step-flip-text = Хтось потай перевертає плитку.
picture-step-point = Вкажи
picture-step-point-text = Мерщій знайди зміну: +2, а за помилку −1.
picture-step-vote = Голосуй
picture-step-vote-text = Що там було раніше? Форма +1, колір +1.

## The command menus

command-start = Обрати гру
command-rules = Як грати
command-help = Що я вмію

## Guides

greeting =
    🍪 <b>Привіт! Я Cookieflip,</b> гра на пам’ять, де треба помітити одне перевернуте печиво.
    Обирайте гру. Права адміна мені не потрібні.
help-group = Якщо я не помічу команди, додайте до неї моє ім’я: /play@{ $bot }
help-private = 🍪 Грай тут наодинці або додай мене в групу.
rules-heading = 🍪 <b>Як грати</b>
rules-credit = <i>Неофіційна адаптація настільної гри. Автор — Piotr Siłka, видавець — Egmont Polska.</i>
picture-step-bot-flips = Я потай перевертаю плитку.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 Гра для 2–8 людей
        [party] 🎉 Вечірка для всіх
        [daily] 🧩 Загадка дня
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = На кожній плитці печиво з обох боків.
