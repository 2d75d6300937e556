### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Таблиця лідерів
command-me = Твої результати й досягнення

## A group's settings

button-announce-champion = Вітати чемпіона місяця

## General

no-record = Завершених ігор ще немає. Надішли /play у групі, щоб почати.

## /top

button-older = Давніші місяці
champion-line = { $label }: 👑 { $name } · { win-count }
top-only-practice = У тренувань немає таблиці лідерів, але /me покаже твої результати. Надішли /play у групі, щоб потрапити в її таблицю.
top-not-a-member = Тебе вже немає в цій групі, тож показую лише твої результати.
top-unchecked = Не вдалося перевірити, чи ти ще в цій групі, тож показую лише твої результати. Щоб побачити таблицю, надішли /top там.

## The month's points, and its champion

champions-about = Найбільше балів за кожен місяць
champions-by-rating = Найбільше балів за кожен місяць. Перші корони давали за рейтинг.
champions-empty = Перший чемпіон з’явиться, коли скінчиться місяць, у якому хтось здобув бали.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [1] Чемпіон місяця
       *[other] Чемпіони місяця
    }
crowning =
    👑 <b>{ $names }</b> { $count ->
        [1] здобуває
       *[other] ділять
    } корону { $mode ->
        [live] ігор наживо
       *[long] довгих ігор
    }!
crowning-and-more = { $names } і ще { $more }
crowning-points =
    { $points } { $points ->
        [one] бал
        [few] бали
       *[many] балів
    } · { win-count }
crowning-next = Почався новий місяць, і його корона ще нічия: /play

## /me

figure-month = Місяць
