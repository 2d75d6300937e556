### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 dni
       *[other] { $hours } godz.
    }

## Buttons

button-join = Dołącz
button-leave = Wyjdź
button-youngest = Mam najmniej lat
button-add-computer = Dodaj komputer
button-remove-computer = Usuń
button-start = Start
button-more-seats = ➕ Więcej miejsc
button-pause = ⏸ Pauza
button-resume = Wznów
button-tell-me = 🔔 Daj znać
button-take-turn = Zagraj teraz
button-plan = Zatwierdź i wybierz kafelek
button-open-turn = Otwórz czat prywatny

## Lobby

lobby-live = 🍪 <b>Kto zagra w Cookieflip?</b> Gramy do { $target } punktów!
lobby-target = Punkty do wygranej: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Kto zagra w długą grę?</b> Macie 3 dni na każdy ruch.
        [24] 🍪 <b>Kto zagra w długą grę?</b> Macie 24 godziny na każdy ruch.
       *[other] 🍪 <b>Kto zagra w długą grę?</b> Macie { $hours } godzin na każdy ruch.
    }
lobby-relaxed = 🐢 Spokojne tempo: trzy razy więcej czasu do namysłu.
lobby-equal-turns = ⚖️ Każdy odwraca tyle samo razy.
lobby-every-finder = 🤝 Punktuje każdy, kto trafi: po +2, a najszybsza osoba jeszcze +1.
lobby-seats = <b>Zajęte miejsca: { $taken } z { $seats }</b>
lobby-waiting = Kto gra, naciska <b>Dołącz</b>.
lobby-ready = Wszyscy? Naciśnijcie <b>Start</b>.
lobby-full = Komplet! Naciśnijcie <b>Start</b>.
lobby-rematch = 🔁 Rewanż! Zapraszam: { $names }.
lobby-closes = ⏳ Koniec zapisów: { $when }
lobby-alert = 🔔 Daję znać: w grupie <b>{ $group }</b> trwają zapisy ({ game-label }).

## A round

last-lap = 🏁 Ostatnia kolejka, żeby było po równo.
study = 👀 <b>Zapamiętajcie planszę</b> i naciśnijcie <b>Gotowe</b>. Start { $when }.
cover = 🙈 <b>Runda { $round }: zamykamy oczy!</b>
cover-flipper = { $name } odwraca w moim czacie prywatnym. Czas minie { $when }.
cover-flip-here = { $name }, naciśnij kafelek poniżej. Tylko ty zobaczysz, który. Czas minie { $when }.
flip = 🤫 <b>Ty odwracasz!</b> Naciśnij kafelek. Czas minie { $when }.
flipped-by-you = ✅ Odwrócone. W tej rundzie już tylko patrzysz.
flipped-by-bot = ⌛ Czas minął, więc odwracam kafelek za ciebie. W tej rundzie już tylko patrzysz.
tap-if-here = Po dwóch rundach bez ruchu przestaję na ciebie czekać.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Gracz wychodzi, odwracam ja.
       *[timed_out] ⌛ Czas minął, odwracam ja.
    }
i-flipped-for-the-removed = 🚪 Gracz usunięty, odwracam ja.
go-back =
    { $mode ->
        [live] Wróć do grupy <b>{ $group }</b>.
       *[long] Gdy wszyscy zagrają, pokażę rozwiązanie w grupie <b>{ $group }</b>.
    }
race =
    ⚡ <b>Runda { $round }: co się zmieniło?</b>
    +2 albo −1. Koniec { $when }.
race-after-a-find = Po trafieniu koniec za { $seconds } s.
nobody-pointed = Nikt nie wskazał kafelka.
flipper-did =
    { $how ->
        [chosen] odwraca
        [timed_out] czas minął, więc odwracam ja
        [flipper_gone] wychodzi, więc odwracam ja
       *[unrecorded] kolej na odwracanie
    }
just-joined = dołącza
own-result = 🍪 <b>Twoja runda { $round }:</b> { $moves }. To daje { $gain }, a razem masz <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Twoja runda { $round }:</b> to była twoja kolej na odwracanie. Nadal masz <b>{ $score }</b>.
        [timed_out] 🍪 <b>Twoja runda { $round }:</b> czas minął, więc odwracam za ciebie. Nadal masz <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Twoja runda { $round }:</b> nie było cię, więc odwracam za ciebie. Nadal masz <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Twoja runda { $round }:</b> to była twoja kolej na odwracanie. Nadal masz <b>{ $score }</b>.
    }
