### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = В одиночку
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } с
solo-cover =
    🙈 <b>Раунд { $round } из { $rounds }: закрой глаза!</b>
    Секундомер запустится, как только появится изменённое поле.
solo-race =
    ⚡ <b>Раунд { $round }: что изменилось?</b>
    Верно +2, мимо −1. У тебя { $seconds } с.
solo-found = ✅ Плитка { $tile } найдена за { $time }.
solo-wrong = ❌ Это { $tile }, а не { $own }.
solo-vote-ends = Конец { $when }.
solo-round =
    Твои ответы: { $moves }
    За раунд: { $gain }. Твой счёт: <b>{ $score }</b>.
solo-next-round = 👀 Изучи поле, каким оно стало. Жми <b>Готово</b>, иначе снова переверну { $when }.
solo-last-round = 🏁 Это был последний раунд! Жми <b>Готово</b> и смотри результат.
button-share = Поделиться
refusal-round-goes-on = Посреди раунда пауз нет. Игра может подождать между раундами.
picture-tile = Плитка
picture-shape = Форма
picture-colour = Цвет
