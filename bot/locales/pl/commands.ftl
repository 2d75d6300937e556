### Machine-made translation from English, which no native speaker has checked yet.
###
### Commands, their replies and the settings.

## The command menus

command-start = Potrenuj albo dodaj mnie do grupy
command-play = Zacznij grę na żywo, około pięciu minut
command-longgame = Zacznij grę na kilka dni
command-board = Pokaż grę jeszcze raz
command-pause = Zrób pauzę w grze na żywo
command-leave = Wyjdź z gry
command-kick = Usuń gracza z gry
command-stop = Przerwij grę
command-top = Tabela wyników
command-me = Twoje wyniki i odznaki
command-games = Twoje gry i czekające ruchy
command-settings = Język i inne ustawienia
command-rules = Jak grać
command-help = Co potrafię
command-privacy = Co o tobie zapisuję
command-forgetme = Usuń swoje dane

## Guides

welcome =
    🍪 <b>Witaj w Cookieflip!</b>
    Jedna osoba po kryjomu odwraca ciastko. Reszta ściga się, kto pierwszy je znajdzie, a potem zgaduje, co jest pod spodem.

    Spróbuj tutaj, z komputerem lub w zagadce dnia. Albo dodaj mnie do grupy i wyślij tam /play, /party lub /longgame.
button-practise = Potrenuj teraz
button-add-to-group = Dodaj do grupy
button-private = Otwórz czat prywatny
greeting =
    🍪 <b>Cześć! Jestem Cookieflip,</b> gra pamięciowa, w której szuka się jednego odwróconego ciastka.

    /play@{ $bot } zaczyna pięciominutową grę dla kilku osób, /party@{ $bot } imprezę dla całej grupy, a /longgame@{ $bot } grę na kilka dni. /rules@{ $bot } pokazuje zasady. Nie potrzebuję uprawnień administratora.
help-group =
    🍪 <b>Cookieflip</b>
    /play zaczyna grę na żywo, około pięciu minut
    /party zaczyna imprezę dla całej grupy naraz
    /longgame zaczyna grę na kilka dni
    /daily wysyła zagadkę dnia i wasz ranking
    /board pokazuje grę jeszcze raz
    /pause wstrzymuje grę na żywo między rundami
    /leave to wyjście z gry, a /kick usuwa gracza
    /stop ją przerywa, na prośbę administratora lub większości graczy
    /top pokazuje tabelę wyników, a /me twoje wyniki
    /settings to język, tempo i zasady domowe, dla administratorów
    /rules wyjaśnia, jak grać
    /privacy mówi, co zapisuję

    Jeśli nie odpowiadam, dopisz do polecenia moją nazwę: /play@{ $bot }
help-private =
    🍪 W <b>Cookieflip</b> gra się w grupach: dodaj mnie do którejś i wyślij tam /play, /party lub /longgame. W tym czacie odwracasz kafelki, głosujesz i robisz ruchy w długich grach.

    /daily to zagadka dnia, a /play trening
    /games pokazuje twoje gry i otwiera czekający ruch
    /leave to wyjście z gry
    /me pokazuje twoje wyniki, a /top tabele twoich grup
    /settings to twój język, strefa czasowa i godziny ciszy
    /rules wyjaśnia, jak grać
    /privacy mówi, co zapisuję, a /forgetme to usuwa
rules =
    🍪 <b>Jak grać</b>
    Każdy z 16 kafelków ma ciastko po obu stronach. Wszyscy zaczynają z 2 punktami.

    <b>1. Odwróć.</b> Plansza jest zakryta, a jedna osoba po kryjomu odwraca kafelek.
    <b>2. Wskaż.</b> Reszta ściga się, kto naciśnie zmieniony kafelek. Trafienie <b>+2</b>, pudło <b>−1</b>, pas 0. Kafelek zajmuje tylko najszybsza osoba.
    <b>3. Zagłosuj.</b> Każdy w tajemnicy zgaduje, jakie ciastko było tam wcześniej. Kształt <b>+1</b>, kolor <b>+1</b>.

    Kto odwraca, nie zdobywa punktów. Potem odwraca następna osoba. Gdy ktoś dojdzie do { $target } punktów, wygrywa najwyższy wynik. Nie można spaść poniżej zera.

    <i>Nieoficjalna adaptacja gry planszowej Piotra Siłki, wydanej przez Egmont Polska.</i>
