### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 дні
       *[other] { $hours } год
    }

## Buttons

button-join = Приєднатися
button-leave = Вийти
button-youngest = Молодших нема
button-add-computer = Додати комп’ютер
button-remove-computer = Прибрати
button-start = Почати
button-more-seats = ➕ Більше місць
button-pause = ⏸ Пауза
button-resume = Продовжити
button-tell-me = 🔔 Поклич
button-take-turn = Зробити хід
button-plan = Лишити голос і обрати
button-open-turn = Особистий чат

## Lobby

lobby-live = 🍪 <b>Хто зіграє в Cookieflip?</b> Балів для перемоги: { $target }!
lobby-target = Балів для перемоги: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Хто зіграє в довгу гру?</b> На кожен хід є 3 дні.
        [24] 🍪 <b>Хто зіграє в довгу гру?</b> На кожен хід є доба.
       *[other] 🍪 <b>Хто зіграє в довгу гру?</b> На кожен хід є { $hours } годин.
    }
lobby-relaxed = 🐢 Спокійний темп: утричі більше часу на роздуми.
lobby-equal-turns = ⚖️ Усі перевертають порівну.
lobby-every-finder = 🤝 Бали за знахідку: усім по +2, і ще +1 за найкращий час.
lobby-seats = <b>Зайнято місць: { $taken } з { $seats }</b>
lobby-waiting = Тисніть <b>Приєднатися</b>.
lobby-ready = Усі тут? Тисніть <b>Почати</b>.
lobby-full = Місць нема! Тисніть <b>Почати</b>.
lobby-rematch = 🔁 Реванш! До столу: { $names }.
lobby-closes = ⏳ Лобі закриється: { $when }
lobby-alert = 🔔 Кличу, як домовлялися: у групі <b>{ $group }</b> відкрито лобі ({ game-label }).

## A round

last-lap = 🏁 Останнє коло, щоб усі перевертали порівну.
study = 👀 <b>Вивчіть поле</b> й тисніть <b>Готово</b>. Почнемо { $when }.
cover = 🙈 <b>Раунд { $round }: очі заплющені!</b>
cover-flipper = { $name } перевертає в моєму особистому чаті. Час спливе { $when }.
cover-flip-here = { $name }, торкнись плитки нижче. Вибір побачиш лише ти. Час спливе { $when }.
flip = 🤫 <b>Ти перевертаєш!</b> Торкнись плитки. Час спливе { $when }.
flipped-by-you = ✅ Перевернуто. У цьому раунді ти відпочиваєш.
flipped-by-bot = ⌛ Час сплив, тож плитку перевернуто за тебе. У цьому раунді ти відпочиваєш.
tap-if-here = Два раунди без натискань — і я перестану на тебе чекати.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Гравця нема: перевертаю я.
       *[timed_out] ⌛ Час сплив: перевертаю я.
    }
i-flipped-for-the-removed = 🚪 Гравця вилучили, тож перевертаю я.
go-back =
    { $mode ->
        [live] Повертайся до групи <b>{ $group }</b>.
       *[long] Розгадка з’явиться в групі <b>{ $group }</b>, коли всі зіграють.
    }
race =
    ⚡ <b>Раунд { $round }: що змінилося?</b>
    +2 або −1. Кінець { $when }.
race-after-a-find = Знайдуть — кінець за { $seconds } с.
nobody-pointed = Ніхто не вказав на плитку.
flipper-did =
    { $how ->
        [chosen] перевертає
        [timed_out] час сплив, перевертаю я
        [flipper_gone] не тут, перевертаю я
       *[unrecorded] перевертає й відпочиває
    }
just-joined = приєднується
own-result = 🍪 <b>Твій раунд { $round }:</b> { $moves }. Разом { $gain }, і в тебе <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Твій раунд { $round }:</b> була твоя черга перевертати. У тебе й далі <b>{ $score }</b>.
        [timed_out] 🍪 <b>Твій раунд { $round }:</b> час сплив, і плитку перевернуто за тебе. У тебе й далі <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Твій раунд { $round }:</b> тебе не було, і плитку перевернуто за тебе. У тебе й далі <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Твій раунд { $round }:</b> була твоя черга перевертати. У тебе й далі <b>{ $score }</b>.
    }
