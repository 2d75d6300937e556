### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 Вечори ігор
plans =
    🗓 <b>Вечори ігор</b>
    Часовий пояс: <b>{ $zone }</b>
plan-no-night =
    🎉 Вечір ігор: <b>вимкнено</b>
    Можу щотижня автоматично відкривати тут гру.
plan-night =
    { $mode ->
        [party] 🎉 Вечірка щотижня: <b>{ $day }, { $time }</b>
       *[live] 🎉 Гра наживо щотижня: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Загадка дня: <b>вимкнено</b>
    Можу щодня надсилати її сюди разом із вашою таблицею.
plan-card = 🧩 Загадка щодня: <b>{ $time }</b>
plan-next = Наступного разу: { $when }
button-night = 🎉 Вечір ігор
button-card = 🧩 Загадка дня
button-turn-off = Вимкнути
button-announce-champion = Вітати чемпіона місяця
ask-night-mode =
    🎉 <b>Що відкривати?</b>
    Вечірка починається сама, і місця стане всім. Гра наживо відкриває лобі на один стіл.
button-night-of =
    { $mode ->
        [party] Вечірка
       *[live] Гра наживо
    }
ask-weekday = 🗓 У який день?
ask-hour =
    🕗 <b>О котрій?</b>
    Часовий пояс: { $zone }

## A person's settings

button-nudge = 🔔 Нагадування
ask-nudge =
    🔔 <b>Коли нагадувати про загадку дня?</b>
    Раз на день і лише якщо її ще не зіграно.
    Часовий пояс: { $zone }
plan-nudge = 🔔 Нагадування щодня: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Вечір ігор!</b> Вечірка почнеться тут { $when }. Грати можуть усі: просто тисни, коли з’явиться поле.
       *[live] 🎉 <b>Вечір ігор!</b> Лобі відкриється тут { $when }. Приходь і займай місце.
    }
night-called-off = Оголошений вечір ігор скасовано.
night-did-not-open = Не вдалося відкрити цей вечір ігор. { $why }
night-missed = У призначений час мене не було, вибачте.
night-already-playing = Тут уже триває гра, тож гарно вам дограти!
nudge =
    { $streak ->
        [0] 🔔 Загадка дня чекає на тебе. Це дві хвилини.
       *[other] 🔔 Загадка дня чекає на тебе. Твоя серія: 🔥 { $streak }
    }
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
