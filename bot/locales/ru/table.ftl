### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 дня
       *[other] { $hours } ч
    }

## Buttons

button-join = Играть
button-leave = Выйти
button-youngest = Я младше всех
button-add-computer = + Компьютер
button-remove-computer = Убрать
button-start = Начать
button-more-seats = ➕ Больше мест
button-pause = ⏸ Пауза
button-resume = Продолжить
button-tell-me = 🔔 Позови
button-take-turn = Сделать ход
button-plan = Оставить голос и водить
button-open-turn = В личный чат

## Lobby

lobby-live = 🍪 <b>Кто сыграет в Cookieflip?</b> Очков для победы: { $target }!
lobby-target = Очков для победы: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Кто сыграет в долгую игру?</b> На каждый ход есть 3 дня.
        [24] 🍪 <b>Кто сыграет в долгую игру?</b> На каждый ход есть сутки.
       *[other] 🍪 <b>Кто сыграет в долгую игру?</b> На каждый ход есть { $hours } часов.
    }
lobby-relaxed = 🐢 Спокойный темп: втрое больше времени подумать.
lobby-equal-turns = ⚖️ Все водят поровну.
lobby-every-finder = 🤝 Очки за находку: всем по +2, и ещё +1 за лучшее время.
lobby-seats = <b>Занято мест: { $taken } из { $seats }</b>
lobby-waiting = Кто с нами? Жмите <b>Играть</b>.
lobby-ready = Все здесь? Жмите <b>Начать</b>.
lobby-full = Мест нет! Жмите <b>Начать</b>.
lobby-rematch = 🔁 Реванш! К столу: { $names }.
lobby-closes = ⏳ Лобби закроется: { $when }
lobby-alert = 🔔 Зову, как договаривались: в группе <b>{ $group }</b> открыто лобби ({ game-label }).

## A round

last-lap = 🏁 Последний круг, чтобы все водили поровну.
study = 👀 <b>Изучите поле</b> и жмите <b>Готово</b>. Начнём { $when }.
cover = 🙈 <b>Раунд { $round }: глаза закрыты!</b>
cover-flipper = { $name } водит в моём личном чате. Время выйдет { $when }.
cover-flip-here = { $name }, нажми на плитку ниже. Выбор увидишь только ты. Время выйдет { $when }.
flip = 🤫 <b>Ты водишь!</b> Нажми на любую плитку. Время выйдет { $when }.
flipped-by-you = ✅ Плитка перевёрнута. В этом раунде ты отдыхаешь.
flipped-by-bot = ⌛ Время вышло, и плитка перевёрнута за тебя. В этом раунде ты отдыхаешь.
tap-if-here = Два раунда без нажатий — и я перестану тебя ждать.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Водить некому: вожу я.
       *[timed_out] ⌛ Время вышло: вожу я.
    }
i-flipped-for-the-removed = 🚪 Игрока исключили: вожу я.
go-back =
    { $mode ->
        [live] Вернись в группу <b>{ $group }</b>.
       *[long] Разгадка появится в группе <b>{ $group }</b>, когда все сыграют.
    }
race =
    ⚡ <b>Раунд { $round }: что изменилось?</b>
    +2 или −1. Конец { $when }.
race-after-a-find = Найдут — конец через { $seconds } с.
nobody-pointed = Никто не указал на плитку.
flipper-did =
    { $how ->
        [chosen] водит
        [timed_out] время вышло, переворачиваю я
        [flipper_gone] не здесь, переворачиваю я
       *[unrecorded] водит и отдыхает
    }
just-joined = вступает в игру
own-result = 🍪 <b>Твой раунд { $round }:</b> { $moves }. Итого { $gain }, и у тебя <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Твой раунд { $round }:</b> была твоя очередь водить. У тебя по-прежнему <b>{ $score }</b>.
        [timed_out] 🍪 <b>Твой раунд { $round }:</b> время вышло, и плитку перевернули за тебя. У тебя по-прежнему <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Твой раунд { $round }:</b> тебя не было, и плитку перевернули за тебя. У тебя по-прежнему <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Твой раунд { $round }:</b> была твоя очередь водить. У тебя по-прежнему <b>{ $score }</b>.
    }
