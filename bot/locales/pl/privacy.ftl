### Machine-made translation from English, which no native speaker has checked yet.
### /privacy and /forgetme.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-privacy = Co o tobie zapisuję
command-forgetme = Usuń swoje dane

## Privacy

privacy =
    🔒 <b>Co zapisuję</b>
    • Jeśli grasz albo do mnie piszesz: twój identyfikator, imię i język z Telegrama oraz twoje ustawienia, na przykład prośbę o powiadomienie o następnej grze w grupie.
    • Twoje gry: każde odwrócenie, czas wskazania i głos, a także punkty, rankingi i odznaki, które z nich wynikają.
    • Grupy, w których ze mnie korzystasz, i to, czy nadal w nich jesteś. Twoje zagadki dnia i rekord na drabinie trafiają do tabel każdej z nich.
    • Twoje pojedynki i bilans z każdą osobą. Kto ma link do pojedynku, widzi twoje imię i wynik.
    • O grupie: jej identyfikator, nazwę i ustawienia.
    • Każde polecenie i naciśnięcie przycisku, dopóki ich nie obsłużę. Te, których nie uda mi się obsłużyć, trzymam dwa dni.

    Nie zapisuję rozmów w grupie. Osoba, która prowadzi tego bota, może czytać jego bazę danych.

    /forgetme usuwa twoje dane.
forget-ask =
    ⚠️ <b>Usunąć twoje dane z Cookieflip?</b>
    Wyjdziesz ze swoich gier i stracisz rankingi, odznaki i ustawienia we wszystkich grupach. W grach innych osób zostanie po tobie miejsce bez imienia. Wiadomości, które już są w czatach, nie znikną. Tego nie da się cofnąć.
button-erase = Tak, usuń
not-your-menu = To pytanie jest do kogoś innego.
forget-done = 🧹 Gotowe. Już nie wiem, kim jesteś.
forget-cancelled = Nic nie zostało usunięte.

## Limits and trouble

forget-under-way = 🧹 Usuwam twoje dane. Gier jest dużo, a ta wiadomość powie, kiedy skończę.
forget-too-late = Usuwanie twoich danych zostało już potwierdzone i trwa. Nie da się go anulować.
forget-nothing-stored = Nie mam żadnych twoich danych: albo zostały już usunięte, albo nigdy ich tu nie było.
