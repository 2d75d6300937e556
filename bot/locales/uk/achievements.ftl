### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 Досягнення: { $earned } з { $total }
achievement-new = 🏅 Нове досягнення: <b>{ $achievement }</b>
achievement-first-bite = На зубок
achievement-first-bite-how = дограй гру до кінця.
achievement-first-win = Тертий калач
achievement-first-win-how = виграй гру.
achievement-perfect-round = Ідеальний раунд
achievement-perfect-round-how = вгадай плитку, форму й колір в одному раунді.
achievement-lightning = Блискавка
achievement-lightning-how = знайди плитку швидше ніж за дві секунди.
achievement-sharp-eye = Гостре око
achievement-sharp-eye-how = знайди чотири плитки за одну гру.
achievement-flawless = Ні крихти
achievement-flawless-how = виграй без жодної помилки в плитках і голосуваннях.
achievement-comeback = Ривок
achievement-comeback-how = виграй, відігравши п’ять балів відставання.
achievement-photo-finish = Фотофініш
achievement-photo-finish-how = виграй із відривом в один бал.
achievement-hat-trick = Хет-трик
achievement-hat-trick-how = виграй три гри поспіль.
achievement-full-table = Повний стіл
achievement-full-table-how = обіграй щонайменше трьох людей в одній грі.
achievement-slow-bake = На малому вогні
achievement-slow-bake-how = дограй довгу гру.
achievement-robot-tamer = Гроза роботів
achievement-robot-tamer-how = обіграй комп’ютер на складному рівні.
