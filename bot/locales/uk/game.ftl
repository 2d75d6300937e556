### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### Players are "ти". Past tenses show gender, so players and the bot act in the present or the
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
shape =
    { $shape ->
        [heart] серце
        [star] зірка
        [circle] коло
       *[square] квадрат
    }
# Alone it agrees with "колір", which is masculine like "квадрат".
colour =
    { $colour ->
        [blue] синій
        [red] червоний
        [yellow] жовтий
       *[green] зелений
    }
    .feminine =
        { $colour ->
            [blue] синя
            [red] червона
            [yellow] жовта
           *[green] зелена
        }
    .neuter =
        { $colour ->
            [blue] синє
            [red] червоне
            [yellow] жовте
           *[green] зелене
        }
# Always in the nominative: sentences are built around that.
cookie =
    { $shape ->
        [heart] { colour.neuter } { shape }
        [star] { colour.feminine } { shape }
        [circle] { colour.neuter } { shape }
       *[square] { colour } { shape }
    }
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
duration =
    { $hours ->
        [72] 3 дні
       *[other] { $hours } год
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Термін: { $when }
game-label =
    { $mode ->
        [live] гра наживо { $tag }
        [party] вечірка { $tag }
        [daily] загадка дня { $tag }
       *[long] довга гра { $tag }
    }
practice-title = Тренування
untitled-group = (без назви)

## Buttons

button-join = Приєднатися
button-leave = Вийти
button-youngest = Молодших нема
button-add-computer = Додати комп’ютер
button-change-level = { $computer } ↻
button-remove-computer = Прибрати
button-start = Почати
button-more-seats = ➕ Більше місць
button-im-back = Я тут
button-pause = ⏸ Пауза
button-resume = Продовжити
button-tell-me = 🔔 Поклич
button-tell-me-next = 🔔 Поклич на наступну
button-ready = Готово
button-pass = Пас
button-take-turn = Зробити хід
button-open-turn = Відкрити особистий чат
button-back = До групи { $group }
button-play-again = Зіграти ще
button-shape =
    { $shape ->
        [heart] ♡ Серце
        [star] ☆ Зірка
        [circle] ○ Коло
       *[square] □ Квадрат
    }
button-colour =
    { $colour ->
        [blue] 🔵 Синій
        [red] 🔴 Червоний
        [yellow] 🟡 Жовтий
       *[green] 🟢 Зелений
    }

## Lobby

lobby-live =
    🍪 <b>Хто зіграє в Cookieflip?</b>
    Хтось із вас потай перевертає печиво. Решта шукає його наввипередки, а тоді голосує: що там було раніше? Це хвилин на п’ять, граємо до { $target } { $target ->
        [one] бала
        [few] балів
       *[many] балів
    }.
lobby-long =
    🍪 <b>Хто зіграє довгу гру в Cookieflip?</b>
    Хтось із вас потай перевертає печиво. Решта, коли зручно, заходить на хвилинку в мій особистий чат і шукає його на час. На кожен хід є { $wait }, граємо до { $target } { $target ->
        [one] бала
        [few] балів
       *[many] балів
    }.
lobby-relaxed = 🐢 Спокійний темп: утричі більше часу на роздуми.
lobby-equal-turns = ⚖️ Усі перевертають порівну.
lobby-every-finder = 🤝 Бали за всі знахідки: по +2, і ще +1 за першість.
lobby-seats = <b>Зайнято місць: { $taken } з { $seats }</b>
flips-first = починає
lobby-waiting = Натисни <b>Приєднатися</b>, щоб зайняти місце. Заодно відкриється мій особистий чат: там ти перевертатимеш плитки.
lobby-ready = Місця ще є. Коли всі зберуться, хтось із гравців тисне <b>Почати</b>.
lobby-full = Усі місця зайнято. Хтось із гравців тисне <b>Почати</b>.
lobby-could-grow = Усі місця зайнято. Хтось із гравців тисне <b>Почати</b>. Або <b>➕ Більше місць</b> — і їх стане вісім.
lobby-rematch = 🔁 Реванш! До столу: { $names }.
lobby-closes = ⏳ Лобі закриється: { $when }
lobby-alert = 🔔 Кличу, як домовлялися: у групі <b>{ $group }</b> відкрито лобі ({ $game }).

## A round

scores-heading = <b>Рахунок</b> (граємо до { $target })
last-lap = 🏁 <b>Позначку { $target } досягнуто.</b> Граємо далі, доки всі не перевернуть порівну.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Накриваю на стіл…
placeholder-reveal = 🍪 Раунд { $round } позаду. Зараз буде розгадка…
study =
    👀 <b>Вивчи поле.</b> Запам’ятай, де яке печиво: скоро { $name } потай переверне одне з них.
    Запам’ятаєш — тисни <b>Готово</b>, інакше почнемо { $when }.
cover =
    🙈 <b>Раунд { $round }: заплющ очі!</b>
    { $name } перевертає плитку. Не йди: зараз з’явиться змінене поле.
cover-flipper = { $name }, обери її в моєму особистому чаті. Час спливе { $when }.
cover-flip-here = { $name }, я не можу написати тобі особисто, тож торкнись плитки нижче. Твій вибір побачиш лише ти. Час спливе { $when }.
flip = 🤫 <b>Ти перевертаєш!</b> Торкнись плитки, яку інші навряд чи пам’ятають. Час спливе { $when }.
flipped-by-you = ✅ Перевернуто. У цьому раунді ти відпочиваєш.
flipped-by-bot = ⌛ Час сплив, тож плитку перевернуто за тебе. У цьому раунді ти відпочиваєш.
tap-if-here = Два раунди без натискань — і я перестану на тебе чекати.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Гравця нема: перевертаю я.
       *[timed_out] ⌛ Час сплив: перевертаю я.
    }
