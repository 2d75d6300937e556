### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = Загадка дня, минуты на две
daily-title = Загадка дня
daily-label = загадка дня { $tag }
button-daily = Загадка дня
daily-heading = 🧩 <b>Загадка дня { $number }</b> · { $day }
daily-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }

## The offer

daily-about = Я пять раз тайком переверну печенье. Найди его и назови то, что было там раньше. Это минуты на две, и попытка всего одна.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Пройди её, чтобы начать серию.
       *[other] 🔥 Твоя серия: <b>{ daily-days }</b>. Пройди загадку, и серия продолжится!
    }
daily-is-on = У тебя уже есть начатая загадка. Сначала закончи её.
daily-once = Эта загадка у тебя уже сыграна.
daily-used = 🧩 Загадка { $number } остановлена досрочно, а попытка всего одна в день.
daily-set-aside = ⚠️ У меня случился сбой, и загадка { $number } отложена. Извини!

## Rounds

daily-study =
    👀 <b>Загадка { $number }: изучи поле.</b> Запомни, где какое печенье: я тайком переверну одно из них. Раундов пять, попытка одна в день.
    Запомнишь — жми <b>Готово</b>, иначе начнём { $when }.
daily-waiting =
    ⏸ <b>Загадка { $number } ждёт тебя.</b>
    Дальше раунд { $round } из { $rounds }, твой счёт: <b>{ $score }</b>. Нажми <b>Я здесь</b>, и продолжим.
daily-lapsed = 🧩 Загадка { $number } осталась недоигранной: её день прошёл. Сегодняшняя здесь: /daily.
daily-stopped = 🛑 Загадка { $number } остановлена и не засчитана. /daily подскажет, когда будет следующая.
daily-not-used = 🛑 Остановлено до первого переворота, так что попытка не потрачена. /daily начнёт заново.

## The result

daily-score = <b>{ $score } из { $best }</b>, за { $time }
daily-miss-time = <i>Промах или пас считается за { $seconds } с.</i>
daily-streak = 🔥 Серия: <b>{ daily-days }</b>
daily-next = Следующая загадка: { $when }
daily-next-is-here = Новая загадка уже ждёт: /daily
daily-share = Cookieflip, загадка { $number }: { $score }/{ $best }
picture-daily = Загадка дня { $number }
figure-time = Время
figure-daily-streak = Серия
figure-place = Место сейчас
daily-place-figure = { $place } из { $count }

## A group's card

daily-card = Пять раундов, две минуты и по одной попытке в моём личном чате. Кто из вас подберётся ближе всех к { $best }?
daily-nobody-yet = Здесь появятся результаты. Сыграйте, чтобы попасть в список!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …и ещё { $count }.
daily-card-moved = 🧩 Загадка дня отправлена заново.

## /top and /me

button-daily-board = Загадка
daily-week = Эта неделя
daily-board = { $span } · загадка дня
daily-board-empty = Загадок ещё никто не проходил. Кто начнёт? /daily
daily-board-rules = <i>Очки за все дни складываются. При равенстве выше тот, чьё время меньше.</i>
figure-days = Дни
figure-average = Среднее
figure-best-streak = Лучшая серия
figure-puzzles = Загадки
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>На картинке — последняя загадка.</i>

## A group's settings

plan-no-card =
    🧩 Загадка дня: <b>выключена</b>
    Могу каждый день присылать её сюда вместе с вашей таблицей.
plan-card = 🧩 Загадка каждый день: <b>{ $time }</b>
button-card = 🧩 Загадка дня

## A person's settings

button-nudge = 🔔 Напоминание
ask-nudge =
    🔔 <b>Когда напоминать о загадке дня?</b>
    Раз в день и только если она ещё не сыграна.
    Часовой пояс: { $zone }
plan-nudge = 🔔 Напоминание каждый день: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 Загадка дня ждёт тебя. Это две минуты.
       *[other] 🔔 Загадка дня ждёт тебя. Твоя серия: 🔥 { $streak }
    }
crowning-daily = 👑 Корона загадок: <b>{ $names }</b>!
rules-daily = Ты играешь пять раундов в одиночку, с 0 очков. При равенстве выше тот, кто быстрее.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 Напоминать
daily-will-remind = 🔔 Буду напоминать каждый день в { $time } ({ $place }), если загадка ещё не сыграна. Изменить время или выключить можно в /settings.
picture-fortnight = Последние две недели
daily-score-untimed = <b>{ $score } из { $best }</b>
daily-unranked = 🔊 <i>С полем, описанным словами, времени больше, поэтому такие результаты идут отдельно, без места и короны. В серию они засчитываются.</i>
achievement-puzzle-perfect = Без единой ошибки
achievement-puzzle-perfect-how = набери 20 из 20 в загадке дня.
achievement-puzzle-week = Целая неделя
achievement-puzzle-week-how = проходи загадку дня семь дней подряд.
achievement-puzzle-regular = Знаток загадок
achievement-puzzle-regular-how = пройди 30 загадок дня.
