### Machine-made translation from English, which no native speaker has checked yet.
button-words = اللوحة بالكلمات
words-are-off = 🔊 <b>اللوحة بالكلمات</b>، لقارئ الشاشة: متوقفة.
words-are-on = 🔊 <b>اللوحة بالكلمات</b>: مفعّلة. من لعبتك القادمة في هذه المحادثة تصلك كل لوحة نصًا أيضًا، مع وقت أطول. توضع علامة على هذه النتائج ولا تُرتَّب بالسرعة.
words-board = اللوحة، صفًا صفًا:
words-under = تحت { $tile }: { cookie }.
words-napkins = بقية البطاقات مغطاة.
words-played = 🔊 كانت اللوحة بالكلمات.
words-tile = { $tile } { cookie }