reveal-next = 👀 Изучите поле: { $when } водит { $name }. Жмите <b>Готово</b>.
reveal-deserted = 👀 На новый раунд не хватает игроков, так что игра подождёт.

## Absences and pauses

warned =
    { $count ->
        [1] ⚠️ { $names }, ты здесь? Нажми <b>Я здесь</b>.
       *[other] ⚠️ { $names }, вы здесь? Нажмите <b>Я здесь</b>.
    }
went-away =
    { $count ->
        [1] 💤 { $names } не здесь, но может вернуться.
       *[other] 💤 { $names } не здесь, но могут вернуться.
    }
you-are-warned = ⚠️ <b>Ты ещё здесь?</b> Раунд прошёл без тебя. Ещё один — и игра не станет тебя ждать. Нажми любую кнопку.
you-are-away = 💤 <b>Похоже, ты не здесь.</b> Два раунда подряд прошли без тебя, и игра больше не ждёт. Место и очки сохранены: нажми <b>Я здесь</b> и играй дальше.
paused =
    ⏸ { $name } берёт <b>паузу</b>.
    Пойдём дальше { $when } или раньше, если этот игрок нажмёт <b>{ button-resume }</b>.
deserted =
    💤 <b>Ждём игроков.</b> Не здесь: { $names }.
    { $count ->
        [1] Нажми <b>Я здесь</b>, и продолжим.
       *[other] Нажмите <b>Я здесь</b>, и продолжим.
    }
deserted-ends = Иначе игра закончится { $when }.
deserted-until = Иначе игра закончится: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Одно печенье изменится.
hint-race = 💡 За пас штрафа нет.
hint-vote = 💡 Какое печенье пропало? Выбор тайный.
hint-reveal = 💡 Перевёрнутая плитка так и остаётся.
practice-study = 👀 <b>Изучи поле.</b> Не спеши, а потом нажми <b>Готово</b>.
practice-flip = 🤫 <b>Ты водишь!</b> Нажми на плитку, чтобы перевернуть, а компьютер попробует её найти.
practice-flipped = 🙈 <b>Раунд { $round }:</b> плитка перевёрнута, теперь отдыхай и смотри.
practice-watch-race = 👀 <b>Раунд { $round }:</b> компьютер ищет твою плитку…
practice-watch-vote = 🗳 Теперь он угадывает, что было на { $tile } раньше…
practice-next = 👀 Изучи поле ещё раз: дальше водит компьютер. Запомнишь — жми <b>Готово</b>.
practice-your-flip-next = 👀 Дальше водишь ты. Когда захочешь, жми <b>Готово</b>.

## Long games

long-heading = <b>Раунд { $round }</b> · { $game }
long-awaiting-flip = Ждём, когда { $name } перевернёт плитку.
long-awaiting-visits = Ждём хода: { $names }.
has-flipped = { $name } водит: плитка перевёрнута.
long-all-played = Все сыграли.
long-study = 👀 Изучите поле, пока открыто.
reminder = ⏰ <b>Напоминаю:</b> время на исходе.
flip-long = 🤫 <b>Ты водишь!</b> Нажми на плитку, чтобы перевернуть.
invite = 🍪 <b>Твой ход!</b> Это на минутку: изучи старое поле, найди отличие на время и проголосуй.
look = 👀 <b>Это поле до переворота.</b> Запомнишь — жми <b>Готово</b>, иначе продолжим { $when }.
look-used-up = Твоё время на старое поле вышло, так что сразу будет изменённое.
visit-cover = 🙈 <b>Закрой глаза…</b> Секундомер запустится, как только появится изменённое поле.
visit-race =
    ⚡ <b>Что изменилось?</b> Скорее!
    +2 или −1. Конец { $when }.