reveal-next = 👀 Вивчіть поле: { $when } перевертає { $name }. Тисніть <b>Готово</b>.
reveal-deserted = 👀 На новий раунд замало гравців, тож гра зачекає.

## Absences and pauses

warned =
    { $count ->
        [1] ⚠️ { $names }, ти тут? Натисни <b>Я тут</b>.
       *[other] ⚠️ { $names }, ви тут? Натисніть <b>Я тут</b>.
    }
went-away =
    { $count ->
        [1] 💤 { $names } не тут, але може повернутися.
       *[other] 💤 { $names } не тут, але можуть повернутися.
    }
you-are-warned = ⚠️ <b>Ти ще тут?</b> Раунд минув без тебе. Ще один — і гра на тебе не чекатиме. Натисни будь-яку кнопку.
you-are-away = 💤 <b>Схоже, ти не тут.</b> Два раунди поспіль минули без тебе, тож гра більше не чекає. Місце й бали збережено: натисни <b>Я тут</b> і грай далі.
paused =
    ⏸ { $name } бере <b>паузу</b>.
    Рушимо далі { $when } або раніше, якщо цей гравець натисне <b>{ button-resume }</b>.
deserted =
    💤 <b>Чекаємо на гравців.</b> Не тут: { $names }.
    { $count ->
        [1] Натисни <b>Я тут</b>, і продовжимо.
       *[other] Натисніть <b>Я тут</b>, і продовжимо.
    }
deserted-ends = Інакше гра закінчиться { $when }.
deserted-until = Інакше гра закінчиться: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Одне печиво зміниться.
hint-race = 💡 За пас штрафу немає.
hint-vote = 💡 Яке печиво зникло? Вибір таємний.
hint-reveal = 💡 Перевернута плитка так і лишається.
practice-study = 👀 <b>Вивчи поле.</b> Не поспішай, а тоді натисни <b>Готово</b>.
practice-flip = 🤫 <b>Ти перевертаєш!</b> Торкнись плитки, а комп’ютер спробує її знайти.
practice-flipped = 🙈 <b>Раунд { $round }:</b> плитку перевернуто, тепер відпочивай і дивись.
practice-watch-race = 👀 <b>Раунд { $round }:</b> комп’ютер шукає твою плитку…
practice-watch-vote = 🗳 Тепер він угадує, що було на { $tile } раніше…
practice-next = 👀 Вивчи поле ще раз: далі перевертає комп’ютер. Запам’ятаєш — тисни <b>Готово</b>.
practice-your-flip-next = 👀 Далі перевертаєш ти. Коли захочеш, тисни <b>Готово</b>.

## Long games

long-heading = <b>Раунд { $round }</b> · { $game }
long-awaiting-flip = Чекаємо, доки { $name } переверне плитку.
long-awaiting-visits = Чекаємо на хід: { $names }.
has-flipped = { $name } робить хід: плитку перевернуто.
long-all-played = Усі зіграли.
long-study = 👀 Вивчіть поле, поки відкрите.
reminder = ⏰ <b>Нагадую:</b> час спливає.
flip-long = 🤫 <b>Ти перевертаєш!</b> Торкнись потрібної плитки.
invite = 🍪 <b>Твій хід!</b> Це на хвилинку: вивчи старе поле, знайди зміну на час і проголосуй.
look = 👀 <b>Це поле до перевертання.</b> Запам’ятаєш — тисни <b>Готово</b>, інакше продовжимо { $when }.
look-used-up = Твій час на старе поле вичерпано, тож одразу буде змінене.
visit-cover = 🙈 <b>Заплющ очі…</b> Секундомір запуститься, щойно з’явиться змінене поле.
visit-race =
    ⚡ <b>Що змінилося?</b> Мерщій!
    +2 або −1. Кінець { $when }.
