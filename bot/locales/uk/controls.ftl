### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = Показати гру ще раз
command-pause = Поставити гру наживо на паузу
command-leave = Вийти з гри
command-kick = Вилучити когось із гри
command-stop = Зупинити гру
command-games = Твої ігри та ходи, що чекають

## Games

board-is-in-use = Вище триває раунд. Перенесу поле сюди разом із розгадкою.
no-game = Такої гри тут зараз немає. Почни нову: /play.
nothing-to-leave = Тут у тебе немає гри, з якої можна вийти.
which-game =
    { $command ->
        [board] Яку гру показати?
        [leave] З якої гри хочеш вийти?
       *[stop] Яку гру хочеш зупинити?
    }
button-which-game =
    { $mode ->
        [live] Гра наживо
        [party] Вечірка
       *[long] Довга гра
    }
not-your-question = Це запитання не до тебе.
question-cancelled = Скасовано.
player-left = 👋 { $name } виходить із гри.
you-left = 👋 Ти виходиш із гри в групі <b>{ $group }</b>.
may-not-stop = Зупинити гру може лише адмін або більшість її гравців.
stop-requested =
    🛑 { $name } хоче зупинити гру. Потрібна команда /stop ще від { $missing } { $missing ->
        [one] гравця
        [few] гравців
       *[many] гравців
    } або від адміна.
will-pause = ⏸ { $name } просить паузу. Вона почнеться після цього раунду.
will-not-pause = ▶️ { $name } скасовує паузу.
kick-whom = 🚪 Кого вилучити з гри? Це вирішує адмін або більшість інших гравців.
kick-no-match = Ні в кого з решти гравців немає в імені «{ $name }».
nobody-to-kick = Більше немає кого вилучати.
may-not-kick = Вилучити когось може лише адмін або гравці цієї гри.
kick-requested =
    🚪 { $name } пропонує вилучити з гри: { $target }. Потрібна згода ще { $missing } { $missing ->
        [one] гравця
        [few] гравців
       *[many] гравців
    } або адміна.
button-agree-to-kick = Погоджуюсь
kicked =
    { $admin ->
        [1] 🚪 { $name } залишає гру за рішенням адміна.
       *[other] 🚪 { $name } залишає гру за рішенням інших гравців.
    }
not-counted-for-them = Цій людині гру не зараховано.
games-heading = 🍪 <b>Твої ігри</b>
games-none = Зараз у тебе немає ігор. Надішли /play чи /longgame у групі або потренуйся тут.
games-in-lobby = Чекаємо на початок.
games-your-turn = ▶️ <b>Твій хід,</b> термін: { $when }
games-away = 💤 Гра триває без тебе. Відкрий її, щоб повернутися.
games-not-your-turn = Раунд { $round }.
games-more = …і ще { $count }.
all-set = ✅ Усе готово! Напишу сюди, коли буде твій хід.
nothing-to-do = Тут поки нічого робити не треба. Гра триває в групі <b>{ $group }</b>.
not-your-game = Цю гру закінчено, або тебе в ній немає. Твої ігри покаже /games.

## Commands

party-kick-by-name = Немає в списку? Надішли /kick і частину імені.
all-set-go-back = ✅ Напишу сюди, коли буде твій хід. А тепер повертайся до групи <b>{ $group }</b>.
