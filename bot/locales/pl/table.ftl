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

lobby-live =
    🍪 <b>Kto zagra w Cookieflip?</b>
    Jedna osoba po kryjomu odwraca ciastko. Reszta ściga się, kto pierwszy je znajdzie, a potem zgaduje, co jest pod spodem.
lobby-target = Punkty do wygranej: { $target }.
lobby-long =
    🍪 <b>Kto zagra w długą grę Cookieflip?</b>
    Jedna osoba po kryjomu odwraca ciastko. Pozostali, każdy w wolnej chwili, wpadają na minutę do mojego czatu prywatnego i szukają go na czas. Na każdy ruch macie { $wait }, a gramy do { $target } punktów.
lobby-relaxed = 🐢 Spokojne tempo: trzy razy więcej czasu do namysłu.
lobby-equal-turns = ⚖️ Każdy odwraca tyle samo razy.
lobby-every-finder = 🤝 Punktuje każdy, kto trafi: po +2, a najszybsza osoba jeszcze +1.
lobby-seats = <b>Zajęte miejsca: { $taken } z { $seats }</b>
lobby-waiting = Naciśnij <b>Dołącz</b>, żeby usiąść do stołu. Otworzy się też mój czat prywatny: tam odwraca się kafelki.
lobby-ready = Jest jeszcze miejsce. Gdy będą już wszyscy, niech ktoś z graczy naciśnie <b>Start</b>.
lobby-full = Wszystkie miejsca są zajęte. Niech ktoś z graczy naciśnie <b>Start</b>.
lobby-rematch = 🔁 Rewanż! Zapraszam: { $names }.
lobby-closes = ⏳ Koniec zapisów: { $when }
lobby-alert = 🔔 Daję znać: w grupie <b>{ $group }</b> trwają zapisy ({ $game }).

## A round

last-lap = 🏁 <b>Próg { $target } punktów zdobyty.</b> Gramy, aż każdy odwróci tyle samo razy.
study =
    👀 <b>Przyjrzyj się planszy.</b> Zapamiętaj, gdzie leży które ciastko: za chwilę { $name } po kryjomu odwróci jedno z nich.
    Już pamiętasz? Naciśnij <b>Gotowe</b>. Zaczynamy najpóźniej { $when }.
cover =
    🙈 <b>Runda { $round }: zamykamy oczy!</b>
    { $name } odwraca kafelek. Nie odchodź: zaraz pokażę zmienioną planszę.
cover-flipper = { $name }, wybierz go w moim czacie prywatnym. Czas minie { $when }.
cover-flip-here = { $name }, nie mogę napisać do ciebie prywatnie, więc naciśnij kafelek poniżej. Tylko ty zobaczysz, który. Czas minie { $when }.
flip = 🤫 <b>Ty odwracasz!</b> Naciśnij kafelek. Wybierz taki, którego inni nie pamiętają. Czas minie { $when }.
flipped-by-you = ✅ Odwrócone. W tej rundzie już tylko patrzysz.
flipped-by-bot = ⌛ Czas minął, więc odwracam kafelek za ciebie. W tej rundzie już tylko patrzysz.
tap-if-here = Po dwóch rundach bez ruchu przestaję na ciebie czekać.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Gracz wychodzi, odwracam ja.
       *[timed_out] ⌛ Czas minął, odwracam ja.
    }
i-flipped-for-the-removed = 🚪 Odwracającego usunięto, więc odwracam ja.
go-back =
    { $mode ->
        [live] Wróć do grupy <b>{ $group }</b> i zobacz, co będzie dalej.
       *[long] Gdy wszyscy zagrają, pokażę rozwiązanie w grupie <b>{ $group }</b>.
    }
race =
    ⚡ <b>Runda { $round }: co się zmieniło?</b>
    +2 albo −1. Koniec { $when }.
race-after-a-find = Po trafieniu koniec { in-seconds }.
nobody-pointed = Nikt nie wskazał kafelka.
flipper-did =
    { $how ->
        [chosen] odwraca
        [timed_out] czas minął, więc odwracam ja
        [flipper_gone] wychodzi, więc odwracam ja
       *[unrecorded] kolej na odwracanie
    }
