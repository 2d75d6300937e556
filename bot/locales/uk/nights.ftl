### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Вечір ігор: <b>вимкнено</b>
    Можу щотижня автоматично відкривати тут гру.
plan-night =
    { $mode ->
        [party] 🎉 Вечірка щотижня: <b>{ $day }, { $time }</b>
       *[live] 🎉 Гра наживо щотижня: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Вечір ігор
ask-night-mode =
    🎉 <b>Що відкривати?</b>
    Вечірка починається сама, і місця вистачить всім. Гра наживо відкриває лобі на один стіл.
button-night-of =
    { $mode ->
        [party] Вечірка
       *[live] Гра наживо
    }
ask-weekday = 🗓 У який день?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Вечір ігор!</b> Вечірка для всіх: просто тисніть, коли з’явиться поле.
       *[live] 🎉 <b>Вечір ігор!</b> Гра наживо: приходьте й займайте місця.
    }
night-called-off = Оголошений вечір ігор скасовано.
night-did-not-open = Не вдалося відкрити цей вечір ігор.
night-missed = У призначений час мене не було, вибачте.
night-already-playing = Тут уже триває гра, тож гарно вам дограти!

## The offer after a good game

button-night-weekly = 🗓 Грати о цій порі щотижня
night-needs-an-admin = Призначити вечір ігор може лише адмін. Попроси його натиснути цю кнопку або надіслати /settings.
night-is-set = 🎉 Вечір ігор — щотижня! Найближчий: { $when }. Адмін може змінити це в /settings.