own-right = ✅ Так, { $tile } за { $time }. Це +2, якщо тебе не випередять.
own-found = ✅ Так, { $tile } за { $time }. Це +2, а за найкращий час ще +1.
own-wrong = ❌ Це { $tile }, а не { $own } ({ $time }).
vote-is-in = 🗳 Прийнято: <b>{ cookie }</b>. Можна змінити до кінця раунду.
vote-is-in-briefly = 🗳 Прийнято: <b>{ cookie }</b>.
vote-has-shape = 🗳 Твій голос: <b>{ shape }, ще без кольору</b>.
vote-has-colour = 🗳 Твій голос: <b>{ colour }, ще без форми</b>.
reveal-to-come = Розгадка буде в групі.
result-next = Далі перевертає { $name }, а тоді я тебе покличу.
result-deserted = На новий раунд замало гравців, тож гра чекає.
plan-on-offer = 🤫 <b>Далі перевертаєш ти.</b> Обери вже зараз.
plan = 🤫 <b>Далі перевертаєш ти.</b> Обери плитку вже зараз, і нікому не доведеться чекати.
call-out = { $name }, твій хід, але я не можу написати тобі особисто. Кнопка відкриє наш чат.
call-out-flip = { $name }, ти перевертаєш, але я не можу написати тобі особисто. Торкнись плитки нижче: твій вибір побачиш лише ти. Щоб грати в інших раундах, відкрий мій особистий чат.

## The end

end-lobby-lapsed = 🍪 <b>Лобі закрито:</b> ніхто вчасно не натиснув «Почати».
end-lobby-emptied = 🍪 <b>Лобі закрито:</b> усі розійшлися.
end-nobody-came-back = 🏁 <b>Гру закінчено:</b> ніхто не повернувся, і гравців замало.
end-left-waiting = 🛑 <b>Гру зупинено:</b> вона чекала на тебе цілу добу.
end-after-removal = 🛑 <b>Гру зупинено:</b> після вилучення лишилося замало гравців.
end-bot-removed = 🏁 <b>Гру закінчено:</b> мене вилучили з чату.
end-could-not-post = 🏁 <b>Гру закінчено:</b> мені не вдалося написати в групу. Можливо, гілку закрито або мені заборонили писати.
you-won =
    🏆 <b>Ти перемагаєш: { $score } { $score ->
        [one] бал
        [few] бали
       *[many] балів
    }!</b>
you-were-removed = 🚪 Тебе вилучили з цієї гри.
not-counted-for-you = Тобі її не зараховано.
unrated =
    { $reason ->
        [computer] Без рейтингу: грав комп’ютер.
        [family] Сімейна гра йде без рейтингу.
        [late] Без рейтингу: ти в грі не з початку.
        [words] Без рейтингу: у тебе було поле словами.
        [alone] Без рейтингу: усі суперники грали без нього.
       *[same-line-up] Без рейтингу: ті самі гравці сьогодні вже зіграли три рейтингові гри.
    }
achievements-many = 🏅 Стільки нових досягнень! Твої покаже /me.

## Toasts

toast-joined-late = Ти в грі! Починаєш із наступного раунду, з 2 балами.
toast-more-seats = Тепер місць вісім. Натисни «Приєднатися», щоб зайняти своє.
toast-too-many-alerts = Тут уже забагато охочих, яких треба покликати.
alert-set = 🔔 Напишу тобі особисто один раз, коли в групі відкриється наступне лобі.
toast-youngest = У першому раунді перевертаєш ти.
toast-planned = У наступному раунді ти перевернеш { $tile }.
toast-visit = Ось поле до перевертання.
refusal-already-seated = У тебе вже є місце.
refusal-table-full = Усі місця зайнято. Наступного разу спробуй /party: там місця вистачить всім.
refusal-lobby-full = Усі місця зайнято. Натисни «Більше місць», щоб додати ще.
refusal-join-first = Ти ще не в цій грі. Натисни «Приєднатися» між раундами!
refusal-from-next-round = Ти граєш із наступного раунду.
refusal-not-seated = Спершу натисни «Приєднатися».
refusal-needs-players = Потрібно хоча б двоє. Зачекай на друзів або додай комп’ютер.
refusal-not-the-flipper = Зараз перевертаєш не ти.
refusal-flipper-sits-out = Ти перевертаєш, тож у цьому раунді відпочиваєш.
refusal-already-flipped = Плитку вже обрано.
refusal-flipped-for-you = Час сплив, тож плитку перевернуто за тебе.
refusal-no-second-look = Змінене поле тобі вже показано.
refusal-no-pausing = Цій грі пауза не потрібна: вона й так на тебе чекає.
refusal-no-pauses-left = Обидві паузи в цій грі вже використано.
refusal-about-to-pause = Пауза й так буде після цього раунду.