just-joined = dołącza
own-result = 🍪 <b>Twoja runda { $round }:</b> { $did }. To daje { $gain }, a razem masz <b>{ $score }</b>.
reveal-next = 👀 Przyjrzyj się planszy: za chwilę { $name } odwróci kafelek. Naciśnij <b>Gotowe</b>. Gramy dalej najpóźniej { $when }.
reveal-deserted = 👀 Za mało osób na kolejną rundę, więc gra poczeka.

## Absences and pauses

warned = ⚠️ Runda { $round } bez ruchu: { $names }. Po jeszcze jednej przestanę czekać.
went-away =
    { $count ->
        [one] 💤 { $names } odchodzi od stołu, ale zachowuje miejsce i punkty. Żeby wrócić, naciśnij cokolwiek.
       *[other] 💤 { $names } odchodzą od stołu, ale zachowują miejsca i punkty. Żeby wrócić, naciśnijcie cokolwiek.
    }
you-are-warned = ⚠️ <b>Jesteś tam?</b> Ominęła cię runda. Po jeszcze jednej gra przestanie na ciebie czekać. Wystarczy nacisnąć cokolwiek.
you-are-away = 💤 <b>Nie ma cię przy stole.</b> Ominęły cię dwie rundy z rzędu, więc gra już na ciebie nie czeka. Miejsce i punkty zostają: naciśnij <b>Już jestem</b>, żeby grać dalej.
paused =
    ⏸ <b>Pauza.</b> Prosi o nią { $name }.
    Gramy dalej { $when } albo wcześniej, gdy ta osoba naciśnie <b>{ button-resume }</b>.
deserted =
    💤 <b>Czekamy na graczy.</b> Brakuje: { $names }.
    Naciśnij <b>Już jestem</b>, a zagramy dalej.
deserted-ends = Inaczej gra skończy się { $when }.
deserted-until = Inaczej gra się skończy: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Nikt nie zapamięta wszystkich szesnastu. Naucz się jednego czy dwóch rzędów i poszukaj par.
hint-race = 💡 Nie wiesz? Pas nic nie kosztuje.
hint-vote = 💡 Głosuj na to, które zniknęło.
hint-reveal = 💡 Odwrócony kafelek zostaje tak, jak leży. Kto odwraca, nie zdobywa punktów, więc w swojej kolejce wybierz coś trudnego.
practice-study = 👀 <b>Przyjrzyj się planszy.</b> Zapamiętaj, gdzie leży które ciastko: komputer po kryjomu odwróci jedno z nich. Bez pośpiechu, a potem naciśnij <b>Gotowe</b>.
practice-flip = 🤫 <b>Ty odwracasz!</b> Naciśnij kafelek, a komputer spróbuje go znaleźć.
practice-flipped = 🙈 <b>Runda { $round }:</b> kafelek odwrócony, więc teraz już tylko patrzysz.
practice-watch-race = 👀 <b>Runda { $round }:</b> komputer szuka twojego kafelka…
practice-watch-vote = 🗳 Teraz zgaduje, co było wcześniej na { $tile }…
practice-next = 👀 Przyjrzyj się planszy: za chwilę odwraca komputer. Potem naciśnij <b>Gotowe</b>.
practice-your-flip-next = 👀 Teraz ty odwracasz. Naciśnij <b>Gotowe</b>.

## Long games

