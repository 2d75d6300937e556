### Machine-made translation from English, which no native speaker has checked yet.

command-duel = Викликати друзів за посиланням
duel-title = Дуелі
duel-label = дуель { $tag }
button-duel = ⚔️ Почати дуель
button-accept = Прийняти
button-rematch = 🔁 Реванш
button-duel-table = Усі результати
button-no-rematches = Досить реваншів
rules-duel = Ти граєш п’ять раундів наодинці, а суперникові дістаються ті самі перевертання. Перемагає більший рахунок, а за рівності — менший час.
duel-choose =
    ⚔️ <b>Виклич друга на дуель!</b>
    Зіграй п’ять раундів і надішли посилання на ті самі перевертання. Яке поле?
duel-offer =
    ⚔️ <b>{ $name } кидає тобі виклик!</b>
    Набереш більше, ніж { $score } з { $best }?
duel-about = Я п’ять разів потай переверну печиво. Знайди його й назви те, що було там раніше. Спроба одна, а твоє ім’я й рахунок побачать інші, хто має це посилання.
duel-rematch-offer =
    🔁 <b>{ $name } хоче реваншу!</b>
    Набереш більше, ніж { $score } з { $best }?
duel-no-more = 🔕 Готово. Ця людина більше не надішле тобі реванш.
duel-is-on = У тебе вже триває дуель. Спершу закінчи її.
duel-why-not =
    { $why ->
       *[mistyped] У посиланні на дуель помилка, або його обрізано. Попроси надіслати ще раз.
        [expired] Термін цієї дуелі минув. Посилання діє 7 днів.
        [erased] Цієї дуелі більше немає: дані її автора стерто.
        [own] Це твоя власна дуель. Прийняти її мають друзі!
        [played] Цю дуель уже зіграно, а спроба лише одна.
        [full] У цій дуелі немає місць. Посилання розраховане на { $people } людей.
        [private] Цей реванш для іншої людини.
        [stranger] У мене немає запису про вашу дуель, тож реванш надіслати не можу.
        [refused] Суперник не приймає реваншів. Але посиланням поділитися можна.
        [asked] Ця людина вже має твій реванш. Чекаємо на відповідь.
        [links] У тебе { $most } відкритих посилань на дуелі, це межа. Спробуй, коли термін одного з них мине.
        [rematches] У тебе { $most } реваншів без відповіді, це межа. Спробуй, коли один із них зіграють або його термін мине.
    }
duel-study =
    👀 <b>Запам’ятай, де яке печиво.</b> Я потай переверну одне з них.
    Тисни <b>{ button-ready }</b>, інакше почнемо { $when }.
duel-rival-round = ⚔️ { $name }: { $gain }, разом <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Дуель чекає на тебе.</b>
    Далі раунд { $round } з { $rounds }, твій рахунок: <b>{ $score }</b>.
duel-unfinished = 🛑 Дуель закінчилася до останнього раунду, тож виклику не буде.
duel-not-used = 🛑 Дуель закінчилася до першого перевертання, тож спробу не витрачено.
duel-ready =
    ⚔️ <b>У тебе { $score } з { $best }.</b> Хто набере більше?
    Тисни <b>{ button-share }</b> і виклич до { $people } людей.
duel-open-until = Посилання закриється: { $when }
duel-share = ⚔️ У мене { $score } з { $best } у Cookieflip. Переможеш мене?
duel-sent =
    🔁 <b>У тебе { $score } з { $best }.</b>
    Тепер грає { $name }. Я повідомлю результат.
duel-result =
    { $result ->
        [won] 🏆 <b>Перемога!</b> У тебе { $own }, а { $name } має { $theirs }.
        [lost] ⚔️ <b>Перемагає { $name }</b> з рахунком { $theirs }:{ $own }.
       *[drawn] 🤝 <b>Нічия!</b> У тебе { $own }, а { $name } має { $theirs }.
    }
duel-by-time = Вирішує менший час.
duel-untimed = Коли поле описано словами, час не враховується.
duel-cut-short = Дуель не дограно, тож зараховано рахунок на той момент.
duel-tally = Перемоги: ти — <b>{ $wins }</b>, { $name } — <b>{ $losses }</b>.
duel-place = Твоє місце в цій дуелі: <b>{ $place }</b> з { $count }.
duel-gathered =
    ⚔️ <b>Твоє місце в цій дуелі: { $place } з { $count }.</b>
    Нові результати з’являться тут. Натисни на ім’я, щоб зіграти реванш.
duel-table = ⚔️ <b>Дуель</b> · викликає { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = словами
duel-players = Гравців: { $count }
duel-record = ⚔️ <b>Твої дуелі</b> · перемог: { $wins }, поразок: { $losses }, нічиїх: { $draws }
picture-duel = Дуель
picture-duel-anybody = Хто наважиться?
picture-duel-points = Бали
picture-duel-time = Час
picture-duel-won = Перемоги
picture-duel-lost = Поразки
picture-duel-drawn = Нічиї
duel-card =
    ⚔️ <b>{ $name } викликає всіх!</b>
    П’ять раундів в особистому чаті зі мною. Хто набере більше, ніж { $score } з { $best }?
duel-card-waiting =
    ⚔️ <b>{ $name } кличе на дуель!</b>
    { $name }, натисни кнопку й зіграй п’ять раундів. Потім виклик відкриється тут для всіх.
duel-card-gone = ⚔️ Цей виклик знято.
achievement-duellist = До бар’єра
achievement-duellist-how = дограй із кимось дуель до кінця.
achievement-duel-win = Туше
achievement-duel-win-how = виграй дуель.
achievement-duel-crowd = Хто наступний
achievement-duel-crowd-how = збери п’ятьох людей за посиланням на свою дуель.
