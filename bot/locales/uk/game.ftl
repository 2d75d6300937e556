### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### One player is "ти", and a group is "ви".
### Past tenses show gender, so players and the bot act in the present or the
### future, or impersonally ("перевернуто"). Names and group titles are never declined: they stand
### as the subject, after a colon, or after a noun that takes the case for them ("у групі …").
###
### Glossary
###   tile: плитка                cookie: печиво              board: поле
###   flip: перевертати           flipper: хто перевертає (in pictures, for room: загадує)
###   point at: вказати на        race: перегони              vote: голос, голосувати
###   round: раунд                reveal: розгадка            lobby: лобі
###   seat: місце                 live game: гра наживо       long game: довга гра
###   practice: тренування        away: не тут                pass: пас
###   points: бали                leaderboard: таблиця лідерів
###   rating: рейтинг             party: вечірка              daily puzzle: загадка дня
###   streak: серія               game night: вечір ігор      champion: чемпіон
###   turn: хід                   shape: форма                admin: адмін

## Words

brand = Cookieflip
language-name = Українська
computer-name =
    { $level ->
        [easy] Комп’ютер (легко)
        [normal] Комп’ютер (середньо)
       *[hard] Комп’ютер (складно)
    }
player-number = Гравець { $number }
presence =
    { $presence ->
        [away] не тут
        [removed] вилучено
        [dropped] вибуває
       *[left] поза грою
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } с
split-second = мить
in-seconds = за { $seconds } с
in-minutes = за { $minutes } хв
moment = { $day }, { $time } ({ $place })
deadline = ⏳ До: { $when }
game-label =
    { $mode ->
        [live] гра наживо { $tag }
        [party] вечірка { $tag }
       *[long] довга гра { $tag }
    }
practice-title = Тренування
untitled-group = (без назви)

## Buttons

button-im-back = Я тут
button-ready = Готово
button-pass = Пас
button-back = До групи { $group }
button-play-again = Зіграти ще

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Накриваю на стіл…
placeholder-reveal = 🍪 Раунд { $round } позаду. Зараз буде розгадка…
it-was = 🎯 <b>Це { $tile }.</b>
vote =
    { $to ->
        [group] 🗳 <b>Що було на { $tile } раніше?</b> Оберіть форму й колір: по +1.
       *[person] 🗳 <b>Що було на { $tile } раніше?</b> Обери форму й колір: по +1.
    }
vote-live = Вибір таємний. Кінець { $when }.
reveal = 🍪 <b>Раунд { $round }: під { $tile } — { cookie }.</b>
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } найшвидше
raced-second =
    { $result ->
        [beaten] { $tile } перехопили на { $time } раніше
       *[spared] пощастило: { $tile } зайняли на { $time } раніше
    }
raced-no-tile =
    { $result ->
        [passed] пас
        [silent] без відповіді
        [away] не тут
        [beaten] плитку перехопили
        [late] запізно
       *[unrecorded] без плитки
    }
missed-deadline = термін пропущено
half-shape = форма
half-colour = колір
reveal-last = 🏁 Це був останній раунд!

## Absences and pauses

out-of-date = Це повідомлення застаріло, а видалити його я вже не можу.
out-of-date-scores = Рахунок на той час:

## Long games

private-heading = <b>{ $group }</b> · { $game } · раунд { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 Це { $tile }. Пас, без штрафу.
        [late] 🎯 Це { $tile }. Пізно, без штрафу.
       *[silent] 🎯 Це { $tile }. Відповіді не було, штрафу немає.
    }
group-is-shut = ⚠️ Я не можу писати в групі <b>{ $group }</b>, тож твоя довга гра там стоїть. Попроси адміна дозволити мені повідомлення й фото або знову відкрити гілку. Інакше гра закінчиться: { $when }

## The end

end-won =
    { $count ->
        [1]
            🏆 <b>{ $names } перемагає: { $score } { $score ->
                [one] бал
                [few] бали
               *[many] балів
            }!</b>
       *[other]
            🏆 <b>{ $names } ділять перемогу: { $score } { $score ->
                [one] бал
                [few] бали
               *[many] балів
            }!</b>
    }
end-for-fun = 🎈 <b>Поза заліком найкращий рахунок: { $names }, { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Гру закінчено:</b> лишилося замало гравців.
        [stopped] 🛑 <b>Гру зупинено.</b>
        [lobby_closed] 🍪 <b>Лобі закрито</b>, гра не відбулася.
       *[chat_unreachable] 🏁 <b>Гру закінчено:</b> мені не вдалося надіслати сюди поле.
    }
