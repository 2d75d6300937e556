### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### Players are "ты". Past tenses show gender, so players and the bot act in the present or the
### future, or impersonally. Names and group titles are never declined: they stand as the subject,
### after a colon, or after a noun that takes the case for them ("в группе …").
###
### Glossary
###   tile: плитка                cookie: печенье             board: поле
###   flip: переворачивать        flipper: кто водит          point at: указать на
###   race: гонка                 vote: голос, голосовать     round: раунд
###   reveal: разгадка            lobby: лобби                seat: место
###   live game: быстрая игра     long game: долгая игра      practice: тренировка
###   away: не здесь              pass: пас                   points: очки
###   leaderboard: таблица лидеров                            rating: рейтинг
###   party: вечеринка            daily puzzle: загадка дня   streak: серия
###   game night: вечер игр       champion: чемпион           turn: ход
###   shape: форма                admin: админ

## Words

brand = Cookieflip
language-name = Русский
shape =
    { $shape ->
        [heart] сердце
        [star] звезда
        [circle] круг
       *[square] квадрат
    }
# Alone it agrees with "цвет", which is masculine like "круг" and "квадрат".
colour =
    { $colour ->
        [blue] синий
        [red] красный
        [yellow] жёлтый
       *[green] зелёный
    }
    .feminine =
        { $colour ->
            [blue] синяя
            [red] красная
            [yellow] жёлтая
           *[green] зелёная
        }
    .neuter =
        { $colour ->
            [blue] синее
            [red] красное
            [yellow] жёлтое
           *[green] зелёное
        }
# Always in the nominative: sentences are built around that.
cookie =
    { $shape ->
        [heart] { colour.neuter } { shape }
        [star] { colour.feminine } { shape }
        [circle] { colour } { shape }
       *[square] { colour } { shape }
    }
computer-name =
    { $level ->
        [easy] Компьютер (легко)
        [normal] Компьютер (средне)
       *[hard] Компьютер (сложно)
    }
player-number = Игрок { $number }
presence =
    { $presence ->
        [away] не здесь
        [removed] исключили
        [dropped] выбывает
       *[left] вне игры
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } с
split-second = миг
in-seconds = через { $seconds } с
in-minutes = через { $minutes } мин
duration =
    { $hours ->
        [72] 3 дня
       *[other] { $hours } ч
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Срок: { $when }
game-label =
    { $mode ->
        [live] быстрая игра { $tag }
        [party] вечеринка { $tag }
        [daily] загадка дня { $tag }
       *[long] долгая игра { $tag }
    }
practice-title = Тренировка
untitled-group = (без названия)

## Buttons

button-join = Играть
button-leave = Выйти
button-youngest = Я младше всех
button-add-computer = + Компьютер
button-change-level = { $computer } ↻
button-remove-computer = Убрать
button-start = Начать
button-more-seats = ➕ Больше мест
button-im-back = Я здесь
button-pause = ⏸ Пауза
button-resume = Продолжить
button-tell-me = 🔔 Позови
button-tell-me-next = 🔔 Позови на следующую
button-ready = Готово
button-pass = Пас
button-take-turn = Сделать ход
button-open-turn = Открыть личный чат
button-back = В группу { $group }
button-play-again = Сыграть ещё
button-shape =
    { $shape ->
        [heart] ♡ Сердце
        [star] ☆ Звезда
        [circle] ○ Круг
       *[square] □ Квадрат
    }
button-colour =
    { $colour ->
        [blue] 🔵 Синий
        [red] 🔴 Красный
        [yellow] 🟡 Жёлтый
       *[green] 🟢 Зелёный
    }

## Lobby

lobby-live =
    🍪 <b>Кто сыграет в Cookieflip?</b>
    Кто-то из вас тайком переворачивает печенье. Остальные ищут его наперегонки, а потом голосуют: что там было раньше? Это минут на пять, играем до { $target } { $target ->
        [one] очка
        [few] очков
       *[many] очков
    }.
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
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Накрываю на стол…
placeholder-reveal = 🍪 Раунд { $round } позади. Сейчас будет разгадка…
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
go-back =
    { $mode ->
        [live] Возвращайся в группу <b>{ $group }</b> и смотри, что будет дальше.
       *[long] Разгадка появится в группе <b>{ $group }</b>, когда все сыграют.
    }
race =
    ⚡ <b>Раунд { $round }: что изменилось?</b>
    Верно +2, мимо −1. Конец { $when }.
it-was = 🎯 <b>Это { $tile }.</b>
claim = { $mark } { $name }: { $tile } за { $time }, { $points }
nobody-pointed = Никто не указал на плитку.
vote = 🗳 <b>Какое печенье было на { $tile } раньше?</b> Выбери форму и цвет: по +1.
vote-live = Голос тайный. Конец { $when }.
reveal = 🍪 <b>Раунд { $round }: под { $tile } — { $cookie }.</b>
flipper-did =
    { $how ->
        [chosen] водит
        [timed_out] время вышло, переворачиваю я
        [flipper_gone] не здесь, переворачиваю я
       *[unrecorded] водит и отдыхает
    }
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } быстрее всех
raced-second =
    { $result ->
        [beaten] { $tile } перехватили на { $time } раньше
       *[spared] повезло: { $tile } заняли на { $time } раньше
    }