own-right = ✅ Да, { $tile } за { $time }. Это +2, если тебя не опередят.
own-found = ✅ Да, { $tile } за { $time }. Это +2, а за лучшее время ещё +1.
own-wrong = ❌ Это { $tile }, а не { $own } ({ $time }).
vote-is-in = 🗳 Принято: <b>{ cookie }</b>. Можно менять до конца раунда.
vote-is-in-briefly = 🗳 Принято: <b>{ cookie }</b>.
vote-has-shape = 🗳 Твой голос: <b>{ shape }, пока без цвета</b>.
vote-has-colour = 🗳 Твой голос: <b>{ colour }, пока без формы</b>.
reveal-to-come = Разгадка будет в группе.
result-next = Дальше водит { $name }, а потом я тебя позову.
result-deserted = На новый раунд не хватает игроков, так что игра ждёт.
plan-on-offer = 🤫 <b>Дальше водишь ты.</b> Выбери заранее.
plan = 🤫 <b>Дальше водишь ты.</b> Выбери плитку уже сейчас, и никому не придётся ждать.
call-out = { $name }, твой ход, но я не могу написать тебе лично. Кнопка откроет наш чат.
call-out-flip = { $name }, ты водишь, но я не могу написать тебе лично. Нажми на плитку ниже: твой выбор увидишь только ты. Чтобы играть в других раундах, открой мой личный чат.

## The end

end-lobby-lapsed = 🍪 <b>Лобби закрыто:</b> никто вовремя не нажал «Начать».
end-lobby-emptied = 🍪 <b>Лобби закрыто:</b> все разошлись.
end-nobody-came-back = 🏁 <b>Игра окончена:</b> никто не вернулся, и игроков слишком мало.
end-left-waiting = 🛑 <b>Игра остановлена:</b> она ждала тебя целые сутки.
end-after-removal = 🛑 <b>Игра остановлена:</b> после исключения осталось слишком мало игроков.
end-bot-removed = 🏁 <b>Игра окончена:</b> меня удалили из чата.
end-could-not-post = 🏁 <b>Игра окончена:</b> мне не удалось написать в группу. Возможно, тема закрыта или мне запретили писать.
you-won =
    🏆 <b>Ты побеждаешь: { $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }!</b>
you-were-removed = 🚪 Тебя исключили из этой игры.
not-counted-for-you = Тебе она не засчитана.
unrated =
    { $reason ->
        [computer] Без рейтинга: играл компьютер.
        [family] Семейная игра идёт без рейтинга.
        [late] Без рейтинга: ты в игре не с начала.
        [words] Без рейтинга: у тебя было поле словами.
        [alone] Без рейтинга: все соперники играли без него.
       *[same-line-up] Без рейтинга: те же игроки сегодня уже сыграли три рейтинговые игры.
    }
achievements-many = 🏅 Столько новых достижений! Твои покажет /me.

## Toasts

toast-joined-late = Ты в игре! Начинаешь со следующего раунда, с 2 очками.
toast-more-seats = Теперь мест восемь. Нажми «Играть», чтобы занять своё.
toast-too-many-alerts = Здесь уже слишком много желающих, которых нужно позвать.
alert-set = 🔔 Напишу тебе лично один раз, когда в группе откроется следующее лобби.
toast-youngest = В первом раунде водишь ты.
toast-planned = В следующем раунде ты перевернёшь { $tile }.
toast-visit = Вот поле до переворота.
refusal-already-seated = У тебя уже есть место.
refusal-table-full = Все места заняты. В следующий раз попробуй /party: там места хватит всем.
refusal-lobby-full = Все места заняты. Нажми «Больше мест», чтобы добавить ещё.
refusal-join-first = Ты пока не в этой игре. Нажми «Играть» между раундами!
refusal-from-next-round = Ты играешь со следующего раунда.
refusal-not-seated = Сначала нажми «Играть».
refusal-needs-players = Нужны хотя бы двое. Подожди друзей или добавь компьютер.
refusal-not-the-flipper = Сейчас водишь не ты.
refusal-flipper-sits-out = Ты водишь, поэтому в этом раунде отдыхаешь.
refusal-already-flipped = Плитка уже выбрана.
refusal-flipped-for-you = Время вышло, и плитка перевёрнута за тебя.
refusal-no-second-look = Изменённое поле тебе уже показано.
refusal-no-pausing = Этой игре пауза не нужна: она и так тебя ждёт.
refusal-no-pauses-left = Обе паузы в этой игре уже использованы.
refusal-about-to-pause = Пауза и так будет после этого раунда.

