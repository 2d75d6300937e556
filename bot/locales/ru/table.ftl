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
button-change-level = { $computer } ↻
button-remove-computer = Убрать
button-start = Начать
button-more-seats = ➕ Больше мест
button-pause = ⏸ Пауза
button-resume = Продолжить
button-tell-me = 🔔 Позови
button-tell-me-next = 🔔 Позови на следующую
button-take-turn = Сделать ход
button-plan = Оставить голос и водить
button-open-turn = Открыть личный чат

## Lobby

lobby-live =
    🍪 <b>Кто сыграет в Cookieflip?</b>
    Кто-то из вас тайком переворачивает печенье. Остальные ищут его наперегонки, а потом голосуют: что там было раньше?
lobby-five-minutes =
    Это минут на пять, играем до { $target } { $target ->
        [one] очка
        [few] очков
       *[many] очков
    }.
lobby-target = Очков для победы: { $target }.
lobby-long =
    🍪 <b>Кто сыграет долгую игру в Cookieflip?</b>
    Кто-то из вас тайком переворачивает печенье. Остальные, когда удобно, заходят на минутку в мой личный чат и ищут его на время. На каждый ход есть { $wait }, играем до { $target } { $target ->
        [one] очка
        [few] очков
       *[many] очков
    }.
lobby-relaxed = 🐢 Спокойный темп: втрое больше времени подумать.
lobby-equal-turns = ⚖️ Все водят поровну.
lobby-every-finder = 🤝 Очки за все находки: по +2, и ещё +1 за первенство.
lobby-seats = <b>Занято мест: { $taken } из { $seats }</b>
flips-first = начинает
lobby-waiting = Нажми <b>Играть</b>, чтобы занять место. Заодно откроется мой личный чат: там ты будешь переворачивать плитки.
lobby-ready = Места ещё есть. Когда все соберутся, любой игрок жмёт <b>Начать</b>.
lobby-full = Все места заняты. Любой игрок жмёт <b>Начать</b>.
lobby-could-grow = Все места заняты. Любой игрок жмёт <b>Начать</b>. Или <b>➕ Больше мест</b> — и их станет восемь.
lobby-rematch = 🔁 Реванш! К столу: { $names }.
lobby-closes = ⏳ Лобби закроется: { $when }
lobby-alert = 🔔 Зову, как договаривались: в группе <b>{ $group }</b> открыто лобби ({ $game }).

## A round

scores-heading = <b>Счёт</b> (играем до { $target })
last-lap = 🏁 <b>Отметка { $target } достигнута.</b> Доигрываем, чтобы все водили поровну.
study =
    👀 <b>Изучи поле.</b> Запомни, где какое печенье: скоро { $name } тайком перевернёт одно из них.
    Запомнишь — жми <b>Готово</b>, иначе начнём { $when }.
cover =
    🙈 <b>Раунд { $round }: закрой глаза!</b>
    { $name } переворачивает плитку. Не уходи: сейчас появится изменённое поле.
cover-flipper = { $name }, выбери её в моём личном чате. Время выйдет { $when }.
cover-flip-here = { $name }, я не могу написать тебе лично, так что нажми на плитку ниже. Твой выбор увидишь только ты. Время выйдет { $when }.
flip = 🤫 <b>Ты водишь!</b> Нажми на плитку, чтобы перевернуть. Выбери такую, какую другие не вспомнят. Время выйдет { $when }.
flipped-by-you = ✅ Плитка перевёрнута. В этом раунде ты отдыхаешь.
flipped-by-bot = ⌛ Время вышло, и плитка перевёрнута за тебя. В этом раунде ты отдыхаешь.
tap-if-here = Два раунда без нажатий — и я перестану тебя ждать.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Водить некому: вожу я.
       *[timed_out] ⌛ Время вышло: вожу я.
    }
i-flipped-for-the-removed = 🚪 Водящего исключили, переворачиваю я.
go-back =
    { $mode ->
        [live] Возвращайся в группу <b>{ $group }</b> и смотри, что будет дальше.
       *[long] Разгадка появится в группе <b>{ $group }</b>, когда все сыграют.
    }
race =
    ⚡ <b>Раунд { $round }: что изменилось?</b>
    Верно +2, мимо −1. Конец { $when }.