go-back =
    { $mode ->
        [live] Повертайся до групи <b>{ $group }</b> і дивись, що буде далі.
       *[long] Розгадка з’явиться в групі <b>{ $group }</b>, коли всі зіграють.
    }
race =
    ⚡ <b>Раунд { $round }: що змінилося?</b>
    Влучно +2, повз −1. Кінець { $when }.
it-was = 🎯 <b>Це { $tile }.</b>
claim = { $mark } { $name }: { $tile } за { $time }, { $points }
nobody-pointed = Ніхто не вказав на плитку.
vote = 🗳 <b>Яке печиво було на { $tile } раніше?</b> Обери форму й колір: по +1.
vote-live = Голос таємний. Кінець { $when }.
reveal = 🍪 <b>Раунд { $round }: під { $tile } — { $cookie }.</b>
flipper-did =
    { $how ->
        [chosen] перевертає
        [timed_out] час сплив, перевертаю я
        [flipper_gone] не тут, перевертаю я
       *[unrecorded] перевертає й відпочиває
    }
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
       *[unrecorded] без плитки
    }
half-shape = форма
half-colour = колір
just-joined = приєднується
own-result = 🍪 <b>Твій раунд { $round }:</b> { $did }. Разом { $gain }, і в тебе <b>{ $score }</b>.
dropped =
    { $count ->
        [1] 💤 { $names } пропускає два раунди поспіль і вибуває з гри.
       *[other] 💤 { $names } пропускають два раунди поспіль і вибувають із гри.
    }
reveal-next = 👀 Вивчи поле ще раз: далі перевертає { $name }. Тисни <b>Готово</b>, інакше продовжимо { $when }.
reveal-deserted = 👀 На новий раунд замало гравців, тож гра зачекає.
reveal-last = 🏁 Це був останній раунд!

## Absences and pauses

warned = ⚠️ { $names }: раунд { $round } пропущено. Ще один — і я перестану чекати.
went-away =
    { $count ->
        [1] 💤 { $names } не тут, але зберігає місце й бали. Щоб повернутися, натисни будь-яку кнопку.
       *[other] 💤 { $names } не тут, але зберігають місця й бали. Щоб повернутися, натисніть будь-яку кнопку.
    }
you-are-warned = ⚠️ <b>Ти ще тут?</b> Раунд минув без тебе. Ще один — і гра на тебе не чекатиме. Натисни будь-яку кнопку.
you-are-away = 💤 <b>Схоже, ти не тут.</b> Два раунди поспіль минули без тебе, тож гра більше не чекає. Місце й бали збережено: натисни <b>Я тут</b> і грай далі.
paused =
    ⏸ { $name } бере <b>паузу</b>.
    Хтось із гравців тисне <b>Продовжити</b>, інакше рушимо далі { $when }. Поле можна буде вивчити ще раз.
