### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 دستاوردها: { $earned } از { $total }
achievement-new = 🏅 دستاورد تازه: <b>{ $achievement }</b>
achievement-first-bite = گاز اول
achievement-first-bite-how = یک بازی را تمام کن.
achievement-first-win = برد شیرین
achievement-first-win-how = یک بازی را ببر.
achievement-perfect-round = دور بی‌نقص
achievement-perfect-round-how = در یک دور کارت، شکل و رنگ را درست بگو.
achievement-lightning = برق‌آسا
achievement-lightning-how = کارت را در کمتر از دو ثانیه پیدا کن.
achievement-sharp-eye = تیزبین
achievement-sharp-eye-how = در یک بازی چهار کارت پیدا کن.
achievement-flawless = بی‌خطا
achievement-flawless-how = همه‌ی رأی‌ها را درست بده و بدون کارت غلط ببر.
achievement-comeback = بازگشت
achievement-comeback-how = پنج امتیاز عقب بیفت و باز هم برنده شو.
achievement-photo-finish = برد میلی‌متری
achievement-photo-finish-how = با یک امتیاز اختلاف ببر.
achievement-hat-trick = هت‌تریک
achievement-hat-trick-how = سه بازی پشت سر هم را ببر.
achievement-full-table = میز پر
achievement-full-table-how = در یک بازی دست‌کم سه نفر را شکست بده.
achievement-slow-bake = آرام‌پز
achievement-slow-bake-how = یک بازی طولانی را تمام کن.
achievement-robot-tamer = حریف ربات
achievement-robot-tamer-how = رایانه‌ی سخت را شکست بده.
