### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 Вечера игр
plans =
    🗓 <b>Вечера игр</b>
    Часовой пояс: <b>{ $zone }</b>
plan-no-night =
    🎉 Вечер игр: <b>выключен</b>
    Могу каждую неделю автоматически открывать здесь игру.
plan-night =
    { $mode ->
        [party] 🎉 Вечеринка каждую неделю: <b>{ $day }, { $time }</b>
       *[live] 🎉 Быстрая игра каждую неделю: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Загадка дня: <b>выключена</b>
    Могу каждый день присылать её сюда вместе с вашей таблицей.
plan-card = 🧩 Загадка каждый день: <b>{ $time }</b>
plan-next = В следующий раз: { $when }
button-night = 🎉 Вечер игр
button-card = 🧩 Загадка дня
button-turn-off = Выключить
button-announce-champion = Объявлять чемпиона месяца
ask-night-mode =
    🎉 <b>Что открывать?</b>
    Вечеринка начинается сама, и места хватит всем. Быстрая игра открывает лобби на один стол.
button-night-of =
    { $mode ->
        [party] Вечеринка
       *[live] Быстрая игра
    }
ask-weekday = 🗓 В какой день?
ask-hour =
    🕗 <b>Во сколько?</b>
    Часовой пояс: { $zone }

## A person's settings

button-nudge = 🔔 Напоминание
ask-nudge =
    🔔 <b>Когда напоминать о загадке дня?</b>
    Раз в день и только если она ещё не сыграна.
    Часовой пояс: { $zone }
plan-nudge = 🔔 Напоминание каждый день: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Вечер игр!</b> Вечеринка начнётся здесь { $when }. Играть могут все: просто жми, когда появится поле.
       *[live] 🎉 <b>Вечер игр!</b> Лобби откроется здесь { $when }. Приходи и занимай место.
    }
night-called-off = Объявленный вечер игр отменяется.
night-did-not-open = Не удалось открыть этот вечер игр. { $why }
night-missed = В назначенное время меня не было, простите.
night-already-playing = Здесь уже идёт игра, так что приятно вам доиграть!
nudge =
    { $streak ->
        [0] 🔔 Загадка дня ждёт тебя. Это две минуты.
       *[other] 🔔 Загадка дня ждёт тебя. Твоя серия: 🔥 { $streak }
    }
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