reveal-next = 👀 Patrzcie: { $name } odwraca { $when }. Naciśnijcie <b>Gotowe</b>.
reveal-deserted = 👀 Za mało osób na kolejną rundę, więc gra poczeka.

## Absences and pauses

warned =
    { $count ->
        [1] ⚠️ { $names }, jesteś tam? Naciśnij <b>Już jestem</b>.
       *[other] ⚠️ { $names }, jesteście tam? Naciśnijcie <b>Już jestem</b>.
    }
went-away =
    { $count ->
        [one] 💤 { $names } odchodzi, ale może wrócić.
       *[other] 💤 { $names } odchodzą, ale mogą wrócić.
    }
you-are-warned = ⚠️ <b>Jesteś tam?</b> Ominęła cię runda. Po jeszcze jednej gra przestanie na ciebie czekać. Naciśnij coś, żeby zostać.
you-are-away = 💤 <b>Nie ma cię przy stole.</b> Ominęły cię dwie rundy z rzędu, więc gra już na ciebie nie czeka. Miejsce i punkty zostają: naciśnij <b>Już jestem</b>, żeby grać dalej.
paused =
    ⏸ <b>Pauza.</b> Prosi o nią { $name }.
    Gramy dalej { $when } albo wcześniej, gdy ta osoba naciśnie <b>{ button-resume }</b>.
deserted =
    💤 <b>Czekamy na graczy.</b> Brakuje: { $names }.
    { $count ->
        [1] Naciśnij <b>Już jestem</b>, a zagramy dalej.
       *[other] Naciśnijcie <b>Już jestem</b>, a zagramy dalej.
    }
deserted-ends = Inaczej gra skończy się { $when }.
deserted-until = Inaczej gra się skończy: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Jedno ciastko się zmieni.
hint-race = 💡 Pas nic nie kosztuje.
hint-vote = 💡 Które ciastko zniknęło? Głosy są tajne.
hint-reveal = 💡 Odwrócony kafelek już tak zostaje.
practice-study = 👀 <b>Zapamiętaj planszę.</b> Bez pośpiechu, potem naciśnij <b>Gotowe</b>.
practice-flip = 🤫 <b>Ty odwracasz!</b> Naciśnij kafelek, a komputer spróbuje go znaleźć.
practice-flipped = 🙈 <b>Runda { $round }:</b> kafelek odwrócony, więc teraz już tylko patrzysz.
practice-watch-race = 👀 <b>Runda { $round }:</b> komputer szuka twojego kafelka…
practice-watch-vote = 🗳 Teraz zgaduje, co było wcześniej na { $tile }…
practice-next = 👀 Przyjrzyj się planszy: za chwilę odwraca komputer. Potem naciśnij <b>Gotowe</b>.
practice-your-flip-next = 👀 Teraz ty odwracasz. Naciśnij <b>Gotowe</b>.

## Long games

long-heading = <b>Runda { $round }</b> · { $game }
long-awaiting-flip = Czekamy, aż { $name } odwróci kafelek.
long-awaiting-visits = Czekam na ruch: { $names }.
has-flipped = Kafelek odwrócony, { $name } już tylko patrzy.
long-all-played = Wszyscy już zagrali.
long-study = 👀 Zapamiętajcie planszę, póki ją widać.
reminder = ⏰ <b>Przypominam:</b> czas się kończy.
flip-long = 🤫 <b>Ty odwracasz!</b> Naciśnij kafelek, który chcesz odwrócić.
invite = 🍪 <b>Twoja kolej!</b> To zajmie minutę: obejrzyj starą planszę, znajdź zmianę na czas i zagłosuj.
look = 👀 <b>Tak wyglądała plansza przed odwróceniem.</b> Gdy ją zapamiętasz, naciśnij <b>Gotowe</b>. Czas minie { $when }.
look-used-up = Twój czas na starą planszę już minął, więc od razu pokażę zmienioną.
visit-cover = 🙈 <b>Zamknij oczy…</b> Stoper ruszy, gdy pojawi się zmieniona plansza.
visit-race =
    ⚡ <b>Co się zmieniło?</b> Stoper ruszył!
    +2 albo −1. Koniec { $when }.
