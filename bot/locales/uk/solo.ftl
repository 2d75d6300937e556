### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = Наодинці
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } с
solo-cover =
    🙈 <b>Раунд { $round } з { $rounds }: заплющ очі!</b>
    Секундомір запуститься, щойно з’явиться змінене поле.
solo-race =
    ⚡ <b>Раунд { $round }: що змінилося?</b>
    Влучно +2, повз −1. У тебе { $seconds } с.
solo-found = ✅ Плитку { $tile } знайдено за { $time }.
solo-wrong = ❌ Це { $tile }, а не { $own }.
solo-vote-ends = Кінець { $when }.
solo-round =
    Твої відповіді: { $moves }
    За раунд: { $gain }. Твій рахунок: <b>{ $score }</b>.
solo-next-round = 👀 Вивчи поле, яким воно стало. Тисни <b>Готово</b>, інакше знову переверну { $when }.
solo-last-round = 🏁 Це був останній раунд! Тисни <b>Готово</b> і дивись результат.
button-share = Поділитися
refusal-round-goes-on = Посеред раунду пауз немає. Гра може зачекати між раундами.
picture-tile = Плитка
picture-shape = Форма
picture-colour = Колір
