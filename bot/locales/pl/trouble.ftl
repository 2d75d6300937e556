### Machine-made translation from English, which no native speaker has checked yet.
###
### Limits, outages, broken games and long work.

trouble-set-aside = ⚠️ W grze { $tag } coś poszło nie tak po mojej stronie, więc odkładam ją na bok. To niczyja wina, a czas nie biegnie. Jeśli mój opiekun ją naprawi, przywrócę ją. Na razie można zacząć inną.
trouble-resumed = ✅ Gra { $tag } wraca, razem ze straconym czasem.
trouble-aside-toast = Coś poszło nie tak po mojej stronie, więc ta gra czeka, aż mój opiekun ją naprawi. Można zacząć inną.
trouble-taken-down = Ta gra została usunięta.
trouble-stale-opening = Nie było mnie, gdy wysłano /{ $command }. Wyślij to ponownie, jeśli nadal chcesz zagrać.

share-of-person =
    { $pool ->
        [lobby] Twoje imię jest już w tylu otwartych zapisach, ile przypada na osobę ({ $most }). Najpierw zacznij jedną z tych gier albo z niej wyjdź.
        [long] Masz już tyle trwających długich gier, ile przypada na osobę ({ $most }). Spróbuj, gdy któraś się skończy.
       *[live] Masz już tyle trwających gier na żywo, ile przypada na osobę ({ $most }). Spróbuj, gdy któraś się skończy.
    }
share-of-chat =
    { $pool ->
        [lobby] W tej grupie jest już tyle otwartych zapisów, ile przypada na grupę ({ $most }). Najpierw zacznij jedną z tych gier albo użyj /stop.
        [long] W tej grupie trwa już tyle długich gier, ile przypada na grupę ({ $most }). Spróbuj, gdy któraś się skończy.
       *[live] W tej grupie trwa już tyle gier na żywo, ile przypada na grupę ({ $most }). Spróbuj, gdy któraś się skończy.
    }
share-of-everyone = W pojedynkę gra teraz tyle osób, ile dam radę obsłużyć ({ $most }). Spróbuj za minutę.

forget-under-way = 🧹 Usuwam twoje dane. Gier jest dużo, a ta wiadomość powie, kiedy skończę.
forget-too-late = Usuwanie twoich danych zostało już potwierdzone i trwa. Nie da się go anulować.
forget-nothing-stored = Nie mam żadnych twoich danych: albo zostały już usunięte, albo nigdy ich tu nie było.
