### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = Подняться по лестнице с тремя жизнями
ladder-title = Лестница
ladder-label = лестница { $tag }
button-ladder = 🪜 На лестницу
button-climb = 🪜 Наверх
button-climb-again = 🪜 Ещё раз
ladder-about =
    🪜 <b>Лестница</b>
    { $to ->
        [group] Найдите перевёрнутое печенье и поднимитесь на уровень выше. Поле растёт, а времени на запоминание всё меньше. Каждый промах стоит одной из трёх жизней.
       *[person] Найди перевёрнутое печенье и поднимись на уровень выше. Поле растёт, а времени на запоминание всё меньше. Каждый промах стоит одной из трёх жизней.
    }
ladder-in-a-group = Играть нужно в личном чате со мной, а /top покажет, кто здесь забрался выше всех.
rules-ladder = На лестнице нет очков. Найди плитку и поднимись на уровень выше, иначе потеряешь одну из трёх жизней и повторишь уровень. Угадай печенье целиком три раза подряд, чтобы вернуть жизнь.
ladder-status = 🪜 <b>Уровень { $level }</b> { $hearts }
ladder-study = 👀 Запомни печенье. Нажми <b>Готово</b>, или я переверну одно { $when }.
ladder-cover = 🙈 Закрой глаза! Переворачиваю печенье.
ladder-race =
    ⚡ <b>Какая плитка изменилась?</b>
    Мимо — минус жизнь. Есть { $seconds } с.
ladder-found = ✅ Да, это { $tile }!
ladder-missed = 💔 Это была плитка { $tile }.
ladder-vote = 🗳 <b>Что было на { $tile } раньше?</b> Выбери форму и цвет.
ladder-passed = ✅ <b>Уровень { $level } пройден!</b>
ladder-failed = 💔 <b>Промах на уровне { $level }: минус жизнь.</b>
ladder-named =
    { $count ->
        [0] 🍪 Угадай печенье целиком три раза подряд, чтобы вернуть потерянную жизнь.
       *[other] 🍪 Печенье угадано: { $count } из 3 подряд.
    }
ladder-life-back = ❤️ Три угаданных печенья подряд возвращают жизнь!
ladder-look = На запоминание будет { $seconds } с.
ladder-next = Нажми <b>Готово</b>, когда захочешь.
ladder-paused = ⏸ Лестница ждёт. Нажми <b>Я здесь</b>, и будет новое поле.
picture-level = Уровень { $level }
ladder-reached = 🪜 <b>Твой результат — уровень { $level }!</b>
ladder-new-best = 🏆 Это твой новый рекорд.
ladder-best = 🏆 Твой рекорд — уровень { $level }.
ladder-lapsed = ⌛ Подъём закончился: сутки не было ходов.
ladder-unplayed = 🛑 Этот подъём закончился раньше, чем был сыгран первый раунд, и не считается.
ladder-share = 🪜 Мой результат на лестнице Cookieflip — уровень { $level }. Заберёшься выше?
picture-new-best = Новый рекорд!
figure-level = Уровень
figure-best-level = Рекорд
figure-climbs = Подъёмы
ladder-board = Лестница · рекорды
ladder-line = { $label } { $name }: уровень <b>{ $level }</b>
ladder-board-empty = Здесь ещё никто не поднимался. Кто начнёт? /ladder
achievement-head-for-heights = Верхолаз
achievement-head-for-heights-how = дойди до 10-го уровня лестницы.
achievement-top-shelf = Верхняя полка
achievement-top-shelf-how = дойди до 15-го уровня лестницы.
achievement-second-helping = Добавка
achievement-second-helping-how = верни жизнь на лестнице.