own-right = ✅ Tak, { $tile } w { $time }. Masz +2, jeśli nikt cię nie wyprzedzi.
own-found = ✅ Tak, { $tile } w { $time }. Masz +2, a za najlepszy czas jeszcze +1.
own-wrong = ❌ To { $tile }, a nie { $own } ({ $time }).
vote-is-in = 🗳 Twój głos: <b>{ cookie }</b>. Można zmieniać do końca rundy.
vote-is-in-briefly = 🗳 Twój głos: <b>{ cookie }</b>.
vote-has-shape = 🗳 Twój głos: <b>{ shape }, jeszcze bez koloru</b>.
vote-has-colour = 🗳 Twój głos: <b>kolor { colour }, jeszcze bez kształtu</b>.
reveal-to-come = Rozwiązanie pokażę w grupie.
result-next = Teraz odwraca { $name }, a potem dam ci znać.
result-deserted = Za mało osób na kolejną rundę, więc gra czeka.
plan-on-offer = 🤫 <b>Potem ty odwracasz.</b> Wybierz już.
plan = 🤫 <b>W następnej rundzie ty odwracasz.</b> Wybierz kafelek już teraz, a nikt nie będzie musiał czekać.
call-out = { $name }, twoja kolej, ale nie mogę napisać do ciebie prywatnie. Przycisk otworzy nasz czat.
call-out-flip = { $name }, ty odwracasz, ale nie mogę napisać do ciebie prywatnie. Naciśnij kafelek poniżej: tylko ty zobaczysz, który. Żeby grać w pozostałych rundach, otwórz mój czat prywatny.

## The end

end-lobby-lapsed = 🍪 <b>Zapisy zamknięte:</b> nikt nie nacisnął w porę przycisku Start.
end-lobby-emptied = 🍪 <b>Zapisy zamknięte:</b> wszyscy wyszli.
end-nobody-came-back = 🏁 <b>Koniec gry:</b> zostało za mało graczy, bo nikt nie wrócił.
end-left-waiting = 🛑 <b>Gra została przerwana</b> po dniu czekania na ciebie.
end-after-removal = 🛑 <b>Gra została przerwana:</b> po usunięciu gracza zostało za mało osób.
end-bot-removed = 🏁 <b>Koniec gry:</b> usunięto mnie z czatu.
end-could-not-post = 🏁 <b>Koniec gry:</b> nie udało mi się napisać w grupie. Może wątek jest zamknięty albo mnie wyciszono.
you-won = 🏆 <b>Wygrywasz z wynikiem { $score }!</b>
you-were-removed = 🚪 Usunięto cię z tej gry.
not-counted-for-you = Nie liczy się do twoich wyników.
unrated =
    { $reason ->
        [computer] Poza rankingiem: grał komputer.
        [family] Gra rodzinna jest poza rankingiem.
        [late] Poza rankingiem: grasz nie od początku.
        [words] Poza rankingiem: grasz z planszą opisaną słowami.
        [alone] Poza rankingiem: nikt z rywali nie grał o ranking.
       *[same-line-up] Poza rankingiem: ci sami gracze mają już dziś trzy gry rankingowe.
    }
achievements-many = 🏅 Tyle nowych odznak! Swoje zobaczysz w /me.

## Toasts

toast-joined-late = Grasz z nami! Zaczynasz od następnej rundy, z 2 punktami.
toast-more-seats = Teraz jest osiem miejsc. Naciśnij „Dołącz”, żeby usiąść.
toast-too-many-alerts = Zbyt wiele osób czeka tu już na powiadomienie.
alert-set = 🔔 Dam ci raz znać, prywatnie, gdy w grupie ruszą następne zapisy.
toast-youngest = Ty odwracasz na początek.
toast-planned = W następnej rundzie odwrócisz { $tile }.
toast-visit = Oto plansza przed odwróceniem.
refusal-already-seated = Masz już miejsce przy stole.
refusal-table-full = Wszystkie miejsca są zajęte. Następnym razem /party pomieści wszystkich.
refusal-lobby-full = Wszystkie miejsca są zajęte. Naciśnij „Więcej miejsc”.
refusal-join-first = Jeszcze nie grasz. Naciśnij „Dołącz” między rundami!
refusal-from-next-round = Grasz od następnej rundy.
refusal-not-seated = Najpierw naciśnij „Dołącz”.
refusal-needs-players = Potrzeba dwóch osób. Poczekaj na kogoś albo dodaj komputer.
refusal-not-the-flipper = Teraz odwraca ktoś inny.
refusal-flipper-sits-out = W tej rundzie ty odwracasz, więc teraz tylko patrzysz.
refusal-already-flipped = Kafelek jest już wybrany.
refusal-flipped-for-you = Czas minął, więc odwracam kafelek za ciebie.
refusal-no-second-look = Znasz już zmienioną planszę.
refusal-no-pausing = Ta gra nie potrzebuje pauzy: czeka na ciebie.
refusal-no-pauses-left = Ta gra miała już swoje dwie pauzy.
refusal-about-to-pause = Pauza i tak zacznie się po tej rundzie.

