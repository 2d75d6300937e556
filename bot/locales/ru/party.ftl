### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = Начать вечеринку: играет сразу вся группа
button-my-score = Мои очки
button-ranking = Вся таблица
button-find-me = Где я?

## Rounds

party-placeholder = 🎉 Вечеринка! Играют все, начинаем.
party-study =
    🎉 <b>Вечеринка! Изучите поле:</b> переверну одно печенье { $when }.
    Потом нажмите на эту плитку. Записываться не нужно!
party-cover =
    🙈 <b>Раунд { $round } из { $rounds }: глаза закрыты!</b>
    Переворачиваю одно печенье.
party-race =
    ⚡ <b>Раунд { $round }: что изменилось?</b>
    Верно +2, первым +3, мимо −1. Конец { $when }.
party-finders =
    { $count ->
        [0] Никто не нашёл.
        [one] { $count } верный ответ.
        [few] { $count } верных ответа.
       *[many] { $count } верных ответов.
    }
party-first = ⚡ Быстрее всех: { $name }, за { $time }
party-tallies = Нашли плитку: { $found } из { $count }. Назвали печенье: { $named }.
party-nobody-yet = Пока никто не играет. Кто начнёт?
party-climber = 📈 { $name } уже № { $place }
party-next = 👀 Изучите поле: переверну { $when }.
party-has-room = Присоединиться могут все.

## My score

party-own-round = Раунд { $round }: { $moves }. Итого { $gain }.
party-own-place = Твои очки: { $score }. Твоё место: { $place } из { $count }.
party-own-none = У тебя пока нет очков. Выбери плитку или проголосуй, и ты в игре!
party-own-new =
    Ты в игре, у тебя { $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }. Место узнаешь в конце раунда.
party-own-gone = Ты уже не на этой вечеринке. Твои очки: { $score }.
party-own-removed = Тебя исключили с этой вечеринки. Твои очки: { $score }.
party-not-played = Эта вечеринка прошла без тебя.

## The end

party-many-win =
    🏆 <b>{ $count } { $count ->
        [one] игрок делит
        [few] игрока делят
       *[many] игроков делят
    } победу: у каждого { $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }!</b>
party-nobody-came = 🏁 <b>Вечеринка окончена:</b> два раунда никто ничего не нажимал.
party-everyone-left = 🏁 <b>Вечеринка окончена:</b> все разошлись.
party-no-winner = 🏁 <b>Вечеринка окончена,</b> победителя нет.
party-ended-early = Закончили раньше: два раунда никто ничего не нажимал.
party-for-fun = <i>Засчитанное место покажет кнопка «{ button-my-score }».</i>
party-tie = <i>При равных очках выше тот, у кого больше находок, а затем — кто быстрее.</i>
party-too-small = <i>Чтобы победа попала в /top, игроков должно быть хотя бы { $fewest }.</i>
party-ranking = 🎉 <b>Вся таблица</b> ({ $page } из { $pages })

## Commands

party-is-on = Здесь идёт вечеринка, и присоединиться могут все: просто выбери плитку, когда появятся кнопки.
refusal-party-full = На этой вечеринке уже 500 игроков, мест больше нет. До встречи на следующей!
refusal-party-goes-on = На вечеринке пауз нет. Пропустишь раунд — ничего не потеряешь.
refusal-not-the-opener = Остановить вечеринку может только админ или тот, кто её начал.

## Pictures

picture-party-round = Раунд { $round } из { $rounds }
picture-party-first = Быстрее всех: { $time }
picture-party-nobody = Никто не нашёл
picture-party-found = Нашли плитку
picture-party-named = Назвали печенье
picture-for-fun = Вне зачёта
picture-party-of =
    вечеринка на { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }

## Parties, in /top and /me

button-parties = Вечеринки
top-parties = { $span } · вечеринки
top-parties-empty = В этой таблице пока никого. В /party играет сразу вся группа!
parties-rules = <i>Получаешь очко за каждого человека, которого обыграешь, и ещё { $first } за победу. Для победы игроков должно быть хотя бы { $fewest }.</i>
parties-best = <i>В зачёт месяца идут твои лучшие вечеринки, не больше { $games }.</i>
parties-latest = Последние вечеринки
parties-finish = { $day }: место <b>{ $place }</b> из { $count } · счёт { $score }
figure-parties = Вечеринки
figure-month-points = Очки за месяц
figure-score = Счёт
figure-players = Игроки
crowning-party = 👑 Корона вечеринок: <b>{ $names }</b>!
rules-party = Все играют одновременно: чтобы присоединиться, укажи плитку или проголосуй. Найти плитку может каждый, а первый получает ещё +1. После семи раундов побеждает лучший счёт.
help-party =
    🎉 <b>Идёт вечеринка.</b> Чтобы играть, укажите плитку или проголосуйте под полем. Пауз в ней нет.
    /board — показать её снова
    /rules — правила
    /leave — выйти из неё
    /stop — закончить (может админ или тот, кто её начал)

## News, hints, awards and look-ups

button-party-details = Подробнее
party-new-leader = 👑 { $name } выходит в лидеры!
party-photo-finish = 📸 Фотофиниш! { $name } чуть быстрее всех.
party-fooled = 🙈 Эта плитка запутала всех!
party-hint-vote = 💡 Дальше выбери печенье, которое было там раньше.
party-hint-study = 💡 Дальше снова изучи поле: перевёрнутая плитка так и останется.
party-award =
    { $award ->
        [quickest] ⚡ Твоя находка — самая быстрая на вечеринке: { $time }!
        [every-tile] 🎯 Плитка найдена в каждом раунде!
        [cookies] 🍪 Вот это память! Точных ответов о печенье: { $count }.
        [tiles] 🎯 Зоркий глаз! Найдено плиток: { $count }.
       *[every-round] 👏 Ни одного пропущенного раунда!
    }
party-own-month = Твои очки за вечеринки в этом месяце: { $points }.
party-not-your-link = Эта ссылка не для тебя, или вечеринки больше нет. Нажми «{ button-ranking }» под вечеринкой в её группе.
party-line = { $place }. { $name }: { $score }
