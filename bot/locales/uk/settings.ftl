### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Мова та інші налаштування

## Settings

toast-saved = Збережено.
admins-only = Налаштування групи змінюють лише її адміни.
group-settings =
    ⚙️ <b>Налаштування групи</b>
    Поле буває <b>Мале</b> (3×3), <b>Звичайне</b> (4×4) або <b>Велике</b> (5×5).
    <b>Спокійний темп</b> дає втричі більше часу, добре для дітей.
    <b>Великий стіл</b> вміщує до восьми гравців.
    <b>Ходів порівну</b>: коли мети досягнуто, граємо далі, доки всі не перевернуть порівну.
    <b>Бали за знахідку</b>: +2 всім, хто знайшов, і ще +1 за найкращий час.

    Мова і те, хто відкриває ігри, змінюються одразу. Решта діє з наступної /play, /party чи /longgame.
button-pace-normal = Звичайний темп
button-pace-relaxed = Спокійний темп
button-target =
    { $target } { $target ->
        [one] бал
        [few] бали
       *[many] балів
    }
button-seats =
    { $seats } { $seats ->
        [one] місце
        [few] місця
       *[many] місць
    }
button-big-table = Великий стіл ({ $seats })
button-first-to-target = Лише до мети
button-equal-turns = Ходів порівну
button-first-finder = Бали за першість
button-every-finder = Бали за знахідку
button-anyone-opens = Відкривають усі
button-admins-open = Лише адміни
own-settings =
    ⚙️ <b>Твої налаштування</b>
    Часовий пояс: <b>{ $zone }</b>
    Тихі години: <b>{ $quiet }</b>

    У тихі години мої повідомлення надходять без звуку, а нагадування я надсилаю до їх початку.
quiet-none = немає
button-zone = Часовий пояс
button-quiet = Тихі години
button-no-quiet = Не треба
button-language-auto = Як у Telegram
ask-region = 🌍 Де ти?
region =
    { $region ->
        [europe] Європа
        [americas] Америка
        [asia] Азія
        [africa] Африка
       *[oceania] Австралія й Океанія
    }
ask-city = 🕰 У якому з цих міст такий самий час, як у тебе? Якщо в жодному, надішли найближче велике місто: <code>/settings Львів</code>
unknown-zone = Я не знаю часового поясу для «{ $zone }». Спробуй велике місто, країну або кнопки в /settings.
ask-quiet-from = 🌙 Коли починаються твої тихі години?
ask-quiet-until = ☀️ А коли закінчуються?

## Choosing a language

ask-language =
    🌐 <b>Якою мовою мені говорити?</b>
    Усі, крім англійської, перекладено машиною.

## A group's settings

button-plans = 🗓 Вечори ігор
plans =
    🗓 <b>Вечори ігор</b>
    Часовий пояс: <b>{ $zone }</b>