## Pictures

picture-flip = Który kafelek odwracasz?
picture-plan = Wybierz kafelek na potem
picture-watch = Kolej komputera
picture-rounds =
    { $rounds ->
        [one] po jednej rundzie
        [few] po { $rounds } rundach
       *[many] po { $rounds } rundach
    }

## The command menus

command-play = Zacznij grę na żywo, około pięciu minut
command-longgame = Zacznij grę na kilka dni

## Guides

button-practise = Potrenuj teraz

## Games

already-on-join = Tu już trwa gra. Jest w niej wolne miejsce: naciśnij „Dołącz” między rundami.

## /play w czacie prywatnym

practice-choose =
    🍪 <b>Potrenuj z komputerem.</b> Wybierz poziom.

    Aby zagrać ze znajomymi, dodaj mnie do grupy i wyślij tam /play.
practice-is-on = Twój trening jeszcze trwa. Aby wybrać inny poziom, najpierw przerwij go przez /stop.
button-level =
    { $level ->
        [easy] Łatwy
        [normal] Średni
       *[hard] Trudny
    }

## Polecenia

party-after-the-lobby = Trwają tu zapisy do gry. Impreza może się zacząć, gdy ta gra się skończy lub zostanie przerwana.
party-instead-of-a-full-table = Gra już trwa, a stół jest pełny. Po niej /party pomieści wszystkich.
party-instead = 🎉 Więcej osób? Wyślijcie /party.

## /top

button-mode =
    { $mode ->
        [live] Na żywo
       *[long] Długie
    }
provisional-rating = <i>? oznacza ranking wstępny, z mniej niż pięciu gier rankingowych.</i>
top-order = <i>Osoby z pięcioma grami rankingowymi są wyżej.</i>
top-unrated = <i>– oznacza brak gier rankingowych. Gry z komputerem są poza rankingiem.</i>

## The month's points, and its champion

points-rules =
    <i>Dostajesz punkt za każdą pokonaną osobę i jeszcze { $first } za pierwsze miejsce. Wygrana z samymi komputerami daje { $alone }.
    Liczy się { $games } twoich najlepszych gier w miesiącu.
    Koronę zdobywa, kto ma najwięcej punktów, a przy remisie: więcej pierwszych miejsc, potem mniej gier.</i>

## /me

figure-rating = Ranking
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
picture-plot = Historia rankingu
picture-no-plot = Jeszcze bez gier rankingowych
rivalries = <b>Bilans spotkań</b> (wyżej–remis–niżej)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
me-no-figure = <i>– oznacza, że nie ma jeszcze czego mierzyć.</i>
button-record = Gry i rankingi

rules-first-only = Kafelek zajmuje tylko najszybsza osoba.
rules-table = Kto odwraca, nie zdobywa punktów. Potem odwraca następna osoba. Gdy ktoś dojdzie do { $target } punktów, wygrywa najwyższy wynik. Nie można spaść poniżej zera.
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] zdobywa
        [few] zdobywają
       *[many] zdobywają
    } koronę { $mode ->
        [live] gier na żywo
       *[long] długich gier
    }!
rules-long = Każdy szuka osobno w moim prywatnym czacie, a o pierwszeństwie decyduje najkrótszy czas.
button-family = 🧸 Rodzinna
button-lobby-equal-turns = ⚖️ Po równo
button-how = Jak grać
button-details = Szczegóły
button-my-result = 🏅 Mój wynik
lobby-family =
    { $mode ->
        [long] 🧸 <b>Długa gra rodzinna!</b> Najmłodsza osoba ma fory.
       *[live] 🧸 <b>Gra rodzinna!</b> Najmłodsza osoba ma fory.
    }
