### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 Достижения: { $earned } из { $total }
achievement-new = 🏅 Новое достижение: <b>{ $achievement }</b>
achievement-first-bite = На зубок
achievement-first-bite-how = доиграй игру до конца.
achievement-first-win = Тёртый калач
achievement-first-win-how = выиграй игру.
achievement-perfect-round = Идеальный раунд
achievement-perfect-round-how = угадай плитку, форму и цвет в одном раунде.
achievement-lightning = Молния
achievement-lightning-how = найди плитку быстрее чем за две секунды.
achievement-sharp-eye = Глаз-алмаз
achievement-sharp-eye-how = найди четыре плитки за одну игру.
achievement-flawless = Ни крошки
achievement-flawless-how = выиграй без единой ошибки в плитках и голосованиях.
achievement-comeback = Рывок
achievement-comeback-how = выиграй, отыграв пять очков отставания.
achievement-photo-finish = Фотофиниш
achievement-photo-finish-how = выиграй с отрывом в одно очко.
achievement-hat-trick = Хет-трик
achievement-hat-trick-how = выиграй три игры подряд.
achievement-full-table = Полный стол
achievement-full-table-how = обыграй хотя бы трёх человек в одной игре.
achievement-slow-bake = На малом огне
achievement-slow-bake-how = доиграй долгую игру.
achievement-robot-tamer = Гроза роботов
achievement-robot-tamer-how = обыграй компьютер на сложном уровне.