not-understood = Nie rozumiem. W /help zobaczysz, co potrafię.
in-private = To polecenie działa w moim czacie prywatnym.
in-a-group = To polecenie działa w grupie.
not-allowed = Ten bot jest prywatny. Osoba, która go prowadzi, może wpuścić ten czat, podając jego numer: { $chat }.
needs-photo-rights = 🖼 Nie mogę tu wysyłać zdjęć, a plansza jest zdjęciem. Poproście administratora o zgodę, a gra ruszy dalej.

## Games

already-on = Tu już trwa gra.
already-on-join = Tu już trwa gra. Jest w niej wolne miejsce: naciśnij „Dołącz” między rundami.
board-is-in-use = Wyżej trwa runda. Przeniosę planszę na dół razem z rozwiązaniem.
admins-open = W tej grupie gry zaczynają tylko administratorzy. Poproś kogoś z nich!
refusal-no-room = Mam pełne piekarniki! Spróbuj znowu za kilka minut.
no-game = Nie ma tu teraz takiej gry. Zacznij nową: /play.
nothing-to-leave = Nie ma tu gry, z której możesz wyjść.
needs-own-name = Gdy piszesz anonimowo, nie wiem, kim jesteś.
which-game =
    { $command ->
        [board] Którą grę pokazać?
        [leave] Z której gry chcesz wyjść?
       *[stop] Którą grę chcesz przerwać?
    }
button-which-game =
    { $mode ->
        [live] Gra na żywo
        [party] Impreza
        [daily] Zagadka dnia
       *[long] Długa gra
    }
player-left = 👋 { $name } wychodzi z gry.
you-left = 👋 Wychodzisz z gry w grupie <b>{ $group }</b>.
may-not-stop = Grę może przerwać tylko administrator albo większość graczy.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } chce przerwać grę. Musi wysłać /stop jeszcze jedna osoba albo administrator.
        [few] 🛑 { $name } chce przerwać grę. Muszą wysłać /stop jeszcze { $missing } osoby albo administrator.
       *[many] 🛑 { $name } chce przerwać grę. Musi wysłać /stop jeszcze { $missing } osób albo administrator.
    }
will-pause = ⏸ { $name } prosi o pauzę. Zacznie się po tej rundzie.
will-not-pause = ▶️ { $name } odwołuje pauzę.
kick-whom = 🚪 Kogo usunąć z gry? Decyduje administrator albo większość pozostałych graczy.
nobody-to-kick = Nie ma tu nikogo innego do usunięcia.
may-not-kick = Usunąć kogoś może tylko administrator albo gracze z tej gry.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } chce usunąć z gry: { $target }. Musi się zgodzić jeszcze jedna osoba albo administrator.
        [few] 🚪 { $name } chce usunąć z gry: { $target }. Muszą się zgodzić jeszcze { $missing } osoby albo administrator.
       *[many] 🚪 { $name } chce usunąć z gry: { $target }. Musi się zgodzić jeszcze { $missing } osób albo administrator.
    }
button-agree-to-kick = Zgadzam się
kicked =
    { $admin ->
        [1] 🚪 Administrator usuwa z gry: { $name }. Gra nie liczy się do wyników tej osoby.
       *[other] 🚪 Pozostali gracze usuwają z gry: { $name }. Gra nie liczy się do wyników tej osoby.
    }
games-heading = 🍪 <b>Twoje gry</b>
games-none = Teraz w nic nie grasz. Wyślij /play lub /longgame w grupie albo potrenuj tutaj.
games-line = <b>{ $group }</b> · { $game }
games-in-lobby = Czekamy na start.
games-your-turn = ▶️ <b>Twoja kolej!</b> Termin: { $when }
games-away = 💤 Nie ma cię przy stole. Otwórz grę, żeby wrócić.
games-not-your-turn = Runda { $round }.
games-more = …i jeszcze { $count }.
all-set = ✅ Wszystko gotowe: napiszę tutaj, gdy przyjdzie twoja kolej. Teraz wróć do grupy <b>{ $group }</b>.
nothing-to-do = Na razie nie masz tu nic do zrobienia. Gra toczy się w grupie <b>{ $group }</b>.
not-your-game = Ta gra już się skończyła albo w niej nie grasz. Swoje gry znajdziesz w /games.
stopwatch-running = ⏱ Twój stoper już ruszył! Zmieniona plansza jest wyżej.

