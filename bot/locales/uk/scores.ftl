### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Гравець
former-player = Колишній гравець
no-record = Завершених ігор ще немає. Надішли /play у групі, щоб почати.

## /top

span =
    { $span ->
        [month] Цей місяць
        [all] Увесь час
       *[champions] Чемпіони
    }
button-mode =
    { $mode ->
        [live] Наживо
       *[long] Довгі
    }
button-older = Давніші місяці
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
champion-line = { $label }: 👑 { $name } · { win-count }
top-players =
    { $count } { $count ->
        [one] гравець
        [few] гравці
       *[many] гравців
    }
top-empty = У цій таблиці ще нікого немає. Дограй гру — і очолиш її!
provisional-rating = <i>? — попередній рейтинг: рейтингових ігор менше п’яти.</i>
top-order = <i>Спершу йдуть ті, хто має п’ять рейтингових ігор.</i>
top-unrated = <i>– означає, що рейтингових ігор ще немає. Ігри з комп’ютером — без рейтингу.</i>
top-only-practice = У тренувань немає таблиці лідерів, але /me покаже твої результати. Надішли /play у групі, щоб потрапити в її таблицю.
top-not-a-member = Тебе вже немає в цій групі, тож показую лише твої результати.
top-unchecked = Не вдалося перевірити, чи ти ще в цій групі, тож показую лише твої результати. Щоб побачити таблицю, надішли /top там.

## The month's points, and its champion

points-rules =
    <i>Дістаєш бал за кожну людину, яку обіграєш, і ще { $first } за перше місце. Перемога лише над комп’ютерами дає { $alone }.
    У залік місяця йдуть твої найкращі ігри, не більше { $games }.
    Корона — тому, у кого найбільше балів, а за рівності — у кого менше поразок.</i>
points-earned = 👑 Бали місяця (у заліку найкращі ігри, до { $games }): { $scorers }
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

## Parties, in /top and /me

button-parties = Вечірки
top-parties = { $span } · вечірки
top-parties-empty = У цій таблиці ще нікого немає. Надішли /party, і зіграє вся група разом!
parties-rules = <i>Дістаєш бал за кожну людину, яку обіграєш, і ще { $first } за перемогу. Для перемоги гравців має бути хоча б { $fewest }.</i>
parties-best = <i>У залік місяця йдуть твої найкращі вечірки, не більше { $games }.</i>
parties-latest = Останні вечірки
parties-finish = { $day }: місце <b>{ $place }</b> з { $count } · рахунок { $score }
figure-parties = Вечірки
figure-month-points = Бали за місяць
figure-best-score = Рекорд
figure-score = Рахунок
figure-players = Гравці

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Ігри
figure-wins = Перемоги
figure-rating = Рейтинг
figure-points = Бали
figure-month = Місяць
figure-streak = Серія перемог
figure-pointing = Влучність
figure-voting = Голосування
figure-fastest = Найкращий час
streak = { $now } (макс. { $best })
mode-rating =
    { $mode ->
        [live] Рейтинг ігор наживо: { $rating }
       *[long] Рейтинг довгих ігор: { $rating }
    }
picture-plot = Графік рейтингу
picture-no-plot = Рейтингових ігор ще немає
rivalries = <b>Віч-на-віч</b> (вище–нарівні–нижче)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Досягнення: { $earned } з { $total }
me-no-figure = <i>– означає, що даних ще немає.</i>
button-record = Ігри та рейтинги
button-achievements = Як здобути досягнення

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = На зубок
achievement-first-bite-how = дограй гру до кінця.
achievement-first-win = Тертий калач
achievement-first-win-how = виграй гру.
achievement-perfect-round = Ідеальний раунд
achievement-perfect-round-how = вгадай плитку, форму й колір в одному раунді.
achievement-lightning = Блискавка
achievement-lightning-how = знайди плитку швидше ніж за дві секунди.
achievement-sharp-eye = Гостре око
achievement-sharp-eye-how = знайди чотири плитки за одну гру.
achievement-flawless = Ні крихти
achievement-flawless-how = виграй, вгадавши в усіх голосуваннях і не схибивши з плиткою.
achievement-comeback = Камбек
achievement-comeback-how = виграй після відставання на п’ять балів.
achievement-photo-finish = Фотофініш
achievement-photo-finish-how = виграй із відривом в один бал.
achievement-hat-trick = Хет-трик
achievement-hat-trick-how = виграй три гри поспіль.
achievement-full-table = Повний стіл
achievement-full-table-how = обіграй щонайменше трьох людей в одній грі.
achievement-slow-bake = На малому вогні
achievement-slow-bake-how = дограй довгу гру.
achievement-robot-tamer = Гроза роботів
achievement-robot-tamer-how = обіграй комп’ютер на складному рівні.
