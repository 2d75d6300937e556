### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Як минає раунд
picture-step-study = Вивчи
picture-step-study-text = Запам’ятай, де яке печиво.
picture-step-flip = Заплющ очі
picture-step-flip-text = Хтось потай перевертає плитку.
picture-step-point = Вкажи
picture-step-point-text = Мерщій знайди зміну: +2, а за помилку −1.
picture-step-vote = Голосуй
picture-step-vote-text = Що там було раніше? Форма +1, колір +1.

## The command menus

command-start = Потренуватися або додати мене в групу
command-rules = Як грати
command-help = Що я вмію

## Guides

greeting =
    🍪 <b>Привіт! Я Cookieflip,</b> гра на пам’ять, де треба помітити одне перевернуте печиво.

    /play@{ $bot } починає гру на п’ять хвилин для кількох із вас, /party@{ $bot } — для всієї групи, а /longgame@{ $bot } — на кілька днів. /rules@{ $bot } покаже, як грати. Права адміна мені не потрібні.
help-group =
    🍪 <b>Cookieflip</b>
    /play — гра наживо
    /party — вечірка для всієї групи разом
    /longgame — довга гра на кілька днів
    /daily — загадка дня й ваші місця в ній
    /board — показати гру ще раз
    /pause — пауза між раундами гри наживо
    /leave — вийти з гри, /kick — вилучити когось
    /stop — зупинити гру (адмін або більшість гравців)
    /top — таблиця лідерів, /me — твої результати
    /settings — мова, темп і домашні правила (для адмінів)
    /rules — як грати
    /privacy — що я зберігаю

    Якщо я не помічу команди, додай до неї моє ім’я: /play@{ $bot }
help-private =
    🍪 У <b>Cookieflip</b> грають у групах: додай мене в групу й надішли там /play, /party чи /longgame. А в цьому чаті ти перевертаєш плитки, голосуєш і ходиш у довгих іграх.

    /daily — загадка дня, /play — тренування
    /games — твої ігри та ходи, що чекають
    /leave — вийти з гри
    /me — твої результати, /top — таблиці лідерів твоїх груп
    /settings — мова, часовий пояс і тихі години
    /rules — як грати
    /privacy — що я зберігаю, /forgetme — стерти це
rules-heading =
    🍪 <b>Як грати</b>
    На кожній із 16 плиток печиво з обох боків.
rules-credit = <i>Неофіційна адаптація настільної гри. Автор — Piotr Siłka, видавець — Egmont Polska.</i>
picture-step-bot-flips = Я потай перевертаю плитку.
rules-step = <b>{ $number }. { $title }:</b> { $text }