## Pictures

picture-flip = Яку плитку перевернеш?
picture-plan = Обери наступну плитку
picture-watch = Хід комп’ютера
picture-rounds =
    за { $rounds } { $rounds ->
        [one] раунд
        [few] раунди
       *[many] раундів
    }

## The command menus

command-play = Почати гру наживо, хвилин на п’ять
command-longgame = Почати довгу гру на кілька днів

## Guides

button-practise = Потренуватися

## Games

already-on-join = Тут уже триває гра. Є вільне місце: натисни «Приєднатися» між раундами.

## /play in private

practice-choose =
    🍪 <b>Потренуйся проти комп’ютера.</b> Який рівень обереш?

    Щоб грати з друзями, додай мене в групу й надішли там /play.
practice-is-on = У тебе вже триває тренування. Щоб обрати інший рівень, спершу зупини його: /stop.
button-level =
    { $level ->
        [easy] Легко
        [normal] Середньо
       *[hard] Складно
    }

## Commands

party-after-the-lobby = Тут відкрито лобі. Вечірку можна почати, коли ця гра закінчиться або її зупинять.
party-instead-of-a-full-table = Тут уже триває гра, і всі місця зайнято. Після неї спробуй /party: там місця вистачить всім.
party-instead = 🎉 Вас більше? Спробуйте /party.

## /top

button-mode =
    { $mode ->
        [live] Наживо
       *[long] Довгі
    }
provisional-rating = <i>? — попередній рейтинг: рейтингових ігор менше п’яти.</i>
top-order = <i>Спершу йдуть ті, хто має п’ять рейтингових ігор.</i>
top-unrated = <i>– означає, що рейтингових ігор ще немає. Ігри з комп’ютером — без рейтингу.</i>

## The month's points, and its champion

points-rules =
    <i>Дістаєш бал за кожну людину, яку обіграєш, і ще { $first } за перше місце. Перемога лише над комп’ютерами дає { $alone }.
    У залік місяця йдуть твої найкращі ігри, не більше { $games }.
    Корона — тому, у кого більше балів; за рівності — більше перших місць, потім менше ігор.</i>

## /me

figure-rating = Рейтинг
figure-streak = Серія перемог
figure-pointing = Влучні плитки
figure-voting = Влучні голоси
figure-fastest = Найкращий час
streak = { $now } (макс. { $best })
mode-rating =
    { $mode ->
        [live] Рейтинг ігор наживо: { $rating }
       *[long] Рейтинг довгих ігор: { $rating }
    }
picture-plot = Графік рейтингу
picture-no-plot = Рейтингових ігор ще немає
rivalries = <b>Віч-на-віч</b> (вище–нарівні–нижче)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
me-no-figure = <i>– означає, що даних ще немає.</i>
button-record = Ігри та рейтинги

rules-first-only = Плитку бере той, хто встигне раніше.
rules-table =
    Хто перевертає, балів не дістає, а далі черга переходить. Щойно хтось набере { $target } { $target ->
        [one] бал
        [few] бали
       *[many] балів
    }, перемагає той, у кого їх найбільше. Рахунок не падає нижче нуля.
crowning =
    👑 <b>{ $names }</b> { $count ->
        [1] здобуває
       *[other] ділять
    } корону { $mode ->
        [live] ігор наживо
       *[long] довгих ігор
    }!
rules-long = Кожен шукає окремо в особистому чаті зі мною, а першість визначає найкращий час.
button-family = 🧸 Сімейна
button-lobby-equal-turns = ⚖️ Порівну
button-how = Як грати
button-details = Деталі
button-my-result = 🏅 Мій підсумок
lobby-family =
    { $mode ->
        [long] 🧸 <b>Довга сімейна гра!</b> Наймолодшим — фора.
       *[live] 🧸 <b>Сімейна гра!</b> Наймолодшим — фора.
    }
