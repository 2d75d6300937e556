### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Gracz
former-player = Dawny gracz
no-record = Nie ma tu jeszcze żadnej skończonej gry. Wyślij /play w grupie, żeby zagrać.

## /top

span =
    { $span ->
        [month] Ten miesiąc
        [all] Od początku
       *[champions] Mistrzowie
    }
button-mode =
    { $mode ->
        [live] Na żywo
       *[long] Długie
    }
button-older = Starsze miesiące
top-board =
    { $mode ->
        [live] { $span } · gry na żywo
       *[long] { $span } · długie gry
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [one] 1 wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    }
top-line = { $label } { $name }: <b>{ $rating }</b> · { win-count }
champion-line = { $label }: 👑 { $name } · { win-count }
top-players =
    { $count ->
        [one] 1 osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
top-empty = Nikogo tu jeszcze nie ma. Zagraj i zajmij pierwsze miejsce!
champions-about = Najlepszy ranking każdego miesiąca
champions-empty = Pierwszą koronę wręczę, gdy skończy się miesiąc z grą rankingową.

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Gry
figure-wins = Wygrane
figure-rating = Ranking
figure-month = Miesiąc
figure-streak = Seria wygranych
figure-pointing = Trafione kafelki
figure-voting = Trafione głosy
figure-fastest = Najlepszy czas
streak = { $now } (rekord { $best })
mode-rating =
    { $mode ->
        [live] Ranking na żywo: { $rating }
       *[long] Ranking długich gier: { $rating }
    }
picture-plot = Jak zmieniał się ranking
picture-no-plot = Jeszcze bez gier rankingowych
rivalries = <b>Pojedynki</b> (wyżej–remis–niżej)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Odznaki: { $earned } z { $total }
button-achievements = Jak zdobyć odznaki

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = Pierwszy kęs
achievement-first-bite-how = dograj grę do końca.
achievement-first-win = Słodka wygrana
achievement-first-win-how = wygraj grę.
achievement-perfect-round = Runda na medal
achievement-perfect-round-how = traf kafelek, kształt i kolor w jednej rundzie.
achievement-lightning = Błyskawica
achievement-lightning-how = znajdź kafelek w mniej niż dwie sekundy.
achievement-sharp-eye = Sokole oko
achievement-sharp-eye-how = znajdź cztery kafelki w jednej grze.
achievement-flawless = Co do okruszka
achievement-flawless-how = wygraj, trafiając każdy głos i ani razu nie myląc kafelka.
achievement-comeback = Wielki powrót
achievement-comeback-how = odrób pięć punktów straty i wygraj.
achievement-photo-finish = O włos
achievement-photo-finish-how = wygraj jednym punktem.
achievement-hat-trick = Trzy z rzędu
achievement-hat-trick-how = wygraj trzy gry z rzędu.
achievement-full-table = Pełny stół
achievement-full-table-how = pokonaj co najmniej trzy osoby w jednej grze.
achievement-slow-bake = Długi wypiek
achievement-slow-bake-how = dograj do końca długą grę.
achievement-robot-tamer = Postrach robotów
achievement-robot-tamer-how = pokonaj trudny komputer.
