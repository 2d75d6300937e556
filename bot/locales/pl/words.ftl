### Machine-made translation from English, which no native speaker has checked yet.
button-words = Plansza słowami
words-are-off = 🔊 <b>Plansza słowami</b>, dla czytnika ekranu: wyłączona.
words-are-on = 🔊 <b>Plansza słowami</b>: włączona. Od następnej gry w tym czacie każda plansza przyjdzie też jako tekst, a ty dostaniesz więcej czasu. Takie wyniki są oznaczane i nie liczy się w nich szybkość.
words-board = Plansza, rząd po rzędzie:
words-under = Pod { $tile }: { cookie }.
words-napkins = Pozostałe kafelki są zakryte.
words-played = 🔊 Gra z planszą opisaną słowami.
words-tile = { $tile } { cookie }