lobby-how = Хтось потай перевертає печиво. Решта шукає його наввипередки, а тоді голосує: що там було раніше?
target-family = Перемагає найкращий рахунок після раунду { $rounds }.
lobby-house-rules = 🏠 Правила: { $rules }
house-rule =
    { $rule ->
        [small] мале поле
        [large] велике поле
        [relaxed] спокійний темп
        [equal_turns] ходів порівну
       *[every_finder] бали за знахідку
    }
lobby-two = 💡 Вас двоє? Додайте комп’ютер або оберіть «Порівну».
toast-family = Мале поле, без поспіху, а тим, хто відстає, — подвійні бали.
cover-wait = { $name } перевертає плитку.
doubled = ✨ Подвійні бали: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>Оце ривок!</b> { $name } відіграє { $points } { $points ->
            [one] бал
            [few] бали
           *[many] балів
        }.
        [photo_finish] 📸 <b>Фотофініш!</b> { $name } на { $time } швидше, ніж { $rival }.
        [new_leader] 👑 <b>{ $name } виходить уперед!</b>
        [fooled_all] 🎭 <b>{ $name } заплутує всіх!</b>
        [all_found] 👏 <b>Знайшли всі!</b>
        [perfect] ✨ <b>{ $name } вгадує плитку, форму й колір!</b>
        [found] ⚡ <b>{ $name } знаходить плитку!</b>
       *[not_found] 🙈 <b>Ніхто не знайшов.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] Раунд { $round } · Оце ривок!
        [photo_finish] Раунд { $round } · Фотофініш!
        [new_leader] Раунд { $round } · Новий лідер!
        [fooled_all] Раунд { $round } · Усі попалися!
        [all_found] Раунд { $round } · Знайшли всі!
        [perfect] Раунд { $round } · Ідеально!
        [found] Раунд { $round } · Знайдено!
       *[not_found] Раунд { $round }
    }
details-under = Під { $tile }: { cookie }
own-found-family = ✅ Плитку { $tile } знайдено за { $time }!
award =
    { $award ->
        [quickest] Найкращий час
        [trickiest] Хитрий хід
        [memory] Найкраща пам’ять
        [perfect] Ідеальний раунд
        [finder] Пильне око
        [so_close] Ще б трішки
        [colours] Чуття кольору
        [shapes] Чуття форми
        [bold] Сміливий здогад
       *[company] Душа компанії
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ Твоя знахідка — найшвидша.
        [trickiest] ⭐ Твої плитки найчастіше плутали інших.
        [memory] ⭐ Ти пам’ятаєш найбільше форм і кольорів.
        [perfect] ⭐ Тобі вдалося вгадати плитку, форму й колір.
        [finder] ⭐ Тобі вдалося знайти плитку.
        [so_close] ⭐ Плитка правильна, але тебе випередили.
        [colours] ⭐ Тобі вдалося вгадати колір.
        [shapes] ⭐ Тобі вдалося вгадати форму.
        [bold] ⭐ Тобі вистачило сміливості вказати.
       *[company] ⭐ Дякую за гру.
    }
end-achievements = 🏅 Нові досягнення покаже <b>Мій підсумок</b>.
own-rating = Твій рейтинг: { $rating } ({ $change }).
own-rating-is-new = Він усталиться після п’яти ігор.
own-points = 👑 Бали в залік місяця: { $points }.
own-achievements = 🏅 Нове: { $titles }
rules-family = Це сімейна гра. Кому найменше років, починає з 4 балами, решта — з 2. Бали дістають усі, хто знайде плитку. Хто на початку раунду відстає від лідера на 5 і більше, дістає в ньому вдвічі. Після восьми раундів, коли всі перевернуть порівну, перемагає найкращий рахунок.
practice-rival = 🤖 Твій суперник: { $name }.
vote-at-a-table = 🗳 <b>Що було на { $tile } раніше?</b> Оберіть форму й колір. Кінець { $when }.
button-vote-in-private = Голосувати особисто
flip-then-go-back = Потім повертайся до групи <b>{ $group }</b>. У цьому раунді ти відпочиваєш.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
