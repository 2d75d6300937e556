### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 الإنجازات: { $earned } من { $total }
achievement-new = 🏅 إنجاز جديد: <b>{ $achievement }</b>
achievement-first-bite = أول قضمة
achievement-first-bite-how = إكمال لعبة.
achievement-first-win = حلاوة الفوز
achievement-first-win-how = الفوز بلعبة.
achievement-perfect-round = جولة مثالية
achievement-perfect-round-how = إصابة البطاقة والشكل واللون في جولة واحدة.
achievement-lightning = البرق
achievement-lightning-how = إيجاد البطاقة في أقل من ثانيتين.
achievement-sharp-eye = عين الصقر
achievement-sharp-eye-how = إيجاد أربع بطاقات في لعبة واحدة.
achievement-flawless = بلا فتات
achievement-flawless-how = الفوز مع إصابة كل تصويت، وبلا بطاقة خاطئة.
achievement-comeback = عودة قوية
achievement-comeback-how = الفوز بعد التأخر بخمس نقاط.
achievement-photo-finish = بفارق شعرة
achievement-photo-finish-how = الفوز بفارق نقطة واحدة.
achievement-hat-trick = ثلاثية
achievement-hat-trick-how = الفوز بثلاث ألعاب متتالية.
achievement-full-table = طاولة كاملة
achievement-full-table-how = التفوق على ثلاثة أشخاص على الأقل في لعبة واحدة.
achievement-slow-bake = على نار هادئة
achievement-slow-bake-how = إكمال لعبة طويلة.
achievement-robot-tamer = ترويض الآلة
achievement-robot-tamer-how = هزيمة الحاسوب الصعب.
