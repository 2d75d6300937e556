### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Вечер игр: <b>выключен</b>
    Могу каждую неделю автоматически открывать здесь игру.
plan-night =
    { $mode ->
        [party] 🎉 Вечеринка каждую неделю: <b>{ $day }, { $time }</b>
       *[live] 🎉 Быстрая игра каждую неделю: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Вечер игр
ask-night-mode =
    🎉 <b>Что открывать?</b>
    Вечеринка начинается сама, и места хватит всем. Быстрая игра открывает лобби на один стол.
button-night-of =
    { $mode ->
        [party] Вечеринка
       *[live] Быстрая игра
    }
ask-weekday = 🗓 В какой день?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Вечер игр!</b> Вечеринка для всех: просто жмите, когда появится поле.
       *[live] 🎉 <b>Вечер игр!</b> Быстрая игра: приходите и занимайте места.
    }
night-called-off = Объявленный вечер игр отменяется.
night-did-not-open = Не удалось открыть этот вечер игр.
night-missed = В назначенное время меня не было, простите.
night-already-playing = Здесь уже идёт игра, так что приятно вам доиграть!

## The offer after a good game

button-night-weekly = 🗓 Играть в это время каждую неделю
night-needs-an-admin = Назначить вечер игр может только админ. Попроси его нажать эту кнопку или отправить /settings.
night-is-set = 🎉 Вечер игр — каждую неделю! Ближайший: { $when }. Админ может изменить это в /settings.