race-after-a-find = После находки конец { in-seconds }.
claim = { $mark } { $name }: { $tile } за { $time }, { $points }
nothing-to-lose = терять нечего
nobody-pointed = Никто не указал на плитку.
flipper-did =
    { $how ->
        [chosen] водит
        [timed_out] время вышло, переворачиваю я
        [flipper_gone] не здесь, переворачиваю я
       *[unrecorded] водит и отдыхает
    }
just-joined = вступает в игру
own-result = 🍪 <b>Твой раунд { $round }:</b> { $did }. Итого { $gain }, и у тебя <b>{ $score }</b>.
dropped =
    { $count ->
        [1] 💤 { $names } пропускает два раунда подряд и выбывает из игры.
       *[other] 💤 { $names } пропускают два раунда подряд и выбывают из игры.
    }
reveal-next = 👀 Изучи поле ещё раз: дальше водит { $name }. Жми <b>Готово</b>, иначе продолжим { $when }.
reveal-deserted = 👀 На новый раунд не хватает игроков, так что игра подождёт.

## Absences and pauses

warned = ⚠️ { $names }: раунд { $round } пропущен. Ещё один — и я перестану ждать.
went-away =
    { $count ->
        [1] 💤 { $names } не здесь, но сохраняет место и очки. Чтобы вернуться, нажми любую кнопку.
       *[other] 💤 { $names } не здесь, но сохраняют места и очки. Чтобы вернуться, нажмите любую кнопку.
    }
you-are-warned = ⚠️ <b>Ты ещё здесь?</b> Раунд прошёл без тебя. Ещё один — и игра не станет тебя ждать. Нажми любую кнопку.
you-are-away = 💤 <b>Похоже, ты не здесь.</b> Два раунда подряд прошли без тебя, и игра больше не ждёт. Место и очки сохранены: нажми <b>Я здесь</b> и играй дальше.
paused =
    ⏸ { $name } берёт <b>паузу</b>.
    Пойдём дальше { $when } или раньше, если этот игрок нажмёт <b>{ button-resume }</b>.
deserted =
    💤 <b>Ждём игроков.</b> Не здесь: { $names }.
    Нажми <b>Я здесь</b>, и продолжим.
deserted-ends = Иначе игра закончится { $when }.
deserted-until = Иначе игра закончится: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Все шестнадцать не помнит никто. Выучи ряд-другой и поищи пары.
hint-cover = 💡 Когда я сниму салфетку, ровно одно печенье будет другим.
hint-race = 💡 Не знаешь? Пас — это 0.
hint-vote = 💡 Голосуй за печенье, которое пропало.
hint-reveal = 💡 Перевёрнутая плитка так и остаётся. Кто водит, очков не получает, так что выбирай похитрее.
practice-study = 👀 <b>Изучи поле.</b> Запомни, где какое печенье: компьютер тайком перевернёт одно из них. Не спеши, а потом нажми <b>Готово</b>.
practice-flip = 🤫 <b>Ты водишь!</b> Нажми на плитку, чтобы перевернуть, а компьютер попробует её найти.
practice-flipped = 🙈 <b>Раунд { $round }:</b> плитка перевёрнута, теперь отдыхай и смотри.
practice-watch-race = 👀 <b>Раунд { $round }:</b> компьютер ищет твою плитку…
practice-vote = Не спеши.
practice-watch-vote = 🗳 Теперь он угадывает, что было на { $tile } раньше…
practice-next = 👀 Изучи поле ещё раз: дальше водит компьютер. Запомнишь — жми <b>Готово</b>.
practice-your-flip-next = 👀 Дальше водишь ты. Когда захочешь, жми <b>Готово</b>.

## Long games

