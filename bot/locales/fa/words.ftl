### Machine-made translation from English, which no native speaker has checked yet.
button-words = صفحه‌ی متنی
words-are-off = 🔊 <b>صفحه‌ی متنی</b>، برای صفحه‌خوان: خاموش.
words-are-on = 🔊 <b>صفحه‌ی متنی</b>: روشن. از بازی بعدی‌ات در این چت، هر صفحه به شکل متن هم می‌آید و وقت بیشتری داری. این نتیجه‌ها علامت می‌خورند و بر اساس سرعت رتبه نمی‌گیرند.
words-board = صفحه، ردیف به ردیف:
words-under = زیر { $tile }: { cookie }.
words-napkins = بقیه‌ی کارت‌ها پوشیده‌اند.
words-played = 🔊 با صفحه‌ی متنی بازی شد.
words-tile = { $tile } { cookie }
