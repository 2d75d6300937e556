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

command-start = Потренироваться или добавить меня в группу
command-rules = Как играть
command-help = Что я умею

## Guides

greeting =
    🍪 <b>Привет! Я Cookieflip,</b> игра на память, где нужно заметить одно перевёрнутое печенье.

    /play@{ $bot } начинает игру на пять минут для нескольких из вас, /party@{ $bot } — для всей группы, а /longgame@{ $bot } — на несколько дней. /rules@{ $bot } покажет, как играть. Права админа мне не нужны.
help-group =
    🍪 <b>Cookieflip</b>
    /play — быстрая игра
    /party — вечеринка сразу для всей группы
    /longgame — долгая игра на несколько дней
    /daily — загадка дня и ваши места в ней
    /board — показать игру ещё раз
    /pause — пауза между раундами быстрой игры
    /leave — выйти из игры, /kick — исключить игрока
    /stop — остановить игру (админ или большинство игроков)
    /top — таблица лидеров, /me — твои результаты
    /settings — язык, темп и домашние правила (для админов)
    /rules — как играть
    /privacy — что я храню

    Если я не замечу команду, добавь к ней моё имя: /play@{ $bot }
help-private =
    🍪 В <b>Cookieflip</b> играют в группах: добавь меня в группу и отправь там /play, /party или /longgame. А в этом чате ты переворачиваешь плитки, голосуешь и ходишь в долгих играх.

    /daily — загадка дня, /play — тренировка
    /games — твои игры и ходы, которые ждут
    /leave — выйти из игры
    /me — твои результаты, /top — таблицы лидеров твоих групп
    /settings — язык, часовой пояс и тихие часы
    /rules — как играть
    /privacy — что я храню, /forgetme — стереть это
rules-heading =
    🍪 <b>Как играть</b>
    На каждой из 16 плиток печенье с обеих сторон.
rules-credit = <i>Неофициальная адаптация настольной игры. Автор — Piotr Siłka, издатель — Egmont Polska.</i>
picture-step-bot-flips = Я тайком переворачиваю плитку.
rules-step = <b>{ $number }. { $title }:</b> { $text }