long-heading = <b>Раунд { $round }</b> · { $game }
long-awaiting-flip = Ждём, когда { $name } перевернёт плитку в моём личном чате.
long-awaiting-visits = Ещё должны сделать ход в моём личном чате: { $names }.
has-flipped = { $name } водит: плитка перевёрнута.
long-all-played = Все сыграли.
long-study = Это поле можно изучать, пока кто-нибудь не начнёт искать.
long-covered = Поле накрыто до разгадки.
reminder = ⏰ <b>Напоминаю:</b> время на исходе.
flip-long = 🤫 <b>Ты водишь!</b> Нажми на плитку, чтобы перевернуть.
invite = 🍪 <b>Твой ход!</b> Это на минутку: изучи старое поле, найди отличие на время и проголосуй.
look = 👀 <b>Это поле до переворота.</b> Запомнишь — жми <b>Готово</b>, иначе продолжим { $when }.
look-used-up = Твоё время на старое поле вышло, так что сразу будет изменённое.
visit-cover = 🙈 <b>Закрой глаза…</b> Секундомер запустится, как только появится изменённое поле.
visit-race =
    ⚡ <b>Что изменилось?</b> Скорее!
    Верно +2, мимо −1. Конец { $when }.
own-right = ✅ Плитка { $tile } найдена за { $time }. Это +2, если никто не справится быстрее.
own-found = ✅ Плитка { $tile } найдена за { $time }. Это +2, и ещё +1, если никто не справится быстрее.
own-wrong = ❌ Это { $tile }. Твой выбор: { $own } за { $time }.
vote-is-in = 🗳 Твой голос принят: <b>{ $vote }</b>. Его можно изменить до конца раунда.
vote-is-in-briefly = 🗳 Твой голос принят: <b>{ $vote }</b>.
vote-half-in = 🗳 Твой голос пока такой: <b>{ $vote }</b>.
reveal-to-come = Твой результат появится здесь.
result-next = Дальше водит { $name }, а потом я тебя позову.
result-deserted = На новый раунд не хватает игроков, так что игра ждёт.
plan-on-offer = 🤫 <b>Дальше водишь ты.</b> Выбери плитку заранее.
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
joined-late = не с начала, поэтому без рейтинга
rating = рейтинг { $rating }
unrated =
    { $reason ->
        [computer] <i>Без рейтинга: играл компьютер.</i>
       *[same-line-up] <i>Без рейтинга: этот состав сегодня уже сыграл свои три рейтинговые игры.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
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
refusal-table-full = Все места заняты. В следующий раз попробуйте /party: там места хватит всем.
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
party-instead-of-a-full-table = Здесь уже идёт игра, и все места заняты. После неё попробуйте /party: там места хватит всем.
party-instead = 🎉 Вас больше? Закройте лобби через /stop: на /party места хватит всем.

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
points-earned = 👑 Очки месяца (в зачёте лучшие игры, до { $games }): { $scorers }

## /me

figure-rating = Рейтинг
figure-streak = Серия побед
figure-pointing = Меткость
figure-voting = Голосование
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
achievements-count = 🏅 Достижения: { $earned } из { $total }
me-no-figure = <i>– значит, что данных пока нет.</i>
button-record = Игры и рейтинги
button-achievements = Как получить достижения

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = На зубок
achievement-first-bite-how = доиграй игру до конца.
achievement-first-win = Тёртый калач
achievement-first-win-how = выиграй игру.
achievement-perfect-round = Идеальный раунд
achievement-perfect-round-how = угадай плитку, форму и цвет в одном раунде.
achievement-lightning = Молния
achievement-lightning-how = найди плитку быстрее чем за две секунды.
achievement-sharp-eye = Глаз-алмаз
achievement-sharp-eye-how = найди четыре плитки за одну игру.
achievement-flawless = Ни крошки
achievement-flawless-how = выиграй, угадав во всех голосованиях и не ошибившись с плиткой.
achievement-comeback = Камбэк
achievement-comeback-how = выиграй после отставания на пять очков.
achievement-photo-finish = Фотофиниш
achievement-photo-finish-how = выиграй с отрывом в одно очко.
achievement-hat-trick = Хет-трик
achievement-hat-trick-how = выиграй три игры подряд.
achievement-full-table = Полный стол
achievement-full-table-how = обыграй хотя бы трёх человек в одной игре.
achievement-slow-bake = На малом огне
achievement-slow-bake-how = доиграй долгую игру.
achievement-robot-tamer = Гроза роботов
achievement-robot-tamer-how = обыграй компьютер на сложном уровне.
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
rules-long = Каждый ищет сам в личном чате со мной, и первым считается лучшее время.
