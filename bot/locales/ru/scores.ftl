### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Игрок
former-player = Бывший игрок
no-record = Завершённых игр пока нет. Отправь /play в группе, чтобы начать.

## /top

span =
    { $span ->
        [month] Этот месяц
        [all] Всё время
       *[champions] Чемпионы
    }
button-mode =
    { $mode ->
        [live] Быстрые
       *[long] Долгие
    }
button-older = Прошлые месяцы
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
champion-line = { $label }: 👑 { $name } · { win-count }
top-players =
    { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
top-empty = В этой таблице пока никого. Доиграй игру — и возглавишь её!
provisional-rating = <i>? — предварительный рейтинг: рейтинговых игр меньше пяти.</i>
top-order = <i>Сначала идут те, у кого есть пять рейтинговых игр.</i>
top-unrated = <i>– значит, что рейтинговых игр пока нет. Игры с компьютером — без рейтинга.</i>
top-only-practice = У тренировок нет таблицы лидеров, но /me покажет твои результаты. Отправь /play в группе, чтобы попасть в её таблицу.
top-not-a-member = Тебя больше нет в этой группе, поэтому показываю только твои результаты.
top-unchecked = Не удалось проверить, есть ли ты ещё в этой группе, поэтому показываю только твои результаты. Чтобы увидеть таблицу, отправь /top там.

## The month's points, and its champion

points-rules =
    <i>Получаешь очко за каждого человека, которого обыграешь, и ещё { $first } за первое место. Победа над одними компьютерами даёт { $alone }.
    В зачёт месяца идут твои лучшие игры, не больше { $games }.
    Корона — тому, у кого больше всех очков, а при равенстве — у кого меньше поражений.</i>
points-earned = 👑 Очки месяца (в зачёте лучшие игры, до { $games }): { $scorers }
champions-about = Больше всех очков за каждый месяц
champions-by-rating = Больше всех очков за каждый месяц. Первые короны давали за рейтинг.
champions-empty = Первый чемпион появится, когда закончится месяц, в котором кто-то набрал очки.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [1] Чемпион месяца
       *[other] Чемпионы месяца
    }
crowning =
    👑 <b>{ $names }</b> { $count ->
        [1] получает
       *[other] делят
    } корону { $mode ->
        [live] быстрых
       *[long] долгих
    } игр!
crowning-and-more = { $names } и ещё { $more }
crowning-points =
    { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } · { win-count }
crowning-next = Начался новый месяц, и его корона пока ничья: /play

## Parties, in /top and /me

button-parties = Вечеринки
top-parties = { $span } · вечеринки
top-parties-empty = В этой таблице пока никого. Отправь /party, и сыграет сразу вся группа!
parties-rules = <i>Получаешь очко за каждого человека, которого обыграешь, и ещё { $first } за победу. Для победы игроков должно быть хотя бы { $fewest }.</i>
parties-best = <i>В зачёт месяца идут твои лучшие вечеринки, не больше { $games }.</i>
parties-latest = Последние вечеринки
parties-finish = { $day }: место <b>{ $place }</b> из { $count } · счёт { $score }
figure-parties = Вечеринки
figure-month-points = Очки за месяц
figure-best-score = Лучший счёт
figure-score = Счёт
figure-players = Игроки

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Игры
figure-wins = Победы
figure-rating = Рейтинг
figure-points = Очки
figure-month = Месяц
figure-streak = Серия побед
figure-pointing = Меткость
figure-voting = Голосование
figure-fastest = Лучшее время
streak = { $now } (макс. { $best })
mode-rating =
    { $mode ->
        [live] Рейтинг быстрых игр: { $rating }
       *[long] Рейтинг долгих игр: { $rating }
    }
picture-plot = График рейтинга
picture-no-plot = Рейтинговых игр пока нет
rivalries = <b>Личные встречи</b> (выше–вровень–ниже)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Достижения: { $earned } из { $total }
me-no-figure = <i>– значит, что данных пока нет.</i>
button-record = Игры и рейтинги
button-achievements = Как получить достижения

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = На зубок
achievement-first-bite-how = доиграй игру до конца.
achievement-first-win = Тёртый калач
achievement-first-win-how = выиграй игру.
achievement-perfect-round = Идеальный раунд
achievement-perfect-round-how = угадай плитку, форму и цвет в одном раунде.
achievement-lightning = Молния
achievement-lightning-how = найди плитку быстрее чем за две секунды.
achievement-sharp-eye = Глаз-алмаз
achievement-sharp-eye-how = найди четыре плитки за одну игру.
achievement-flawless = Ни крошки
achievement-flawless-how = выиграй, угадав во всех голосованиях и не ошибившись с плиткой.
achievement-comeback = Камбэк
achievement-comeback-how = выиграй после отставания на пять очков.
achievement-photo-finish = Фотофиниш
achievement-photo-finish-how = выиграй с отрывом в одно очко.
achievement-hat-trick = Хет-трик
achievement-hat-trick-how = выиграй три игры подряд.
achievement-full-table = Полный стол
achievement-full-table-how = обыграй хотя бы трёх человек в одной игре.
achievement-slow-bake = На малом огне
achievement-slow-bake-how = доиграй долгую игру.
achievement-robot-tamer = Гроза роботов
achievement-robot-tamer-how = обыграй компьютер на сложном уровне.