long-heading = <b>Runda { $round }</b> · { $game }
long-awaiting-flip = Czekamy, aż { $name } odwróci kafelek w moim czacie prywatnym.
long-awaiting-visits = W moim czacie prywatnym czekam na ruch: { $names }.
has-flipped = Kafelek odwrócony, { $name } już tylko patrzy.
long-all-played = Wszyscy już zagrali.
long-study = Planszę można oglądać, dopóki ktoś nie zacznie swojego ruchu.
reminder = ⏰ <b>Przypominam:</b> czas się kończy.
flip-long = 🤫 <b>Ty odwracasz!</b> Naciśnij kafelek, który chcesz odwrócić.
invite = 🍪 <b>Twoja kolej!</b> To zajmie minutę: obejrzyj starą planszę, znajdź zmianę na czas i zagłosuj.
look = 👀 <b>Tak wyglądała plansza przed odwróceniem.</b> Gdy ją zapamiętasz, naciśnij <b>Gotowe</b>. Czas minie { $when }.
look-used-up = Twój czas na starą planszę już minął, więc od razu pokażę zmienioną.
visit-cover = 🙈 <b>Zamknij oczy…</b> Stoper ruszy, gdy pojawi się zmieniona plansza.
visit-race =
    ⚡ <b>Co się zmieniło?</b> Stoper ruszył!
    +2 albo −1. Koniec { $when }.
own-right = ✅ Trafione! { $tile } w { $time }. Dostaniesz +2, chyba że ktoś będzie szybszy.
own-found = ✅ Trafione! { $tile } w { $time }. Dostaniesz +2, a za najlepszy czas jeszcze +1.
own-wrong = ❌ To był kafelek { $tile }. Twój wybór: { $own } w { $time }.
vote-is-in = 🗳 Mam twój głos: <b>{ $vote }</b>. Możesz go zmienić do końca rundy.
vote-is-in-briefly = 🗳 Mam twój głos: <b>{ $vote }</b>.
vote-half-in = 🗳 Twój głos na razie: <b>{ $vote }</b>.
reveal-to-come = Twój wynik pokażę tutaj.
result-next = Teraz odwraca { $name }, a potem dam ci znać.
result-deserted = Za mało osób na kolejną rundę, więc gra czeka.
plan-on-offer = 🤫 <b>Potem ty odwracasz.</b> Wybierz już teraz.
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
end-could-not-post = 🏁 <b>Koniec gry:</b> nie udało mi się pisać w grupie. Może temat jest zamknięty albo mnie wyciszono.
you-won = 🏆 <b>Wygrywasz z wynikiem { $score }!</b>
you-were-removed = 🚪 Usunięto cię z tej gry.
not-counted-for-you = Nie liczy się do twoich wyników.
unrated =
    { $reason ->
        [computer] <i>Poza rankingiem: grał komputer.</i>
       *[same-line-up] <i>Poza rankingiem: ten skład ma już dziś trzy gry rankingowe.</i>
    }
achievements-many = 🏅 Tyle nowych odznak! Swoje zobaczysz w /me.

## Toasts

toast-joined-late = Grasz z nami! Zaczynasz od następnej rundy, z 2 punktami.
toast-more-seats = Teraz jest osiem miejsc. Naciśnij „Dołącz”, żeby usiąść.
toast-too-many-alerts = Zbyt wiele osób czeka tu już na powiadomienie.
alert-set = 🔔 Dam ci raz znać, prywatnie, gdy w grupie ruszą następne zapisy.
toast-youngest = Ty zaczniesz.
toast-planned = W następnej rundzie odwrócisz { $tile }.
toast-visit = Oto plansza przed odwróceniem.
refusal-already-seated = Masz już miejsce przy stole.
refusal-table-full = Wszystkie miejsca są zajęte. Następnym razem /party pomieści wszystkich.
refusal-lobby-full = Wszystkie miejsca są zajęte. Naciśnij „Więcej miejsc”.
refusal-join-first = Jeszcze nie grasz. Naciśnij „Dołącz” między rundami!
refusal-from-next-round = Grasz od następnej rundy.
refusal-not-seated = Najpierw naciśnij „Dołącz”.
refusal-needs-players = Do gry trzeba dwojga. Poczekaj na kogoś albo dodaj komputer.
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
party-instead = 🎉 Jest was więcej? Zamknijcie zapisy przez /stop: /party pomieści wszystkich.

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
rivalries = <b>Pojedynki</b> (wyżej–remis–niżej)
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
rules-long = Każdy szuka osobno w moim prywatnym czacie, a pierwszy jest najkrótszy czas.
