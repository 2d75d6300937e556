### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 Odznaki: { $earned } z { $total }
achievement-new = 🏅 Nowa odznaka: <b>{ $achievement }</b>
achievement-first-bite = Pierwszy kęs
achievement-first-bite-how = ukończ grę.
achievement-first-win = Słodka wygrana
achievement-first-win-how = wygraj grę.
achievement-perfect-round = Runda na medal
achievement-perfect-round-how = traf kafelek, kształt i kolor w jednej rundzie.
achievement-lightning = Błyskawica
achievement-lightning-how = znajdź kafelek w mniej niż dwie sekundy.
achievement-sharp-eye = Sokole oko
achievement-sharp-eye-how = znajdź cztery kafelki w jednej grze.
achievement-flawless = Co do okruszka
achievement-flawless-how = wygraj bez żadnej pomyłki w głosach i kafelkach.
achievement-comeback = Wielki powrót
achievement-comeback-how = odrób pięć punktów straty i wygraj.
achievement-photo-finish = O włos
achievement-photo-finish-how = wygraj jednym punktem.
achievement-hat-trick = Trzy z rzędu
achievement-hat-trick-how = wygraj trzy gry z rzędu.
achievement-full-table = Pełny stół
achievement-full-table-how = pokonaj co najmniej trzy osoby w jednej grze.
achievement-slow-bake = Długi wypiek
achievement-slow-bake-how = ukończ długą grę.
achievement-robot-tamer = Postrach robotów
achievement-robot-tamer-how = pokonaj komputer na poziomie trudnym.