lobby-how = Jedna osoba po kryjomu odwraca ciastko. Reszta szuka go na wyścigi, a potem głosuje, co było tam wcześniej.
target-family = Wygrywa najwyższy wynik po rundzie { $rounds }.
lobby-house-rules = 🏠 Zasady: { $rules }
house-rule =
    { $rule ->
        [small] mała plansza
        [large] duża plansza
        [relaxed] spokojne tempo
        [equal_turns] odwracanie po równo
       *[every_finder] każde trafienie punktuje
    }
lobby-two = 💡 Dwie osoby? Dodajcie komputer lub wybierzcie „Po równo”.
toast-family = Mała plansza, bez pośpiechu i podwójne punkty dla tych, co zostają w tyle.
cover-wait = { $name } odwraca kafelek.
doubled = ✨ Podwójne punkty: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>Co za powrót!</b> { $name } odrabia { $points } pkt straty.
        [photo_finish] 📸 <b>O włos!</b> { $name } o { $time } szybciej niż { $rival }.
        [new_leader] 👑 <b>{ $name } obejmuje prowadzenie!</b>
        [fooled_all] 🎭 <b>{ $name } nabiera wszystkich!</b>
        [all_found] 👏 <b>Wszyscy trafili!</b>
        [perfect] ✨ <b>{ $name } trafia kafelek, kształt i kolor!</b>
        [found] ⚡ <b>{ $name } trafia!</b>
       *[not_found] 🙈 <b>Nikt nie trafił.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] Runda { $round } · Co za powrót!
        [photo_finish] Runda { $round } · O włos!
        [new_leader] Runda { $round } · Zmiana lidera!
        [fooled_all] Runda { $round } · Wszyscy nabrani!
        [all_found] Runda { $round } · Wszyscy trafili!
        [perfect] Runda { $round } · Idealnie!
        [found] Runda { $round } · Trafione!
       *[not_found] Runda { $round }
    }
details-under = Pod { $tile }: { cookie }
own-found-family = ✅ Tak, { $tile } w { $time }!
award =
    { $award ->
        [quickest] Najlepszy czas
        [trickiest] Najlepsza zmyłka
        [memory] Najlepsza pamięć
        [perfect] Idealna runda
        [finder] Bystre oko
        [so_close] O włos
        [colours] Oko do kolorów
        [shapes] Oko do kształtów
        [bold] Odważny strzał
       *[company] Dobra kompania
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ Twoje trafienie było najszybsze.
        [trickiest] ⭐ Twoje kafelki najczęściej myliły innych.
        [memory] ⭐ Pamiętasz najwięcej kształtów i kolorów.
        [perfect] ⭐ Masz trafiony kafelek, kształt i kolor.
        [finder] ⭐ Udało ci się znaleźć odwrócony kafelek.
        [so_close] ⭐ Dobry kafelek, ale ktoś był szybszy.
        [colours] ⭐ Masz trafiony kolor.
        [shapes] ⭐ Masz trafiony kształt.
        [bold] ⭐ Brawo za odważny strzał.
       *[company] ⭐ Dzięki za wspólną grę.
    }
end-achievements = 🏅 Nowe odznaki pokaże <b>Mój wynik</b>.
own-rating = Twój ranking: { $rating } ({ $change }).
own-rating-is-new = Ustali się po pięciu grach.
own-points = 👑 Do tabeli miesiąca: { $points }.
own-achievements = 🏅 Nowe: { $titles }
rules-family = To gra rodzinna. Najmłodsza osoba zaczyna z 4 punktami, a reszta z 2. Punktuje każdy, kto znajdzie kafelek. Kto zaczyna rundę ze stratą co najmniej 5 punktów do lidera, zdobywa w niej podwójnie. Po ośmiu rundach, gdy każdy odwróci tyle samo razy, wygrywa najwyższy wynik.
practice-rival = 🤖 Twój rywal: { $name }.
vote-at-a-table = 🗳 <b>Co było wcześniej na { $tile }?</b> Wybierzcie kształt i kolor. Koniec { $when }.
button-vote-in-private = Głosuj prywatnie
flip-then-go-back = Potem wróć do grupy <b>{ $group }</b>. W tej rundzie tylko patrzysz.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