deserted =
    💤 <b>Чекаємо на гравців.</b> Не тут: { $names }.
    Натисни <b>Я тут</b>, і продовжимо.
deserted-ends = Інакше гра закінчиться { $when }.
deserted-until = Інакше гра закінчиться: { $when }
out-of-date = Це повідомлення застаріло, а видалити його я вже не можу. Рахунок на той час:

## Practice, and the hints in its first round

hint-study = 💡 Усіх шістнадцяти не пам’ятає ніхто. Вивчи ряд-другий і пошукай пари.
hint-cover = 💡 Коли я зніму серветку, рівно одне печиво буде іншим.
hint-race = 💡 Не знаєш? Пас без штрафу.
hint-vote = 💡 Голосуй за печиво, яке зникло.
hint-reveal = 💡 Перевернута плитка так і лишається. Хто перевертає, балів не дістає, тож обирай якнайхитріше.
practice-study = 👀 <b>Вивчи поле.</b> Запам’ятай, де яке печиво: комп’ютер потай переверне одне з них. Не поспішай, а тоді натисни <b>Готово</b>.
practice-flip = 🤫 <b>Ти перевертаєш!</b> Торкнись плитки, а комп’ютер спробує її знайти.
practice-flipped = 🙈 <b>Раунд { $round }:</b> плитку перевернуто, тепер відпочивай і дивись.
practice-watch-race = 👀 <b>Раунд { $round }:</b> комп’ютер шукає твою плитку…
practice-vote = Не поспішай.
practice-watch-vote = 🗳 Тепер він угадує, що було на { $tile } раніше…
practice-next = 👀 Вивчи поле ще раз: далі перевертає комп’ютер. Запам’ятаєш — тисни <b>Готово</b>.
practice-your-flip-next = 👀 Далі перевертаєш ти. Коли захочеш, тисни <b>Готово</b>.

## Long games

long-heading = <b>Раунд { $round }</b> · { $game }
long-awaiting-flip = Чекаємо, доки { $name } переверне плитку в моєму особистому чаті.
long-awaiting-visits = Ще мають зробити хід у моєму особистому чаті: { $names }.
has-flipped = { $name } робить хід: плитку перевернуто.
long-all-played = Усі зіграли.
long-study = Це поле можна вивчати, доки хтось не почне шукати.
long-covered = Поле накрито до розгадки.
private-heading = <b>{ $group }</b> · { $game } · раунд { $round }
reminder = ⏰ <b>Нагадую:</b> час спливає.
flip-long = 🤫 <b>Ти перевертаєш!</b> Торкнись потрібної плитки.
invite = 🍪 <b>Твій хід!</b> Це на хвилинку: вивчи старе поле, знайди зміну на час і проголосуй.
look = 👀 <b>Це поле до перевертання.</b> Запам’ятаєш — тисни <b>Готово</b>, інакше продовжимо { $when }.
look-used-up = Твій час на старе поле вичерпано, тож одразу буде змінене.
visit-cover = 🙈 <b>Заплющ очі…</b> Секундомір запуститься, щойно з’явиться змінене поле.
visit-race =
    ⚡ <b>Що змінилося?</b> Мерщій!
    Влучно +2, повз −1. Кінець { $when }.
own-right = ✅ Плитку { $tile } знайдено за { $time }. Це +2, якщо ніхто не впорається швидше.
own-found = ✅ Плитку { $tile } знайдено за { $time }. Це +2, і ще +1, якщо ніхто не впорається швидше.
own-wrong = ❌ Це { $tile }. Твій вибір: { $own } за { $time }.
own-no-tile =
    { $result ->
        [passed] 🎯 Це { $tile }. Ти пасуєш і нічого не втрачаєш.
       *[silent] 🎯 Це { $tile }. Відповіді не було, ти нічого не втрачаєш.
    }
