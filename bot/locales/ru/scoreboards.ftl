### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Таблица лидеров
command-me = Твои результаты и достижения

## A group's settings

button-announce-champion = Объявлять чемпионов месяца

## General

no-record = Завершённых игр пока нет. Отправь /play в группе, чтобы начать.

## /top

button-older = Прошлые месяцы
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = Тебя больше нет в этой группе, поэтому показываю только твои результаты.
top-unchecked = Не удалось проверить, есть ли ты ещё в этой группе, поэтому показываю только твои результаты. Чтобы увидеть таблицу, отправь /top там.

## The month's points, and its champion

champions-about = Больше всех очков за каждый месяц
champions-by-rating = Больше всех очков за каждый месяц. Первые короны давали за рейтинг.
champions-empty = Чемпиона пока нет. Корону получит тот, у кого в конце месяца больше всех очков.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [1] Чемпион месяца
       *[other] Чемпионы месяца
    }
crowning-more = ещё { $more }
crowning-points =
    { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } · { win-count }
crowning-next = Начался новый месяц, и корону может получить каждый: /play

## /me

figure-month = Месяц
button-strike = Вычеркнуть
strike-whom = Кого вычеркнуть из таблиц этой группы и лишить корон? Результаты остальных не изменятся, а решение можно отменить.
struck = 🚫 По решению админа <b>{ $name }</b> выбывает из таблиц и списка чемпионов этой группы.
struck-back = ✅ По решению админа <b>{ $name }</b> возвращается в таблицы этой группы.
button-put-back = ↩ Вернуть: { $name }
strike-cancelled = Таблицы остаются без изменений.
strike-admins-only = Только админ может вычеркнуть из таблиц того, кто жульничает.
strike-nobody = В этой таблице никого нет.
strike-too-many = Достигнут предел вычеркнутых ({ $most }). Сначала верни кого-нибудь.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = Таблицы лидеров есть у групп, а /me покажет твои результаты. Сыграй в группе, чтобы попасть в её таблицу.
no-record-here = В этой группе у тебя пока нет результатов. Доиграй здесь игру, и они появятся: /play