## Pictures

picture-flip = Какую плитку перевернёшь?
picture-plan = Выбери следующую плитку
picture-watch = Ход компьютера
picture-rounds =
    за { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }

## The command menus

command-play = Начать быструю игру, минут на пять
command-longgame = Начать долгую игру на несколько дней

## Guides

button-practise = Потренироваться

## Games

already-on-join = Здесь уже идёт игра. Есть свободное место: нажми «Играть» между раундами.

## /play in private

practice-choose =
    🍪 <b>Потренируйся против компьютера.</b> Какой уровень выберешь?

    Чтобы играть с друзьями, добавь меня в группу и отправь там /play.
practice-is-on = У тебя уже идёт тренировка. Чтобы выбрать другой уровень, сначала останови её: /stop.
button-level =
    { $level ->
        [easy] Легко
        [normal] Средне
       *[hard] Сложно
    }

## Commands

party-after-the-lobby = Здесь открыто лобби. Вечеринку можно начать, когда эта игра закончится или её остановят.
party-instead-of-a-full-table = Здесь уже идёт игра, и все места заняты. После неё попробуй /party: там места хватит всем.
party-instead = 🎉 Вас больше? Попробуйте /party.

## /top

button-mode =
    { $mode ->
        [live] Быстрые
       *[long] Долгие
    }
provisional-rating = <i>? — предварительный рейтинг: рейтинговых игр меньше пяти.</i>
top-order = <i>Сначала идут те, у кого есть пять рейтинговых игр.</i>
top-unrated = <i>– значит, что рейтинговых игр пока нет. Игры с компьютером — без рейтинга.</i>

## The month's points, and its champion

points-rules =
    <i>Получаешь очко за каждого человека, которого обыграешь, и ещё { $first } за первое место. Победа над одними компьютерами даёт { $alone }.
    В зачёт месяца идут твои лучшие игры, не больше { $games }.
    Корона — тому, у кого больше очков; при равенстве — больше первых мест, затем меньше игр.</i>

## /me

figure-rating = Рейтинг
figure-streak = Серия побед
figure-pointing = Верные плитки
figure-voting = Верные голоса
figure-fastest = Лучшее время
streak = { $now } (макс. { $best })
mode-rating =
    { $mode ->
        [live] Рейтинг быстрых игр: { $rating }
       *[long] Рейтинг долгих игр: { $rating }
    }
picture-plot = График рейтинга
picture-no-plot = Рейтинговых игр пока нет
rivalries = <b>Личные встречи</b> (выше–вровень–ниже)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
me-no-figure = <i>– значит, что данных пока нет.</i>
button-record = Игры и рейтинги

rules-first-only = Плитку берёт тот, кто успеет раньше.
rules-table =
    Кто водит, очков не получает, а водят по очереди. Как только кто-то наберёт { $target } { $target ->
        [one] очко
        [few] очка
       *[many] очков
    }, побеждает тот, у кого их больше всех. Счёт не падает ниже нуля.
crowning =
    👑 <b>{ $names }</b> { $count ->
        [1] получает
       *[other] делят
    } корону { $mode ->
        [live] быстрых
       *[long] долгих
    } игр!
rules-long = Каждый ищет отдельно в личном чате со мной, а первенство решает лучшее время.
button-family = 🧸 Семейная
button-lobby-equal-turns = ⚖️ Поровну
button-how = Как играть
button-details = Подробнее
button-my-result = 🏅 Мой итог
lobby-family =
    { $mode ->
        [long] 🧸 <b>Долгая семейная игра!</b> Кто младше всех, получает фору.
       *[live] 🧸 <b>Семейная игра!</b> Кто младше всех, получает фору.
    }
