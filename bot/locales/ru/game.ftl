### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### One player is "ты", and a group is "вы".
### Past tenses show gender, so players and the bot act in the present or the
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
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Срок: { $when }
game-label =
    { $mode ->
        [live] быстрая игра { $tag }
        [party] вечеринка { $tag }
       *[long] долгая игра { $tag }
    }
practice-title = Тренировка
untitled-group = (без названия)

## Buttons

button-im-back = Я здесь
button-ready = Готово
button-pass = Пас
button-back = В группу { $group }
button-play-again = Сыграть ещё

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Накрываю на стол…
placeholder-reveal = 🍪 Раунд { $round } позади. Сейчас будет разгадка…
it-was = 🎯 <b>Это { $tile }.</b>
vote =
    { $to ->
        [group] 🗳 <b>Что было на { $tile } раньше?</b> Выберите форму и цвет: по +1.
       *[person] 🗳 <b>Что было на { $tile } раньше?</b> Выбери форму и цвет: по +1.
    }
vote-live = Выбор тайный. Конец { $when }.
reveal = 🍪 <b>Раунд { $round }: под { $tile } — { cookie }.</b>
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
        [late] слишком поздно
       *[unrecorded] без плитки
    }
missed-deadline = срок пропущен
half-shape = форма
half-colour = цвет
reveal-last = 🏁 Это был последний раунд!

## Absences and pauses

out-of-date = Это сообщение устарело, а удалить его я уже не могу.
out-of-date-scores = Счёт на тот момент:

## Long games

private-heading = <b>{ $group }</b> · { $game } · раунд { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 Это { $tile }. Пас, штрафа нет.
        [late] 🎯 Это { $tile }. Поздно, штрафа нет.
       *[silent] 🎯 Это { $tile }. Ответа не было, штрафа нет.
    }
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
end-for-fun = 🎈 <b>Вне зачёта лучший счёт: { $names }, { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Игра окончена:</b> осталось слишком мало игроков.
        [stopped] 🛑 <b>Игра остановлена.</b>
        [lobby_closed] 🍪 <b>Лобби закрыто</b>, игра не состоялась.
       *[chat_unreachable] 🏁 <b>Игра окончена:</b> мне не удалось отправить сюда поле.
    }
verdict =
    { $basis ->
        [played_out] Эта игра засчитана.
        [cut_short] Засчитан счёт после раунда { $round }.
        [removal] Засчитан счёт после раунда { $round }, когда исключили игрока.
        [walkover] Игра засчитана. Кто вышел или не вернулся, стоит ниже.
        [too_early] Игра не засчитана: не доиграли и двух раундов.
        [unplayed] Игра не засчитана: никто не играл.
        [level] Игра не засчитана: никто не был впереди.
        [no_points] Игра не засчитана: никто не набрал ни очка.
        [agreed] Игра не засчитана: её закончили по решению лидера.
       *[called_off] Игра не засчитана.
    }
for-fun = 🎈 Итог уже определён. Играйте дальше для удовольствия!
place-that-counts = Твоё место в зачёте: { $place }.

## Toasts

toast-joined = Ты в игре!
toast-back = С возвращением! Ты в игре.
toast-paused = Пауза.
toast-will-pause = Сделаю паузу после этого раунда.
toast-resumed = Играем дальше!
toast-left = Ты выходишь из-за стола.
toast-started = Поехали!
toast-new-game = Новый стол накрыт, место для тебя есть.
toast-done = Сделано.
toast-ready = Готово!
toast-ready-waiting = Готово! Ещё ждём: { $names }.
toast-flipped = Плитка { $tile } перевёрнута.
toast-passed = Пас. Ты ничего не теряешь.
toast-pointed = Плитка { $tile } твоя, за { $time }.
toast-pointed-at = Твой выбор: { $tile }, за { $time }.
toast-beaten = { $name } берёт { $tile } на { $time } раньше тебя. Ты ничего не теряешь.
toast-try-again = Спасуй или выбери другую, если сомневаешься.
toast-voted = Твой голос: { cookie }.
toast-voted-shape = Твой голос: { shape }, пока без цвета.
toast-voted-colour = Твой голос: { colour }, пока без формы.
toast-unknown-button = Эта кнопка больше не работает.
toast-slow-down = Не так быстро! Попробуй чуть позже.
toast-failed = У меня случился сбой, и это нажатие не засчитано.
refusal-game-over = Эта игра уже окончена.
refusal-too-late = Игра ушла вперёд, эта кнопка устарела. Ты ничего не теряешь.
refusal-already-started = Игра уже началась.
refusal-no-rejoining = После выхода вернуться в игру нельзя. До встречи в следующей!
refusal-removed = Тебя исключили из этой игры. До встречи в следующей!
refusal-not-started = Игра ещё не началась.
refusal-not-playing = Ты не в этой игре. Приходи в следующую!
refusal-already-pointed = Твой выбор уже сделан.
refusal-race-closed = Гонка окончена. Ты ничего не теряешь.
refusal-vote-closed = Голосование окончено.
refusal-already-paused = Игра уже ждёт.
refusal-not-paused = Игра не на паузе.
refusal-not-your-pause = Закончить паузу раньше может только тот, кто её взял.
refusal-not-yourself = Себя исключить нельзя. Чтобы выйти, отправь /leave.
refusal-already-gone = Этого человека уже нет в игре.
refusal-joined-too-late = Ты играешь не с начала, поэтому решают другие игроки или админ.
refusal-needs-an-admin = Когда игроков так мало, исключить кого-то может только админ.

## Pictures

picture-welcome = Найди отличие. Вспомни печенье.
picture-study =
    { $to ->
        [group] Изучите поле
       *[person] Изучи поле
    }
picture-race = Что изменилось?
picture-vote = Что было на { $tile } раньше?
picture-eyes = Глаза закрыты!
picture-eyes-text = Переворачиваем печенье…
picture-covered = Не подглядывать!
picture-covered-text = Печенье под салфеткой
picture-paused = Пауза
picture-deserted = Ждём игроков
picture-flipper-did =
    { $how ->
        [chosen] водит
        [timed_out] время вышло: вожу я
        [flipper_gone] не здесь: вожу я
       *[unrecorded] отдыхает
    }
picture-no-tile =
    { $result ->
        [beaten] обогнали
        [spared] повезло
        [passed] пас
        [silent] нет ответа
        [away] не здесь
        [late] поздно
       *[unrecorded] ничего
    }
picture-reveal = Раунд { $round }
picture-under = Под { $tile }
picture-winner =
    { $count ->
        [1] Победа: { $name }
       *[other] Общая победа!
    }

## Games

refusal-no-room = Все мои духовки заняты! Попробуй через несколько минут.
