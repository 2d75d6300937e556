### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = Wspinaj się po drabinie, masz trzy życia
ladder-title = Drabina
ladder-label = drabina { $tag }
button-ladder = 🪜 Wejdź na drabinę
button-climb = 🪜 W górę
button-climb-again = 🪜 Jeszcze raz
ladder-about =
    🪜 <b>Drabina</b>
    { $to ->
        [group] Znajdźcie odwrócone ciastko, aby wejść poziom wyżej. Plansza rośnie, a czasu na zapamiętanie ubywa. Każde pudło kosztuje jedno z trzech żyć.
       *[person] Znajdź odwrócone ciastko, aby wejść poziom wyżej. Plansza rośnie, a czasu na zapamiętanie ubywa. Każde pudło kosztuje jedno z trzech żyć.
    }
ladder-in-a-group = Wspinaczka odbywa się w moim czacie prywatnym, a /top pokazuje, kto stąd jest najwyżej.
rules-ladder = Na drabinie nie ma punktów. Znajdź kafelek, aby wejść poziom wyżej; inaczej tracisz jedno z trzech żyć i powtarzasz poziom. Odgadnij całe ciastko trzy razy z rzędu, aby odzyskać życie.
ladder-status = 🪜 <b>Poziom { $level }</b> { $hearts }
ladder-study = 👀 Zapamiętaj ciastka. Naciśnij <b>Gotowe</b> albo odwrócę jedno { $when }.
ladder-cover = 🙈 Zamknij oczy! Odwracam ciastko.
ladder-race =
    ⚡ <b>Który kafelek się zmienił?</b>
    Pudło kosztuje życie. Masz { $seconds } s.
ladder-found = ✅ Tak, to { $tile }!
ladder-missed = 💔 Chodziło o { $tile }.
ladder-vote = 🗳 <b>Co było wcześniej na { $tile }?</b> Wybierz kształt i kolor.
ladder-passed = ✅ <b>Poziom { $level } zaliczony!</b>
ladder-failed = 💔 <b>Pudło na poziomie { $level } kosztuje życie.</b>
ladder-named =
    { $count ->
        [0] 🍪 Odgadnij całe ciastko trzy razy z rzędu, aby odzyskać stracone życie.
       *[other] 🍪 Ciastko odgadnięte: { $count } z 3 z rzędu.
    }
ladder-life-back = ❤️ Trzy trafione ciastka z rzędu przywracają życie!
ladder-look = Na zapamiętanie będzie { $seconds } s.
ladder-next = Naciśnij <b>Gotowe</b>, kiedy zechcesz.
ladder-paused = ⏸ Drabina czeka. Naciśnij <b>Już jestem</b>, a dostaniesz nową planszę.
picture-level = Poziom { $level }
ladder-reached = 🪜 <b>Twój wynik to poziom { $level }!</b>
ladder-new-best = 🏆 To twój nowy rekord.
ladder-best = 🏆 Twój rekord to poziom { $level }.
ladder-lapsed = ⌛ Wspinaczka zakończyła się po dobie bez ruchu.
ladder-unplayed = 🛑 Ta wspinaczka skończyła się przed rozegraniem pierwszej rundy, więc się nie liczy.
ladder-share = 🪜 Mój wynik na drabinie Cookieflip to poziom { $level }. Wejdziesz wyżej?
picture-new-best = Nowy rekord!
figure-level = Poziom
figure-best-level = Rekord
figure-climbs = Podejścia
ladder-board = Drabina · rekordy
ladder-line = { $label } { $name }: poziom <b>{ $level }</b>
ladder-board-empty = Nikt stąd jeszcze się nie wspinał. Kto pierwszy? /ladder
achievement-head-for-heights = Bez lęku wysokości
achievement-head-for-heights-how = wejdź na 10. poziom drabiny.
achievement-top-shelf = Górna półka
achievement-top-shelf-how = wejdź na 15. poziom drabiny.
achievement-second-helping = Dokładka
achievement-second-helping-how = odzyskaj życie na drabinie.
