### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>Вітаю в Cookieflip!</b>
    Знайди перевернуте печиво! Обери гру тут або додай мене в групу.
button-add-to-group = Додати в групу
button-private = Особистий чат
button-cancel = Скасувати
not-understood = Не розумію. /help покаже, що я вмію.
in-private = Це працює в моєму особистому чаті.
in-a-group = Це працює в групі.
not-allowed = Це приватний бот. Його власник може дозволити цей чат за id: { $chat }.
needs-photo-rights = 🖼 Мені не можна надсилати сюди фото, а поле — це фото. Попросіть адміна дати дозвіл, і гра продовжиться.

## Games

already-on = Тут уже триває гра.
admins-open = У цій групі ігри відкривають лише адміни. Попроси когось із них!
needs-own-name = Поки ти пишеш анонімно, я не знаю, хто ти.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ Твій секундомір уже цокає! Змінене поле вище.

## Settings

rank-unknown = Не вдалося перевірити, хто тут адмін. Спробуй ще раз.
button-settings-back = ‹ Назад

## A group's settings

plan-next = Наступного разу: { $when }
button-turn-off = Вимкнути
ask-hour =
    🕗 <b>О котрій?</b>
    Часовий пояс: { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] Вимкнути вечори ігор
        [nudge] Більше не нагадувати
       *[champion] Не вітати чемпіонів
    }
toast-turned-off = Вимкнено. Увімкнути знову можна в /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Три вечори ігор поспіль ніхто не грав, тож я їх вимикаю.
        [card] 💤 Уже тиждень тут ніхто не розгадує загадку дня, тож я її більше не надсилаю. Вона й далі є в /daily.
       *[nudge] 💤 Сім нагадувань поспіль лишилися без відповіді, тож я їх вимикаю. Загадка й далі є в /daily.
    }
button-turn-on = Увімкнути знову
topic-is-shut = 📌 Мою попередню гілку закрито або видалено, тож писатиму тут.

## General

a-player = Гравець
former-player = Колишній гравець

## /top

span =
    { $span ->
        [last_week] Мин. тиж.
        [last_month] Мин. місяць
        [month] Цей місяць
        [all] Увесь час
       *[champions] Чемпіони
    }
top-board =
    { $mode ->
        [live] { $span } · ігри наживо
       *[long] { $span } · довгі ігри
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins } { $wins ->
        [one] перемога
        [few] перемоги
       *[many] перемог
    }
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
top-players =
    { $count } { $count ->
        [one] гравець
        [few] гравці
       *[many] гравців
    }
top-empty = У цій таблиці ще нікого немає. Досить дограти одну гру!

## Parties, in /top and /me

figure-best-score = Рекорд

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Ігри
figure-wins = Перемоги
figure-points = Бали

## Limits and trouble

trouble-set-aside = ⚠️ У грі { $tag } в мене стався збій, тож її відкладено. Ніхто не винен, і час не спливає. Якщо власник бота усе полагодить, я її поверну. А поки можна почати іншу.
trouble-resumed = ✅ Гра { $tag } знову триває. Ніхто не втратив часу.
trouble-aside-toast = У мене стався збій, тож гру відкладено, доки це не полагодять. Можна почати іншу.
trouble-taken-down = Цю гру стерто.
trouble-stale-opening = Коли надійшла команда /{ $command }, мене не було на зв’язку. Надішли її ще раз, якщо досі хочеш грати.
share-of-person =
    { $pool ->
        [lobby]
            Ти вже в { $most } { $most ->
                [one] відкритому
                [few] відкритих
               *[many] відкритих
            } лобі, а це межа для однієї людини. Спершу почни гру в одному з них або вийди.
        [long]
            У тебе вже { $most } { $most ->
                [one] довга гра
                [few] довгі гри
               *[many] довгих ігор
            }, а це межа для однієї людини. Спробуй, коли якась закінчиться.
       *[live]
            У тебе вже { $most } { $most ->
                [one] гра
                [few] гри
               *[many] ігор
            } наживо, а це межа для однієї людини. Спробуй, коли якась закінчиться.
    }
share-of-chat =
    { $pool ->
        [lobby] Тут уже відкрито { $most } лобі, а це межа для однієї групи. Спершу почни гру в одному з них або закрий його: /stop.
        [long]
            Тут уже { $most } { $most ->
                [one] довга гра
                [few] довгі гри
               *[many] довгих ігор
            }, а це межа для однієї групи. Спробуй, коли якась закінчиться.
       *[live]
            Тут уже { $most } { $most ->
                [one] гра
                [few] гри
               *[many] ігор
            } наживо, а це межа для однієї групи. Спробуй, коли якась закінчиться.
    }
rules-start = Усі починають із 2 балами.
answered-in-private = 👀 Під час гри я відповідаю особисто, щоб не затуляти поле.
toast-between-rounds = Відповім між раундами.
no-answer-waiting = Відповідей для тебе поки немає. Тут можна надіслати /rules або /help.
button-in-full = Деталі
turn-in-line = Зараз забагато людей грає наодинці. Твоя черга приблизно за { $minutes } хв. Тоді натисни ще раз.
share-of-another = { $name } вже має стільки таких ігор, скільки можна одній людині ({ $most }). Почни, коли одна з них закінчиться, або без цього гравця.
