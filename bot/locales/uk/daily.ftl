### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = Загадка дня, хвилини на дві
daily-title = Загадка дня
daily-label = загадка дня { $tag }
button-daily = Загадка дня
daily-heading = 🧩 <b>Загадка дня { $number }</b> · { $day }
daily-days =
    { $count } { $count ->
        [one] день
        [few] дні
       *[many] днів
    }

## The offer

daily-about = Я п’ять разів потай переверну печиво. Знайди його й назви те, що було там раніше. Це хвилини на дві, і спроба лише одна.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Пройди її, щоб почати серію.
       *[other] 🔥 Твоя серія: <b>{ daily-days }</b>. Пройди загадку, і серія триватиме!
    }
daily-is-on = У тебе вже є розпочата загадка. Спершу закінчи її.
daily-once = Цю загадку вже зіграно.
daily-used = 🧩 Загадку { $number } зупинено достроково, а спроба лише одна на день.
daily-set-aside = ⚠️ У мене стався збій, тож загадку { $number } відкладено. Вибач!

## Rounds

daily-study =
    👀 <b>Загадка { $number }: вивчи поле.</b> Запам’ятай, де яке печиво: я потай переверну одне з них. Раундів п’ять, спроба одна на день.
    Запам’ятаєш — тисни <b>Готово</b>, інакше почнемо { $when }.
daily-waiting =
    ⏸ <b>Загадка { $number } чекає на тебе.</b>
    Далі раунд { $round } з { $rounds }, твій рахунок: <b>{ $score }</b>. Натисни <b>Я тут</b>, і продовжимо.
daily-lapsed = 🧩 Загадку { $number } не дограно, а її день уже минув. Сьогоднішня тут: /daily.
daily-stopped = 🛑 Загадку { $number } зупинено й не зараховано. /daily підкаже, коли буде наступна.
daily-not-used = 🛑 Зупинено до першого перевертання, тож спробу не витрачено. /daily почне знову.

## The result

daily-score = <b>{ $score } з { $best }</b>, за { $time }
daily-miss-time = <i>Промах або пас рахується як { $seconds } с.</i>
daily-streak = 🔥 Серія: <b>{ daily-days }</b>
daily-next = Наступна загадка: { $when }
daily-next-is-here = Нова загадка вже чекає: /daily
daily-share = Cookieflip, загадка { $number }: { $score }/{ $best }
picture-daily = Загадка дня { $number }
figure-time = Час
figure-daily-streak = Серія
figure-place = Місце зараз
daily-place-figure = { $place } з { $count }

## A group's card

daily-card = П’ять раундів, дві хвилини й по одній спробі в моєму особистому чаті. Хто з вас підбереться найближче до { $best }?
daily-nobody-yet = Тут з’являться результати. Зіграйте, щоб потрапити до списку!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …і ще { $count }.
daily-card-moved = 🧩 Загадку дня надіслано ще раз.

## /top and /me

button-daily-board = Загадка
daily-week = Цей тиждень
daily-board = { $span } · загадка дня
daily-board-empty = Загадок ще ніхто не проходив. Хто почне? /daily
daily-board-rules = <i>Бали за всі дні додаються. Якщо їх порівну, вище той, у кого менший час.</i>
figure-days = Дні
figure-average = Середнє
figure-best-streak = Рекорд серії
figure-puzzles = Загадки
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>На картинці — остання загадка.</i>

## A group's settings

plan-no-card =
    🧩 Загадка дня: <b>вимкнено</b>
    Можу щодня надсилати її сюди разом із вашою таблицею.
plan-card = 🧩 Загадка щодня: <b>{ $time }</b>
button-card = 🧩 Загадка дня

## A person's settings

button-nudge = 🔔 Нагадування
ask-nudge =
    🔔 <b>Коли нагадувати про загадку дня?</b>
    Раз на день і лише якщо її ще не зіграно.
    Часовий пояс: { $zone }
plan-nudge = 🔔 Нагадування щодня: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 Загадка дня чекає на тебе. Це дві хвилини.
       *[other] 🔔 Загадка дня чекає на тебе. Твоя серія: 🔥 { $streak }
    }
crowning-daily = 👑 Корона загадок: <b>{ $names }</b>!
rules-daily = Ти граєш п’ять раундів наодинці, з 0 балів. Якщо балів порівну, вище той, хто швидший.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 Нагадувати
daily-will-remind = 🔔 Нагадуватиму щодня о { $time } ({ $place }), якщо загадку ще не зіграно. Змінити час або вимкнути можна в /settings.
picture-fortnight = Останні два тижні
daily-score-untimed = <b>{ $score } з { $best }</b>
daily-unranked = 🔊 <i>З полем, описаним словами, часу більше, тому такі результати йдуть окремо, без місця й корони. До серії вони зараховуються.</i>
achievement-puzzle-perfect = Без жодної помилки
achievement-puzzle-perfect-how = набери 20 із 20 у загадці дня.
achievement-puzzle-week = Цілий тиждень
achievement-puzzle-week-how = проходь загадку дня сім днів поспіль.
achievement-puzzle-regular = Знавець загадок
achievement-puzzle-regular-how = пройди 30 загадок дня.