vote-is-in = 🗳 Твій голос прийнято: <b>{ $vote }</b>. Його можна змінити до кінця раунду.
vote-half-in = 🗳 Твій голос поки що: <b>{ $vote }</b>.
reveal-to-come = Твій результат з’явиться тут.
result-next = Далі перевертає { $name }, а тоді я тебе покличу.
result-deserted = На новий раунд замало гравців, тож гра чекає.
plan = 🤫 <b>Далі перевертаєш ти.</b> Обери плитку вже зараз, і нікому не доведеться чекати.
call-out = { $name }, твій хід, але я не можу написати тобі особисто. Кнопка відкриє наш чат.
call-out-flip = { $name }, ти перевертаєш, але я не можу написати тобі особисто. Торкнись плитки нижче: твій вибір побачиш лише ти. Щоб грати в інших раундах, відкрий мій особистий чат.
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
end =
    { $termination ->
        [too_few_players] 🏁 <b>Гру закінчено:</b> лишилося замало гравців.
        [stopped] 🛑 <b>Гру зупинено.</b>
        [lobby_closed] 🍪 <b>Лобі закрито</b>, гра не відбулася.
       *[chat_unreachable] 🏁 <b>Гру закінчено:</b> мені не вдалося надіслати сюди поле.
    }
end-lobby-lapsed = 🍪 <b>Лобі закрито:</b> ніхто вчасно не натиснув «Почати».
end-lobby-emptied = 🍪 <b>Лобі закрито:</b> усі розійшлися.
end-nobody-came-back = 🏁 <b>Гру закінчено:</b> ніхто не повернувся, і гравців замало.
end-left-waiting = 🛑 <b>Гру зупинено:</b> вона чекала на тебе цілу добу. Її не зараховано.
end-after-removal = 🛑 <b>Гру зупинено:</b> після вилучення лишилося замало гравців. Її не зараховано.
end-bot-removed = 🏁 <b>Гру закінчено:</b> мене вилучили з чату.
end-could-not-post = 🏁 <b>Гру закінчено:</b> мені не вдалося написати в групу. Можливо, гілку закрито або мені заборонили писати. Гру не зараховано.
you-won =
    🏆 <b>Ти перемагаєш: { $score } { $score ->
        [one] бал
        [few] бали
       *[many] балів
    }!</b>
