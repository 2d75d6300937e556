### Machine-made translation from English, which no native speaker has checked yet.

command-duel = Вызвать друзей по ссылке
duel-title = Дуэли
duel-label = дуэль { $tag }
button-duel = ⚔️ Начать дуэль
button-accept = Принять
button-rematch = 🔁 Реванш
button-duel-table = Все результаты
button-no-rematches = Хватит реваншей
rules-duel = Ты играешь пять раундов в одиночку, а сопернику достаются те же перевороты. Побеждает больший счёт, а при равенстве — меньшее время.
duel-choose =
    ⚔️ <b>Вызови друга на дуэль!</b>
    Сыграй пять раундов и отправь ссылку на те же перевороты. Какое поле?
duel-offer =
    ⚔️ <b>{ $name } бросает тебе вызов!</b>
    Наберёшь больше, чем { $score } из { $best }?
duel-about = Я пять раз тайком переверну печенье. Найди его и назови то, что было там раньше. Попытка одна, а твоё имя и счёт увидят другие, у кого есть эта ссылка.
duel-rematch-offer =
    🔁 <b>{ $name } хочет реванша!</b>
    Наберёшь больше, чем { $score } из { $best }?
duel-no-more = 🔕 Готово. Этот человек больше не пришлёт тебе реванш.
duel-is-on = У тебя уже идёт дуэль. Сначала закончи её.
duel-why-not =
    { $why ->
       *[mistyped] В ссылке на дуэль опечатка, или она обрезана. Попроси прислать её ещё раз.
        [expired] Срок этой дуэли истёк. Ссылка действует 7 дней.
        [erased] Этой дуэли больше нет: данные её автора стёрты.
        [own] Это твоя собственная дуэль. Принять её должны друзья!
        [played] Эта дуэль у тебя уже сыграна, а попытка всего одна.
        [full] В этой дуэли нет мест. Ссылка рассчитана на { $people } человек.
        [private] Этот реванш для другого человека.
        [stranger] У меня нет записи о вашей дуэли, поэтому реванш отправить не могу.
        [refused] Соперник не принимает реванши. Но ссылкой поделиться можно.
        [asked] У этого человека уже есть твой реванш. Ждём ответа.
        [links] У тебя { $most } открытых ссылок на дуэли, это предел. Попробуй, когда срок одной из них истечёт.
        [rematches] У тебя { $most } реваншей без ответа, это предел. Попробуй, когда один из них сыграют или его срок истечёт.
    }
duel-study =
    👀 <b>Запомни, где какое печенье.</b> Я тайком переверну одно из них.
    Жми <b>{ button-ready }</b>, иначе начнём { $when }.
duel-rival-round = ⚔️ { $name }: { $gain }, всего <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Дуэль ждёт тебя.</b>
    Дальше раунд { $round } из { $rounds }, твой счёт: <b>{ $score }</b>.
duel-unfinished = 🛑 Дуэль закончилась до последнего раунда, так что вызова не будет.
duel-not-used = 🛑 Дуэль закончилась до первого переворота, так что попытка не потрачена.
duel-ready =
    ⚔️ <b>У тебя { $score } из { $best }.</b> Кто наберёт больше?
    Жми <b>{ button-share }</b> и вызови до { $people } человек.
duel-open-until = Ссылка закроется: { $when }
duel-share = ⚔️ У меня { $score } из { $best } в Cookieflip. Обыграешь меня?
duel-sent =
    🔁 <b>У тебя { $score } из { $best }.</b>
    Теперь играет { $name }. Я сообщу результат.
duel-result =
    { $result ->
        [won] 🏆 <b>Победа!</b> У тебя { $own }, а { $name } набирает { $theirs }.
        [lost] ⚔️ <b>Побеждает { $name }</b> со счётом { $theirs }:{ $own }.
       *[drawn] 🤝 <b>Ничья!</b> У тебя { $own }, а { $name } набирает { $theirs }.
    }
duel-by-time = Решает меньшее время.
duel-untimed = Когда поле описано словами, время не считается.
duel-cut-short = Дуэль не доиграна, поэтому засчитан счёт на тот момент.
duel-tally = Победы: ты — <b>{ $wins }</b>, { $name } — <b>{ $losses }</b>.
duel-place = Твоё место в этой дуэли: <b>{ $place }</b> из { $count }.
duel-gathered =
    ⚔️ <b>Твоё место в этой дуэли: { $place } из { $count }.</b>
    Новые результаты появятся здесь. Нажми на имя, чтобы сыграть реванш.
duel-table = ⚔️ <b>Дуэль</b> · вызывает { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = словами
duel-players = Игроков: { $count }
duel-record = ⚔️ <b>Твои дуэли</b> · побед: { $wins }, поражений: { $losses }, ничьих: { $draws }
picture-duel = Дуэль
picture-duel-anybody = Кто рискнёт?
picture-duel-points = Очки
picture-duel-time = Время
picture-duel-won = Победы
picture-duel-lost = Поражения
picture-duel-drawn = Ничьи
duel-card =
    ⚔️ <b>{ $name } вызывает всех!</b>
    Пять раундов в личном чате со мной. Кто наберёт больше, чем { $score } из { $best }?
duel-card-waiting =
    ⚔️ <b>{ $name } зовёт на дуэль!</b>
    { $name }, нажми кнопку и сыграй пять раундов. Потом вызов откроется здесь для всех.
duel-card-gone = ⚔️ Этот вызов снят.
achievement-duellist = К барьеру
achievement-duellist-how = доиграй с кем-нибудь дуэль до конца.
achievement-duel-win = Туше
achievement-duel-win-how = выиграй дуэль.
achievement-duel-crowd = Кто следующий
achievement-duel-crowd-how = собери пять человек по ссылке на свою дуэль.