verdict =
    { $basis ->
        [played_out] Цю гру зараховано.
        [cut_short] Зараховано рахунок після раунду { $round }.
        [removal] Зараховано рахунок після раунду { $round }, коли вилучили гравця.
        [walkover] Гру зараховано. Хто вийшов чи не повернувся, стоїть нижче.
        [too_early] Гру не зараховано: не дограли й двох раундів.
        [unplayed] Гру не зараховано: ніхто не грав.
        [level] Гру не зараховано: ніхто не був попереду.
        [no_points] Гру не зараховано: ніхто не здобув жодного бала.
        [agreed] Гру не зараховано: її закінчили за рішенням лідера.
       *[called_off] Гру не зараховано.
    }
for-fun = 🎈 Підсумок уже визначено. Грайте далі для розваги!
place-that-counts = Твоє місце в заліку: { $place }.

## Toasts

toast-joined = Ти в грі!
toast-back = З поверненням! Ти в грі.
toast-paused = Пауза.
toast-will-pause = Зроблю паузу після цього раунду.
toast-resumed = Граємо далі!
toast-left = Ти виходиш з-за столу.
toast-started = Поїхали!
toast-new-game = Новий стіл накрито, місце для тебе є.
toast-done = Зроблено.
toast-ready = Готово!
toast-ready-waiting = Готово! Ще чекаємо: { $names }.
toast-flipped = Плитку { $tile } перевернуто.
toast-passed = Пас. Ти нічого не втрачаєш.
toast-pointed = Плитка { $tile } твоя, за { $time }.
toast-pointed-at = Твій вибір: { $tile }, за { $time }.
toast-beaten = { $name } бере { $tile } на { $time } раніше за тебе. Ти нічого не втрачаєш.
toast-try-again = Спасуй або обери іншу, якщо сумніваєшся.
toast-voted = Твій голос: { cookie }.
toast-voted-shape = Твій голос: { shape }, ще без кольору.
toast-voted-colour = Твій голос: { colour }, ще без форми.
toast-unknown-button = Ця кнопка вже не працює.
toast-slow-down = Не так швидко! Спробуй ще раз за мить.
toast-failed = У мене стався збій, і це натискання не зараховано.
refusal-game-over = Цю гру вже закінчено.
refusal-too-late = Гра вже пішла далі, ця кнопка застаріла. Ти нічого не втрачаєш.
refusal-already-started = Гра вже почалася.
refusal-no-rejoining = Після виходу повернутися в гру не можна. До зустрічі в наступній!
refusal-removed = Тебе вилучили з цієї гри. До зустрічі в наступній!
refusal-not-started = Гра ще не почалася.
refusal-not-playing = Ти не в цій грі. Приєднуйся до наступної!
refusal-already-pointed = Твій вибір уже зроблено.
refusal-race-closed = Перегони закінчилися. Ти нічого не втрачаєш.
refusal-vote-closed = Голосування закінчилося.
refusal-already-paused = Гра вже чекає.
refusal-not-paused = Гра не на паузі.
refusal-not-your-pause = Завершити паузу раніше може лише той, хто її взяв.
refusal-not-yourself = Себе вилучити не можна. Щоб вийти, надішли /leave.
refusal-already-gone = Цієї людини вже немає в грі.
refusal-joined-too-late = Ти граєш не з початку, тож це вирішують інші гравці або адмін.
refusal-needs-an-admin = Коли гравців так мало, вилучити когось може лише адмін.

## Pictures

picture-welcome = Знайди зміну. Згадай печиво.
picture-study =
    { $to ->
        [group] Вивчіть поле
       *[person] Вивчи поле
    }
picture-race = Яка плитка змінилася?
picture-vote = Що було на { $tile } раніше?
picture-eyes = Очі заплющені!
picture-eyes-text = Хтось перевертає печиво…
picture-covered = Не підглядати!
picture-covered-text = Печиво під серветкою
picture-paused = Пауза
picture-deserted = Чекаємо на гравців
picture-flipper-did =
    { $how ->
        [chosen] загадує
        [timed_out] час сплив: загадую я
        [flipper_gone] не тут: загадую я
       *[unrecorded] не грає
    }
picture-no-tile =
    { $result ->
        [beaten] обігнали
        [spared] щастить
        [passed] пас
        [silent] мовчить
        [away] не тут
        [late] запізно
       *[unrecorded] нічого
    }
picture-reveal = Раунд { $round }
picture-under = Під { $tile }
picture-winner =
    { $count ->
        [1] { $name } виграє!
       *[other] Спільна перемога
    }

## Games

refusal-no-room = Усі мої печі зайняті! Спробуй ще раз за кілька хвилин.