you-were-removed = 🚪 Тебе вилучили з цієї гри. Тобі її не зараховано.
joined-late = не з початку, тож без рейтингу
rating = рейтинг { $rating }
unrated =
    { $reason ->
        [computer] <i>Без рейтингу: грав комп’ютер.</i>
       *[same-line-up] <i>Без рейтингу: цей склад сьогодні вже зіграв свої три рейтингові гри.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 Стільки нових досягнень! Твої покаже /me.

## Toasts

toast-joined = Ти в грі!
toast-joined-late = Ти в грі! Починаєш із наступного раунду, з 2 балами.
toast-more-seats = Тепер місць вісім. Натисни «Приєднатися», щоб зайняти своє.
toast-back = З поверненням! Ти в грі.
toast-paused = Пауза.
toast-will-pause = Зроблю паузу після цього раунду.
toast-resumed = Граємо далі!
toast-too-many-alerts = Тут уже забагато охочих, яких треба покликати.
alert-set = 🔔 Напишу тобі особисто один раз, коли в групі відкриється наступне лобі.
toast-left = Ти виходиш з-за столу.
toast-youngest = У першому раунді перевертаєш ти.
toast-started = Поїхали!
toast-new-game = Новий стіл накрито, місце для тебе є.
toast-done = Зроблено.
toast-ready = Готово!
toast-ready-waiting = Готово! Ще чекаємо: { $names }.
toast-flipped = Плитку { $tile } перевернуто.
toast-planned = У наступному раунді ти перевернеш { $tile }.
toast-visit = Ось поле до перевертання.
toast-passed = Пас. Ти нічого не втрачаєш.
toast-pointed = Плитка { $tile } твоя, за { $time }.
toast-pointed-at = Твій вибір: { $tile }, за { $time }.
toast-beaten = { $name } бере { $tile } на { $time } раніше за тебе. Ти нічого не втрачаєш.
toast-voted = Твій голос: { $vote }.
voted-shape = { $shape }, ще без кольору
voted-colour = { $colour }, ще без форми
toast-unknown-button = Ця кнопка вже не працює.
toast-slow-down = Не так швидко! Спробуй ще раз за мить.
toast-failed = У мене стався збій, і це натискання не зараховано.
refusal-game-over = Цю гру вже закінчено.
refusal-too-late = Гра вже пішла далі, ця кнопка застаріла. Ти нічого не втрачаєш.
refusal-already-started = Гра вже почалася.
refusal-already-seated = У тебе вже є місце.
refusal-table-full = Усі місця зайнято. Наступного разу спробуйте /party: там місця стане всім.
refusal-lobby-full = Усі місця зайнято. Натисни «Більше місць», щоб додати ще.
refusal-no-rejoining = Після виходу чи вилучення повернутися в гру не можна. До зустрічі в наступній!
refusal-join-first = Ти ще не в цій грі. Натисни «Приєднатися» між раундами!
refusal-from-next-round = Ти граєш із наступного раунду.
refusal-not-started = Гра ще не почалася.
refusal-not-seated = Спершу натисни «Приєднатися».
refusal-not-playing = Ти не в цій грі. Приєднуйся до наступної!
refusal-needs-players = Потрібно хоча б двоє. Зачекай на друзів або додай комп’ютер.
refusal-not-the-flipper = Зараз перевертаєш не ти.
refusal-flipper-sits-out = Ти перевертаєш, тож у цьому раунді відпочиваєш.
refusal-already-flipped = Плитку вже обрано.
refusal-flipped-for-you = Час сплив, тож плитку перевернуто за тебе.
refusal-already-pointed = Твій вибір уже зроблено.
refusal-race-closed = Перегони закінчилися. Ти нічого не втрачаєш.
refusal-vote-closed = Голосування закінчилося.
refusal-no-second-look = Змінене поле тобі вже показано.
refusal-no-pausing = Цій грі пауза не потрібна: вона й так на тебе чекає.
refusal-no-pauses-left = Обидві паузи в цій грі вже використано.
refusal-already-paused = Гра вже чекає.
refusal-about-to-pause = Пауза й так буде після цього раунду.
refusal-not-paused = Гра не на паузі.
refusal-not-yourself = Себе вилучити не можна. Щоб вийти, надішли /leave.
refusal-already-gone = Цієї людини вже немає в грі.
refusal-joined-too-late = Ти граєш не з початку, тож це вирішують інші гравці або адмін.
refusal-needs-an-admin = Коли гравців так мало, вилучити когось може лише адмін.

## Pictures

picture-welcome = Знайди зміну. Згадай печиво.
picture-study = Вивчи поле
picture-flip = Яку плитку перевернеш?
picture-plan = Обери наступну плитку
picture-race = Яка плитка змінилася?
picture-vote = Що було на { $tile } раніше?
picture-eyes = Заплющ очі!
picture-eyes-text = Хтось перевертає печиво…
picture-covered = Не підглядай!
picture-covered-text = Печиво під серветкою
picture-paused = Пауза
picture-deserted = Чекаємо на гравців
picture-watch = Хід комп’ютера
picture-flipper-did =
    { $how ->
        [chosen] загадує
        [timed_out] час сплив: загадую я
        [flipper_gone] не тут: загадую я
       *[unrecorded] не грає
    }
picture-no-tile =
    { $result ->
        [beaten] пізно
        [spared] щастить
        [passed] пас
        [silent] мовчить
        [away] не тут
       *[unrecorded] нічого
    }
picture-reveal = Раунд { $round }
picture-under = Під { $tile }
picture-winner =
    { $count ->
        [1] { $name } виграє!
       *[other] Спільна перемога
    }
picture-rounds =
    за { $rounds } { $rounds ->
        [one] раунд
        [few] раунди
       *[many] раундів
    }
picture-rules = Як минає раунд
picture-step-study = Вивчи
picture-step-study-text = Запам’ятай, де яке печиво.
picture-step-flip = Заплющ очі
picture-step-flip-text = Хтось потай перевертає плитку.
picture-step-point = Вкажи
picture-step-point-text = Мерщій знайди зміну: +2, а за помилку −1.
picture-step-vote = Голосуй
picture-step-vote-text = Що там було раніше? Форма +1, колір +1.
