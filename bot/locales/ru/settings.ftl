### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Язык и другие настройки

## Settings

toast-saved = Сохранено.
admins-only = Настройки группы меняют только её админы.
group-settings =
    ⚙️ <b>Настройки группы</b>
    Поле бывает <b>Маленькое</b> (3×3), <b>Обычное</b> (4×4) или <b>Большое</b> (5×5).
    <b>Спокойный темп</b> даёт втрое больше времени, удобно для детей.
    <b>Большой стол</b> вмещает до восьми игроков.
    <b>Водим поровну</b>: когда цель достигнута, доигрываем, чтобы все водили одинаково часто.
    <b>Очки за находку</b>: +2 всем, кто нашёл, и ещё +1 за лучшее время.

    Язык и то, кто открывает игры, меняются сразу. Остальное действует со следующей /play, /party или /longgame.
button-pace-normal = Обычный темп
button-pace-relaxed = Спокойный темп
button-target =
    { $target } { $target ->
        [one] очко
        [few] очка
       *[many] очков
    }
button-seats =
    { $seats } { $seats ->
        [one] место
        [few] места
       *[many] мест
    }
button-big-table = Большой стол ({ $seats })
button-first-to-target = Только до цели
button-equal-turns = Водим поровну
button-first-finder = Очки за скорость
button-every-finder = Очки за находку
button-anyone-opens = Открывают все
button-admins-open = Только админы
own-settings =
    ⚙️ <b>Твои настройки</b>
    Часовой пояс: <b>{ $zone }</b>
    Тихие часы: <b>{ $quiet }</b>

    В тихие часы мои сообщения приходят без звука, а напоминание я присылаю до их начала.
quiet-none = нет
button-zone = Часовой пояс
button-quiet = Тихие часы
button-no-quiet = Не нужны
button-language-auto = Как в Telegram
ask-region = 🌍 Где ты?
region =
    { $region ->
        [europe] Европа
        [americas] Америка
        [asia] Азия
        [africa] Африка
       *[oceania] Австралия, Океания
    }
ask-city = 🕰 В каком из этих городов то же время, что у тебя? Если ни в каком, отправь ближайший крупный город: <code>/settings Новосибирск</code>
unknown-zone = Я не знаю часового пояса для «{ $zone }». Попробуй крупный город, страну или кнопки в /settings.
ask-quiet-from = 🌙 Когда начинаются твои тихие часы?
ask-quiet-until = ☀️ А когда заканчиваются?

## Choosing a language

ask-language =
    🌐 <b>На каком языке мне говорить?</b>
    Все, кроме английского, переведены машиной.

## A group's settings

button-plans = 🗓 Вечера игр
plans =
    🗓 <b>Вечера игр</b>
    Часовой пояс: <b>{ $zone }</b>