## Settings

toast-saved = Zapisane.
admins-only = Ustawienia grupy mogą zmieniać tylko jej administratorzy.
rank-unknown = Nie udało mi się sprawdzić, kto jest tu administratorem. Spróbuj jeszcze raz.
group-settings =
    ⚙️ <b>Ustawienia grupy</b>
    <b>Spokojnie</b>: trzy razy więcej czasu, dla dzieci.
    <b>Duży stół</b>: do ośmiu graczy.
    <b>Po równo</b>: po zdobyciu progu punktów gramy, aż każdy odwróci tyle samo razy.
    <b>Punktuje każdy</b>, kto trafi: po +2, a najszybsza osoba jeszcze +1.

    Język i to, kto zaczyna gry, zmieniają się od razu, a reszta od następnego /play lub /longgame.
button-pace-normal = Zwykłe tempo
button-pace-relaxed = Spokojnie
button-target =
    { $target ->
        [one] 1 punkt
        [few] { $target } punkty
       *[many] { $target } punktów
    }
button-seats =
    { $seats ->
        [one] 1 miejsce
        [few] { $seats } miejsca
       *[many] { $seats } miejsc
    }
button-big-table = Duży stół ({ $seats })
button-first-to-target = Do progu punktów
button-equal-turns = Po równo
button-first-finder = Punktuje pierwszy
button-every-finder = Punktuje każdy
button-anyone-opens = Zaczyna każdy
button-admins-open = Tylko administratorzy
own-settings =
    ⚙️ <b>Twoje ustawienia</b>
    Strefa czasowa: <b>{ $zone }</b>
    Godziny ciszy: <b>{ $quiet }</b>

    W godzinach ciszy moje wiadomości przychodzą bez dźwięku, a przypomnienie wysyłam wcześniej.
quiet-none = brak
button-zone = Strefa czasowa
button-quiet = Godziny ciszy
button-no-quiet = Bez ciszy
button-language-auto = Jak w Telegramie
button-settings-back = ‹ Wróć
ask-region = 🌍 Gdzie jesteś?
region =
    { $region ->
        [europe] Europa
        [americas] Ameryki
        [asia] Azja
        [africa] Afryka
       *[oceania] Australia i Oceania
    }
ask-city = 🕰 Gdzie jest ta sama godzina co u ciebie? Jeśli nigdzie, wyślij angielską nazwę swojej strefy: <code>/settings America/Boise</code>
unknown-zone = Nie znam strefy czasowej „{ $zone }”. Podaj nazwę taką jak Europe/Warsaw albo użyj przycisków w /settings.
ask-quiet-from = 🌙 O której zaczynają się twoje godziny ciszy?
ask-quiet-until = ☀️ A o której się kończą?

## Privacy

privacy =
    🔒 <b>Co zapisuję</b>
    • Jeśli grasz albo do mnie piszesz: twój identyfikator, nazwę i język z Telegrama oraz twoje ustawienia, na przykład prośbę o wiadomość o następnej grze.
    • Twoje gry: każde odwrócenie, czas wskazania i głos, a także punkty, rankingi i odznaki, które z nich wynikają.
    • Twoje zagadki dnia. Ich wyniki widać w każdej grupie, w której grasz lub z której otwierasz zagadkę.
    • O grupie: jej identyfikator, nazwę i ustawienia.
    • Każde polecenie i naciśnięcie przycisku, dopóki ich nie obsłużę. Te, których nie uda mi się obsłużyć, trzymam dwa dni.

    Nie zapisuję rozmów w grupie. Osoba, która prowadzi tego bota, może czytać jego bazę danych.

    /forgetme usuwa twoje dane.
forget-ask =
    ⚠️ <b>Usunąć twoje dane z Cookieflip?</b>
    Wyjdziesz ze swoich gier i stracisz rankingi, odznaki i ustawienia we wszystkich grupach. W grach innych osób zostanie po tobie miejsce bez imienia. Wiadomości, które już są w czatach, nie znikną. Tego nie da się cofnąć.
button-erase = Tak, usuń
button-cancel = Anuluj
not-your-menu = To pytanie jest do kogoś innego.
forget-done = 🧹 Gotowe. Już nie wiem, kim jesteś.
forget-cancelled = Nic nie zostało usunięte.
