### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>Добро пожаловать в Cookieflip!</b>
    Найди перевёрнутое печенье! Выбери игру здесь или добавь меня в группу.
button-add-to-group = Добавить в группу
button-private = Личный чат
button-cancel = Отмена
not-understood = Не понимаю. /help покажет, что я умею.
in-private = Это работает в моём личном чате.
in-a-group = Это работает в группе.
not-allowed = Это закрытый бот. Его владелец может разрешить этот чат по id: { $chat }.
needs-photo-rights = 🖼 Мне нельзя отправлять сюда фото, а поле — это фото. Попросите админа разрешить, и игра продолжится.

## Games

already-on = Здесь уже идёт игра.
admins-open = В этой группе игры открывают только админы. Попроси кого-нибудь из них!
needs-own-name = Пока ты пишешь анонимно, я не знаю, кто ты.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ Твой секундомер уже тикает! Изменённое поле выше.

## Settings

rank-unknown = Не удалось проверить, кто здесь админ. Попробуй ещё раз.
button-settings-back = ‹ Назад

## A group's settings

plan-next = В следующий раз: { $when }
button-turn-off = Выключить
ask-hour =
    🕗 <b>Во сколько?</b>
    Часовой пояс: { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] Выключить вечера игр
        [nudge] Больше не напоминать
       *[champion] Не объявлять чемпионов
    }
toast-turned-off = Выключено. Включить снова можно в /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Три вечера игр подряд никто не играл, поэтому я их выключаю.
        [card] 💤 Уже неделю здесь никто не решает загадку дня, поэтому я её больше не присылаю. Она по-прежнему есть в /daily.
       *[nudge] 💤 Семь напоминаний подряд остались без ответа, поэтому я их выключаю. Загадка по-прежнему есть в /daily.
    }
button-turn-on = Включить снова
topic-is-shut = 📌 Моя прежняя тема закрыта или удалена, поэтому буду писать здесь.

## General

a-player = Игрок
former-player = Бывший игрок

## /top

span =
    { $span ->
        [last_week] Прош. нед.
        [last_month] Прош. мес.
        [month] Этот месяц
        [all] Всё время
       *[champions] Чемпионы
    }
top-board =
    { $mode ->
        [live] { $span } · быстрые игры
       *[long] { $span } · долгие игры
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
top-players =
    { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
top-empty = В этой таблице пока никого. Достаточно доиграть одну игру!

## Parties, in /top and /me

figure-best-score = Лучший счёт

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Игры
figure-wins = Победы
figure-points = Очки

## Limits and trouble

trouble-set-aside = ⚠️ В игре { $tag } у меня случился сбой, и она отложена. Никто не виноват, и время не идёт. Если владелец бота всё починит, я её верну. А пока можно начать другую.
trouble-resumed = ✅ Игра { $tag } снова идёт. Никто не потерял время.
trouble-aside-toast = У меня случился сбой, и игра отложена до починки. Можно начать другую.
trouble-taken-down = Эта игра стёрта.
trouble-stale-opening = Когда пришла команда /{ $command }, меня не было на связи. Отправь её ещё раз, если по-прежнему хочешь сыграть.
share-of-person =
    { $pool ->
        [lobby]
            Ты уже в { $most } { $most ->
                [one] открытом
                [few] открытых
               *[many] открытых
            } лобби, а это предел для одного человека. Сначала начни игру в одном из них или выйди.
        [long]
            У тебя уже { $most } { $most ->
                [one] долгая игра
                [few] долгие игры
               *[many] долгих игр
            }, а это предел для одного человека. Попробуй, когда какая-нибудь закончится.
       *[live]
            У тебя уже { $most } { $most ->
                [one] быстрая игра
                [few] быстрые игры
               *[many] быстрых игр
            }, а это предел для одного человека. Попробуй, когда какая-нибудь закончится.
    }
share-of-chat =
    { $pool ->
        [lobby] Здесь уже открыто { $most } лобби, а это предел для одной группы. Сначала начни игру в одном из них или закрой его: /stop.
        [long]
            Здесь уже { $most } { $most ->
                [one] долгая игра
                [few] долгие игры
               *[many] долгих игр
            }, а это предел для одной группы. Попробуй, когда какая-нибудь закончится.
       *[live]
            Здесь уже { $most } { $most ->
                [one] быстрая игра
                [few] быстрые игры
               *[many] быстрых игр
            }, а это предел для одной группы. Попробуй, когда какая-нибудь закончится.
    }
rules-start = Все начинают с 2 очками.
answered-in-private = 👀 Во время игры я отвечаю лично, чтобы не заслонять поле.
toast-between-rounds = Отвечу между раундами.
no-answer-waiting = Ответов для тебя пока нет. Здесь можно отправить /rules или /help.
button-in-full = Подробнее
turn-in-line = Сейчас слишком многие играют в одиночку. Твоя очередь примерно через { $minutes } мин. Тогда нажми ещё раз.
share-of-another = { $name } уже участвует в стольких таких играх, сколько можно одному человеку ({ $most }). Начни, когда одна из них закончится, или без этого игрока.
