### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = Показать игру ещё раз
command-pause = Поставить быструю игру на паузу
command-leave = Выйти из игры
command-kick = Исключить игрока
command-stop = Остановить игру
command-games = Твои игры и ходы, которые ждут

## Games

board-is-in-use = Выше идёт раунд. Перенесу поле сюда вместе с разгадкой.
no-game = Такой игры здесь сейчас нет. Начни новую: /play.
nothing-to-leave = Здесь у тебя нет игры, из которой можно выйти.
which-game =
    { $command ->
        [board] Какую игру показать?
        [leave] Из какой игры хочешь выйти?
       *[stop] Какую игру хочешь остановить?
    }
button-which-game =
    { $mode ->
        [live] Быстрая игра
        [party] Вечеринка
       *[long] Долгая игра
    }
not-your-question = Этот вопрос не к тебе.
question-cancelled = Отменено.
player-left = 👋 { $name } выходит из игры.
you-left = 👋 Ты выходишь из игры в группе <b>{ $group }</b>.
may-not-stop = Остановить игру может только админ или большинство её игроков.
stop-requested =
    🛑 { $name } хочет остановить игру. Нужна команда /stop ещё от { $missing } { $missing ->
        [one] игрока
        [few] игроков
       *[many] игроков
    } или от админа.
will-pause = ⏸ { $name } просит паузу. Она начнётся после этого раунда.
will-not-pause = ▶️ { $name } отменяет паузу.
kick-whom = 🚪 Кого исключить из игры? Решает админ или большинство остальных игроков.
kick-no-match = Ни у кого из остальных игроков нет в имени «{ $name }».
nobody-to-kick = Больше исключать некого.
may-not-kick = Исключить кого-то может только админ или игроки этой игры.
kick-requested =
    🚪 { $name } предлагает исключить из игры: { $target }. Нужно согласие ещё { $missing } { $missing ->
        [one] игрока
        [few] игроков
       *[many] игроков
    } или админа.
button-agree-to-kick = Я за
kicked =
    { $admin ->
        [1] 🚪 { $name } покидает игру по решению админа.
       *[other] 🚪 { $name } покидает игру по решению остальных игроков.
    }
not-counted-for-them = Этому человеку она не засчитана.
games-heading = 🍪 <b>Твои игры</b>
games-none = Сейчас у тебя нет игр. Отправь /play или /longgame в группе или потренируйся здесь.
games-in-lobby = Ждём начала.
games-your-turn = ▶️ <b>Твой ход,</b> срок: { $when }
games-away = 💤 Игра идёт без тебя. Открой её, чтобы вернуться.
games-not-your-turn = Раунд { $round }.
games-more = …и ещё { $count }.
all-set = ✅ Всё готово! Напишу сюда, когда будет твой ход.
nothing-to-do = Здесь пока ничего делать не нужно. Игра идёт в группе <b>{ $group }</b>.
not-your-game = Эта игра окончена, или тебя в ней нет. Твои игры покажет /games.

## Commands

party-kick-by-name = Нет в списке? Отправь /kick и часть имени.
all-set-go-back = ✅ Напишу сюда, когда будет твой ход. А теперь возвращайся в группу <b>{ $group }</b>.