raced-no-tile =
    { $result ->
        [passed] пас
        [silent] без ответа
        [away] не здесь
        [beaten] плитку перехватили
       *[unrecorded] без плитки
    }
half-shape = форма
half-colour = цвет
just-joined = вступает в игру
own-result = 🍪 <b>Твой раунд { $round }:</b> { $did }. Итого { $gain }, и у тебя <b>{ $score }</b>.
dropped =
    { $count ->
        [1] 💤 { $names } пропускает два раунда подряд и выбывает из игры.
       *[other] 💤 { $names } пропускают два раунда подряд и выбывают из игры.
    }
reveal-next = 👀 Изучи поле ещё раз: дальше водит { $name }. Жми <b>Готово</b>, иначе продолжим { $when }.
reveal-deserted = 👀 На новый раунд не хватает игроков, так что игра подождёт.
reveal-last = 🏁 Это был последний раунд!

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
    Любой игрок жмёт <b>Продолжить</b>, иначе пойдём дальше { $when }. Поле можно будет изучить заново.
deserted =
    💤 <b>Ждём игроков.</b> Не здесь: { $names }.
    Нажми <b>Я здесь</b>, и продолжим.
deserted-ends = Иначе игра закончится { $when }.
deserted-until = Иначе игра закончится: { $when }
out-of-date = Это сообщение устарело, а удалить его я уже не могу. Счёт на тот момент:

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
private-heading = <b>{ $group }</b> · { $game } · раунд { $round }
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
own-no-tile =
    { $result ->
        [passed] 🎯 Это { $tile }. Ты пасуешь и ничего не теряешь.
       *[silent] 🎯 Это { $tile }. Ответа не было, ты ничего не теряешь.
    }
vote-is-in = 🗳 Твой голос принят: <b>{ $vote }</b>. Его можно изменить до конца раунда.
vote-half-in = 🗳 Твой голос пока такой: <b>{ $vote }</b>.
reveal-to-come = Твой результат появится здесь.
result-next = Дальше водит { $name }, а потом я тебя позову.
result-deserted = На новый раунд не хватает игроков, так что игра ждёт.
plan = 🤫 <b>Дальше водишь ты.</b> Выбери плитку уже сейчас, и никому не придётся ждать.
call-out = { $name }, твой ход, но я не могу написать тебе лично. Кнопка откроет наш чат.
call-out-flip = { $name }, ты водишь, но я не могу написать тебе лично. Нажми на плитку ниже: твой выбор увидишь только ты. Чтобы играть в других раундах, открой мой личный чат.
group-is-shut = ⚠️ Я не могу писать в группе <b>{ $group }</b>, поэтому твоя долгая игра там стоит. Попроси админа разрешить мне сообщения и фото или снова открыть тему. Иначе игра закончится: { $when }

## The end

end-won =
    { $count ->
        [1]
            🏆 <b>{ $names } побеждает: { $score } { $score ->
                [one] очко
                [few] очка
               *[many] очков
            }!</b>
       *[other]
            🏆 <b>{ $names } делят победу: { $score } { $score ->
                [one] очко
                [few] очка
               *[many] очков
            }!</b>
    }
end =
    { $termination ->
        [too_few_players] 🏁 <b>Игра окончена:</b> осталось слишком мало игроков.
        [stopped] 🛑 <b>Игра остановлена.</b>
        [lobby_closed] 🍪 <b>Лобби закрыто</b>, игра не состоялась.
       *[chat_unreachable] 🏁 <b>Игра окончена:</b> мне не удалось отправить сюда поле.
    }
end-lobby-lapsed = 🍪 <b>Лобби закрыто:</b> никто вовремя не нажал «Начать».
end-lobby-emptied = 🍪 <b>Лобби закрыто:</b> все разошлись.
end-nobody-came-back = 🏁 <b>Игра окончена:</b> никто не вернулся, и игроков слишком мало.
end-left-waiting = 🛑 <b>Игра остановлена:</b> она ждала тебя целые сутки. Она не засчитана.
end-after-removal = 🛑 <b>Игра остановлена:</b> после исключения осталось слишком мало игроков. Она не засчитана.
end-bot-removed = 🏁 <b>Игра окончена:</b> меня удалили из чата.
end-could-not-post = 🏁 <b>Игра окончена:</b> мне не удалось написать в группу. Возможно, тема закрыта или мне запретили писать. Игра не засчитана.
you-won =
    🏆 <b>Ты побеждаешь: { $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }!</b>
you-were-removed = 🚪 Тебя исключили из этой игры. Тебе она не засчитана.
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