lobby-how = Кто-то тайком переворачивает печенье. Остальные ищут его наперегонки, а потом голосуют: что там было раньше?
target-family = Побеждает лучший счёт после раунда { $rounds }.
lobby-house-rules = 🏠 Правила: { $rules }
house-rule =
    { $rule ->
        [small] маленькое поле
        [large] большое поле
        [relaxed] спокойный темп
        [equal_turns] водим поровну
       *[every_finder] очки за находку
    }
lobby-two = 💡 Вас двое? Добавьте компьютер или выберите «Поровну».
toast-family = Маленькое поле, без спешки, а отстающим — двойные очки.
cover-wait = { $name } переворачивает плитку.
doubled = ✨ Двойные очки: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>Вот это рывок!</b> { $name } отыгрывает { $points } { $points ->
            [one] очко
            [few] очка
           *[many] очков
        }.
        [photo_finish] 📸 <b>Фотофиниш!</b> { $name } на { $time } быстрее, чем { $rival }.
        [new_leader] 👑 <b>{ $name } выходит вперёд!</b>
        [fooled_all] 🎭 <b>{ $name } запутывает всех!</b>
        [all_found] 👏 <b>Нашли все!</b>
        [perfect] ✨ <b>{ $name } угадывает плитку, форму и цвет!</b>
        [found] ⚡ <b>{ $name } находит плитку!</b>
       *[not_found] 🙈 <b>Никто не нашёл.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] Раунд { $round } · Вот это рывок!
        [photo_finish] Раунд { $round } · Фотофиниш!
        [new_leader] Раунд { $round } · Новый лидер!
        [fooled_all] Раунд { $round } · Все попались!
        [all_found] Раунд { $round } · Нашли все!
        [perfect] Раунд { $round } · Идеально!
        [found] Раунд { $round } · Нашлась!
       *[not_found] Раунд { $round }
    }
details-under = Под { $tile }: { cookie }
own-found-family = ✅ Плитка { $tile } найдена за { $time }!
award =
    { $award ->
        [quickest] Быстрее всех
        [trickiest] Хитрее всех
        [memory] Лучшая память
        [perfect] Идеальный раунд
        [finder] Зоркий глаз
        [so_close] Ещё бы чуть-чуть
        [colours] Чувство цвета
        [shapes] Чувство формы
        [bold] Смелая догадка
       *[company] Душа компании
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ Твоя находка — самая быстрая.
        [trickiest] ⭐ Твои плитки чаще всего путали других.
        [memory] ⭐ Ты помнишь больше всех форм и цветов.
        [perfect] ⭐ Тебе удалось угадать плитку, форму и цвет.
        [finder] ⭐ Тебе удалось найти плитку.
        [so_close] ⭐ Плитка верная, но тебя опередили.
        [colours] ⭐ Тебе удалось угадать цвет.
        [shapes] ⭐ Тебе удалось угадать форму.
        [bold] ⭐ Тебе хватило смелости выбрать.
       *[company] ⭐ Спасибо за игру.
    }
end-achievements = 🏅 Новые достижения покажет <b>Мой итог</b>.
own-rating = Твой рейтинг: { $rating } ({ $change }).
own-rating-is-new = Он устоится после пяти игр.
own-points = 👑 Очки в зачёт месяца: { $points }.
own-achievements = 🏅 Новое: { $titles }
rules-family = Это семейная игра. Кто младше всех, начинает с 4 очками, остальные — с 2. Очки получают все, кто найдёт плитку. Кто в начале раунда отстаёт от лидера на 5 и больше, получает в нём вдвое. После восьми раундов, как только все поводят поровну, побеждает лучший счёт.
practice-rival = 🤖 Твой соперник: { $name }.
vote-at-a-table = 🗳 <b>Что было на { $tile } раньше?</b> Выберите форму и цвет. Конец { $when }.
button-vote-in-private = Голосовать в личном чате
flip-then-go-back = Потом вернись в группу <b>{ $group }</b>. В этом раунде ты отдыхаешь.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
