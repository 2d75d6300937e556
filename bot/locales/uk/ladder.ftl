### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = Піднятися драбиною з трьома життями
ladder-title = Драбина
ladder-label = драбина { $tag }
button-ladder = 🪜 На драбину
button-climb = 🪜 Угору
button-climb-again = 🪜 Ще раз
ladder-about =
    🪜 <b>Драбина</b>
    { $to ->
        [group] Знайдіть перевернуте печиво й підніміться на рівень вище. Поле росте, а часу на запам’ятовування меншає. Кожен промах коштує одного з трьох життів.
       *[person] Знайди перевернуте печиво й піднімися на рівень вище. Поле росте, а часу на запам’ятовування меншає. Кожен промах коштує одного з трьох життів.
    }
ladder-in-a-group = Грати треба в особистому чаті зі мною, а /top покаже, хто тут найвище.
rules-ladder = На драбині немає балів. Знайди плитку й піднімися на рівень вище, інакше втратиш одне з трьох життів і повториш рівень. Вгадай печиво повністю тричі поспіль, щоб повернути життя.
ladder-status = 🪜 <b>Рівень { $level }</b> { $hearts }
ladder-study = 👀 Запам’ятай печиво. Натисни <b>Готово</b>, або я переверну одне { $when }.
ladder-cover = 🙈 Заплющ очі! Перевертаю печиво.
ladder-race =
    ⚡ <b>Яка плитка змінилася?</b>
    Повз — мінус життя. Маєш { $seconds } с.
ladder-found = ✅ Так, це { $tile }!
ladder-missed = 💔 Це була плитка { $tile }.
ladder-vote = 🗳 <b>Що було на { $tile } раніше?</b> Обери форму й колір.
ladder-passed = ✅ <b>Рівень { $level } пройдено!</b>
ladder-failed = 💔 <b>Промах на рівні { $level }: мінус життя.</b>
ladder-named =
    { $count ->
        [0] 🍪 Вгадай печиво повністю тричі поспіль, щоб повернути втрачене життя.
       *[other] 🍪 Печиво вгадано: { $count } з 3 поспіль.
    }
ladder-life-back = ❤️ Три вгадані печива поспіль повертають життя!
ladder-look = На запам’ятовування буде { $seconds } с.
ladder-next = Натисни <b>Готово</b>, коли захочеш.
ladder-paused = ⏸ Драбина чекає. Натисни <b>Я тут</b>, і буде нове поле.
picture-level = Рівень { $level }
ladder-reached = 🪜 <b>Твій результат — рівень { $level }!</b>
ladder-new-best = 🏆 Це твій новий рекорд.
ladder-best = 🏆 Твій рекорд — рівень { $level }.
ladder-lapsed = ⌛ Підйом завершився: добу не було ходів.
ladder-unplayed = 🛑 Цей підйом завершився раніше, ніж було зіграно перший раунд, і не зараховується.
ladder-share = 🪜 Мій результат на драбині Cookieflip — рівень { $level }. Піднімешся вище?
picture-new-best = Новий рекорд!
figure-level = Рівень
figure-best-level = Рекорд
figure-climbs = Підйоми
ladder-board = Драбина · рекорди
ladder-line = { $label } { $name }: рівень <b>{ $level }</b>
ladder-board-empty = Тут ще ніхто не піднімався. Хто почне? /ladder
achievement-head-for-heights = Верхолаз
achievement-head-for-heights-how = дійди до 10-го рівня драбини.
achievement-top-shelf = Верхня полиця
achievement-top-shelf-how = дійди до 15-го рівня драбини.
achievement-second-helping = Добавка
achievement-second-helping-how = поверни життя на драбині.