toast-joined = Ты в игре!
toast-joined-late = Ты в игре! Начинаешь со следующего раунда, с 2 очками.
toast-more-seats = Теперь мест восемь. Нажми «Играть», чтобы занять своё.
toast-back = С возвращением! Ты в игре.
toast-paused = Пауза.
toast-will-pause = Сделаю паузу после этого раунда.
toast-resumed = Играем дальше!
toast-too-many-alerts = Здесь уже слишком много желающих, которых нужно позвать.
alert-set = 🔔 Напишу тебе лично один раз, когда в группе откроется следующее лобби.
toast-left = Ты выходишь из-за стола.
toast-youngest = В первом раунде водишь ты.
toast-started = Поехали!
toast-new-game = Новый стол накрыт, место для тебя есть.
toast-done = Сделано.
toast-ready = Готово!
toast-ready-waiting = Готово! Ещё ждём: { $names }.
toast-flipped = Плитка { $tile } перевёрнута.
toast-planned = В следующем раунде ты перевернёшь { $tile }.
toast-visit = Вот поле до переворота.
toast-passed = Пас. Ты ничего не теряешь.
toast-pointed = Плитка { $tile } твоя, за { $time }.
toast-pointed-at = Твой выбор: { $tile }, за { $time }.
toast-beaten = { $name } берёт { $tile } на { $time } раньше тебя. Ты ничего не теряешь.
toast-voted = Твой голос: { $vote }.
voted-shape = { $shape }, пока без цвета
voted-colour = { $colour }, пока без формы
toast-unknown-button = Эта кнопка больше не работает.
toast-slow-down = Не так быстро! Попробуй чуть позже.
toast-failed = У меня случился сбой, и это нажатие не засчитано.
refusal-game-over = Эта игра уже окончена.
refusal-too-late = Игра ушла вперёд, эта кнопка устарела. Ты ничего не теряешь.
refusal-already-started = Игра уже началась.
refusal-already-seated = У тебя уже есть место.
refusal-table-full = Все места заняты. В следующий раз попробуйте /party: там места хватит всем.
refusal-lobby-full = Все места заняты. Нажми «Больше мест», чтобы добавить ещё.
refusal-no-rejoining = После выхода или исключения вернуться в игру нельзя. До встречи в следующей!
refusal-join-first = Ты пока не в этой игре. Нажми «Играть» между раундами!
refusal-from-next-round = Ты играешь со следующего раунда.
refusal-not-started = Игра ещё не началась.
refusal-not-seated = Сначала нажми «Играть».
refusal-not-playing = Ты не в этой игре. Приходи в следующую!
refusal-needs-players = Нужны хотя бы двое. Подожди друзей или добавь компьютер.
refusal-not-the-flipper = Сейчас водишь не ты.
refusal-flipper-sits-out = Ты водишь, поэтому в этом раунде отдыхаешь.
refusal-already-flipped = Плитка уже выбрана.
refusal-flipped-for-you = Время вышло, и плитка перевёрнута за тебя.
refusal-already-pointed = Твой выбор уже сделан.
refusal-race-closed = Гонка окончена. Ты ничего не теряешь.
refusal-vote-closed = Голосование окончено.
refusal-no-second-look = Изменённое поле тебе уже показано.
refusal-no-pausing = Этой игре пауза не нужна: она и так тебя ждёт.
refusal-no-pauses-left = Обе паузы в этой игре уже использованы.
refusal-already-paused = Игра уже ждёт.
refusal-about-to-pause = Пауза и так будет после этого раунда.
refusal-not-paused = Игра не на паузе.
refusal-not-yourself = Себя исключить нельзя. Чтобы выйти, отправь /leave.
refusal-already-gone = Этого человека уже нет в игре.
refusal-joined-too-late = Ты играешь не с начала, поэтому решают другие игроки или админ.
refusal-needs-an-admin = Когда игроков так мало, исключить кого-то может только админ.

## Pictures

picture-welcome = Найди отличие. Вспомни печенье.
picture-study = Изучи поле
picture-flip = Какую плитку перевернёшь?
picture-plan = Выбери следующую плитку
picture-race = Что изменилось?
picture-vote = Что было на { $tile } раньше?
picture-eyes = Закрой глаза!
picture-eyes-text = Переворачиваем печенье…
picture-covered = Не подглядывай!
picture-covered-text = Печенье под салфеткой
picture-paused = Пауза
picture-deserted = Ждём игроков
picture-watch = Ход компьютера
picture-flipper-did =
    { $how ->
        [chosen] водит
        [timed_out] время вышло: вожу я
        [flipper_gone] не здесь: вожу я
       *[unrecorded] отдыхает
    }
picture-no-tile =
    { $result ->
        [beaten] поздно
        [spared] повезло
        [passed] пас
        [silent] нет ответа
        [away] не здесь
       *[unrecorded] ничего
    }
picture-reveal = Раунд { $round }
picture-under = Под { $tile }
picture-winner =
    { $count ->
        [1] Победа: { $name }
       *[other] Общая победа!
    }
picture-rounds =
    за { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
picture-rules = Как проходит раунд
picture-step-study = Изучи
picture-step-study-text = Запомни, где какое печенье.
picture-step-flip = Закрой глаза
picture-step-flip-text = Кто-то тайком переворачивает плитку.
picture-step-point = Укажи
picture-step-point-text = Скорее найди отличие: +2, а за ошибку −1.
picture-step-vote = Голосуй
picture-step-vote-text = Что там было раньше? Форма +1, цвет +1.
