### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Таблиця лідерів
command-me = Твої результати й досягнення

## A group's settings

button-announce-champion = Вітати чемпіонів місяця

## General

no-record = Завершених ігор ще немає. Надішли /play у групі, щоб почати.

## /top

button-older = Давніші місяці
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = Тебе вже немає в цій групі, тож показую лише твої результати.
top-unchecked = Не вдалося перевірити, чи ти ще в цій групі, тож показую лише твої результати. Щоб побачити таблицю, надішли /top там.

## The month's points, and its champion

champions-about = Найбільше балів за кожен місяць
champions-by-rating = Найбільше балів за кожен місяць. Перші корони давали за рейтинг.
champions-empty = Чемпіона ще немає. Корону здобуде той, хто наприкінці місяця матиме найбільше балів.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [1] Чемпіон місяця
       *[other] Чемпіони місяця
    }
crowning-more = ще { $more }
crowning-points =
    { $points } { $points ->
        [one] бал
        [few] бали
       *[many] балів
    } · { win-count }
crowning-next = Почався новий місяць, і корону може здобути кожен: /play

## /me

figure-month = Місяць
button-strike = Викреслити
strike-whom = Кого викреслити з таблиць цієї групи й позбавити корон? Результати інших не зміняться, а рішення можна скасувати.
struck = 🚫 За рішенням адміна <b>{ $name }</b> вибуває з таблиць і списку чемпіонів цієї групи.
struck-back = ✅ За рішенням адміна <b>{ $name }</b> повертається до таблиць цієї групи.
button-put-back = ↩ Повернути: { $name }
strike-cancelled = Таблиці лишаються без змін.
strike-admins-only = Лише адмін може викреслити з таблиць того, хто шахрує.
strike-nobody = У цій таблиці нікого немає.
strike-too-many = Досягнуто межі викреслених ({ $most }). Спершу поверни когось.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = Таблиці лідерів є в груп, а /me покаже твої результати. Зіграй у групі, щоб потрапити в її таблицю.
no-record-here = У цій групі в тебе ще немає результатів. Дограй тут гру, і вони з’являться: /play
