### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>Witaj w Cookieflip!</b>
    Znajdź odwrócone ciastko! Wybierz grę tutaj albo dodaj mnie do grupy.
button-add-to-group = Dodaj do grupy
button-private = Otwórz czat prywatny
button-cancel = Anuluj
not-understood = Nie rozumiem. W /help zobaczysz, co potrafię.
in-private = To polecenie działa w moim czacie prywatnym.
in-a-group = To polecenie działa w grupie.
not-allowed = Ten bot jest prywatny. Osoba, która go prowadzi, może wpuścić ten czat, podając jego numer: { $chat }.
needs-photo-rights = 🖼 Nie mogę tu wysyłać zdjęć, a plansza jest zdjęciem. Poproście administratora o zgodę, a gra ruszy dalej.

## Games

already-on = Tu już trwa gra.
admins-open = W tej grupie gry zaczynają tylko administratorzy. Poproś kogoś z nich!
needs-own-name = Gdy piszesz anonimowo, nie wiem, kim jesteś.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ Twój stoper już ruszył! Zmieniona plansza jest wyżej.

## Settings

rank-unknown = Nie udało mi się sprawdzić, kto jest tu administratorem. Spróbuj jeszcze raz.
button-settings-back = ‹ Wróć

## A group's settings

plan-next = Następnym razem: { $when }
button-turn-off = Wyłącz
ask-hour =
    🕗 <b>O której?</b>
    Strefa czasowa: { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] Wyłącz wieczory gier
        [nudge] Nie przypominaj
       *[champion] Nie ogłaszaj mistrzów
    }
toast-turned-off = Wyłączone. Włączysz to znowu w /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Na ostatnich trzech wieczorach gier nikt nie grał, więc je wyłączam.
        [card] 💤 Od tygodnia nikt tu nie rozwiązuje zagadki, więc przestaję ją wstawiać. Nadal jest pod /daily.
       *[nudge] 💤 Siedem ostatnich przypomnień zostało bez odpowiedzi, więc je wyłączam. Zagadka nadal jest pod /daily.
    }
button-turn-on = Włącz ponownie
topic-is-shut = 📌 Mój dotychczasowy wątek jest zamknięty lub usunięty, więc od teraz piszę tutaj.

## General

a-player = Gracz
former-player = Dawny gracz

## /top

span =
    { $span ->
        [last_week] Ub. tydzień
        [last_month] Ub. miesiąc
        [month] Ten miesiąc
        [all] Ogółem
       *[champions] Mistrzowie
    }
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
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
top-players =
    { $count ->
        [one] 1 osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
top-empty = Nikogo tu jeszcze nie ma. Wystarczy ukończyć jedną grę!

## Parties, in /top and /me

figure-best-score = Najlepszy wynik

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Gry
figure-wins = Wygrane
figure-points = Punkty

## Limits and trouble

trouble-set-aside = ⚠️ W grze { $tag } coś poszło nie tak po mojej stronie, więc odkładam ją na bok. To niczyja wina, a czas nie biegnie. Jeśli osoba, która prowadzi bota, to naprawi, przywrócę grę. Na razie można zacząć inną.
trouble-resumed = ✅ Gra { $tag } wraca. Nikt nie stracił czasu.
trouble-aside-toast = Coś poszło nie tak po mojej stronie, więc ta gra czeka na naprawę. Można zacząć inną.
trouble-taken-down = Ta gra została usunięta.
trouble-stale-opening = Nie było mnie, gdy wysłano /{ $command }. Wyślij to ponownie, jeśli nadal chcesz zagrać.

share-of-person =
    { $pool ->
        [lobby] Czekasz już na start tylu gier, ile wynosi limit na osobę ({ $most }). Najpierw zacznij jedną z nich albo z niej wyjdź.
        [long] Masz już tyle trwających długich gier, ile wynosi limit na osobę ({ $most }). Spróbuj, gdy któraś się skończy.
       *[live] Masz już tyle trwających gier na żywo, ile wynosi limit na osobę ({ $most }). Spróbuj, gdy któraś się skończy.
    }
share-of-chat =
    { $pool ->
        [lobby] W tej grupie jest już tyle otwartych zapisów, ile wynosi limit na grupę ({ $most }). Najpierw zacznij jedną z tych gier albo użyj /stop.
        [long] W tej grupie trwa już tyle długich gier, ile wynosi limit na grupę ({ $most }). Spróbuj, gdy któraś się skończy.
       *[live] W tej grupie trwa już tyle gier na żywo, ile wynosi limit na grupę ({ $most }). Spróbuj, gdy któraś się skończy.
    }
rules-start = Wszyscy zaczynają z 2 punktami.
answered-in-private = 👀 W trakcie gry odpowiadam prywatnie, żeby nie zasłaniać planszy.
toast-between-rounds = Odpowiem między rundami.
no-answer-waiting = Nie czeka na ciebie żadna odpowiedź. Możesz tu wysłać /rules lub /help.
button-in-full = Szczegóły
turn-in-line = Zbyt wiele osób gra teraz w pojedynkę. Twoja kolej za około { $minutes } min. Naciśnij wtedy ponownie.
share-of-another = { $name } ma już tyle takich gier, ile wynosi limit na osobę ({ $most }). Zacznij, gdy któraś się skończy, albo bez tej osoby.
