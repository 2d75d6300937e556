### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = Почати вечірку: грає вся група разом
button-my-score = Мої бали
button-ranking = Уся таблиця
button-find-me = Де я?

## Rounds

party-placeholder = 🎉 Вечірка! Грають усі, починаємо.
party-study =
    🎉 <b>Вечірка! Вивчіть поле:</b> переверну одне печиво { $when }.
    Тоді натисніть на цю плитку. Записуватися не треба!
party-cover =
    🙈 <b>Раунд { $round } з { $rounds }: очі заплющені!</b>
    Перевертаю одне печиво.
party-race =
    ⚡ <b>Раунд { $round }: що змінилося?</b>
    Влучно +2, першість +3, повз −1. Кінець { $when }.
party-finders =
    { $count ->
        [0] Ніхто не знайшов.
        [one] { $count } влучна відповідь.
        [few] { $count } влучні відповіді.
       *[many] { $count } влучних відповідей.
    }
party-first = ⚡ Найшвидше: { $name }, за { $time }
party-tallies = Знайшли плитку: { $found } з { $count }. Назвали печиво: { $named }.
party-nobody-yet = Ще ніхто не грає. Хто почне?
party-climber = 📈 { $name } вже № { $place }
party-next = 👀 Вивчіть поле: переверну { $when }.
party-has-room = Приєднатися можуть усі.

## My score

party-own-round = Раунд { $round }: { $moves }. Разом { $gain }.
party-own-place = Твої бали: { $score }. Твоє місце: { $place } з { $count }.
party-own-none = У тебе ще немає балів. Обери плитку або проголосуй, і ти у грі!
party-own-new =
    Ти в грі, у тебе { $score } { $score ->
        [one] бал
        [few] бали
       *[many] балів
    }. Місце дізнаєшся наприкінці раунду.
party-own-gone = Ти вже не на цій вечірці. Твої бали: { $score }.
party-own-removed = Тебе вилучили з цієї вечірки. Твої бали: { $score }.
party-not-played = Ця вечірка минула без тебе.

## The end

party-many-win =
    🏆 <b>{ $count } { $count ->
        [one] гравець ділить
        [few] гравці ділять
       *[many] гравців ділять
    } перемогу: у кожного { $score } { $score ->
        [one] бал
        [few] бали
       *[many] балів
    }!</b>
party-nobody-came = 🏁 <b>Вечірку закінчено:</b> два раунди ніхто нічого не натискав.
party-everyone-left = 🏁 <b>Вечірку закінчено:</b> усі розійшлися.
party-no-winner = 🏁 <b>Вечірку закінчено,</b> переможця немає.
party-ended-early = Закінчили раніше, бо два раунди ніхто нічого не натискав.
party-for-fun = <i>Зараховане місце покаже кнопка «{ button-my-score }».</i>
party-tie = <i>За рівних балів вище той, у кого більше знахідок, а далі — хто швидший.</i>
party-too-small = <i>Щоб перемога потрапила в /top, гравців має бути хоча б { $fewest }.</i>
party-ranking = 🎉 <b>Уся таблиця</b> ({ $page } з { $pages })

## Commands

party-is-on = Тут триває вечірка, і приєднатися можуть усі: просто обери плитку, коли з’являться кнопки.
refusal-party-full = На цій вечірці вже 500 гравців, місць більше немає. До зустрічі на наступній!
refusal-party-goes-on = На вечірці пауз немає. Пропустиш раунд — нічого не втратиш.
refusal-not-the-opener = Зупинити вечірку може лише адмін або той, хто її почав.

## Pictures

picture-party-round = Раунд { $round } з { $rounds }
picture-party-first = Найшвидше: { $time }
picture-party-nobody = Ніхто не знайшов
picture-party-found = Знайшли плитку
picture-party-named = Назвали печиво
picture-for-fun = Поза заліком
picture-party-of =
    вечірка на { $count } { $count ->
        [one] гравця
        [few] гравців
       *[many] гравців
    }

## Parties, in /top and /me

button-parties = Вечірки
top-parties = { $span } · вечірки
top-parties-empty = У цій таблиці ще нікого немає. У /party грає вся група разом!
parties-rules = <i>Дістаєш бал за кожну людину, яку обіграєш, і ще { $first } за перемогу. Для перемоги гравців має бути хоча б { $fewest }.</i>
parties-best = <i>У залік місяця йдуть твої найкращі вечірки, не більше { $games }.</i>
parties-latest = Останні вечірки
parties-finish = { $day }: місце <b>{ $place }</b> з { $count } · рахунок { $score }
figure-parties = Вечірки
figure-month-points = Бали за місяць
figure-score = Рахунок
figure-players = Гравці
crowning-party = 👑 Корона вечірок: <b>{ $names }</b>!
rules-party = Усі грають одночасно: щоб приєднатися, вкажи плитку або проголосуй. Знайти плитку може кожен, а перший дістає ще +1. Після семи раундів перемагає найкращий рахунок.
help-party =
    🎉 <b>Триває вечірка.</b> Щоб приєднатися, вкажіть плитку або проголосуйте під полем. Пауз у ній немає.
    /board — показати її знову
    /rules — правила
    /leave — вийти з неї
    /stop — завершити (може адмін або той, хто її почав)

## News, hints, awards and look-ups

button-party-details = Деталі
party-new-leader = 👑 { $name } виходить у лідери!
party-photo-finish = 📸 Фотофініш! { $name } випереджає на мить.
party-fooled = 🙈 Ця плитка заплутала всіх!
party-hint-vote = 💡 Далі обери печиво, яке було там раніше.
party-hint-study = 💡 Далі знову вивчи поле: перевернута плитка так і залишиться.
party-award =
    { $award ->
        [quickest] ⚡ Твоя знахідка — найшвидша на вечірці: { $time }!
        [every-tile] 🎯 Плитку знайдено в кожному раунді!
        [cookies] 🍪 Оце пам’ять! Точних відповідей про печиво: { $count }.
        [tiles] 🎯 Пильне око! Знайдено плиток: { $count }.
       *[every-round] 👏 Жодного пропущеного раунду!
    }
party-own-month = Твої бали за вечірки цього місяця: { $points }.
party-not-your-link = Це посилання не для тебе, або вечірки вже немає. Натисни «{ button-ranking }» під вечіркою в її групі.
party-line = { $place }. { $name }: { $score }
