### Machine-made translation from English, which no native speaker has checked yet.

command-duel = با یک لینک دوستانت را به چالش بکش
duel-title = دوئل‌ها
duel-label = دوئل { $tag }
button-duel = ⚔️ شروع دوئل
button-accept = قبول
button-rematch = 🔁 بازی برگشت
button-duel-table = همه‌ی امتیازها
button-no-rematches = بازی برگشت نمی‌خواهم
rules-duel = پنج دور تنها بازی می‌کنی و حریفت همان تغییرها را بازی می‌کند. امتیاز بیشتر می‌برد و در تساوی، زمان کمتر.
duel-choose =
    ⚔️ <b>با یک دوست دوئل کن!</b>
    پنج دور بازی کن، بعد لینک همان تغییرها را بفرست. کدام صفحه؟
duel-offer =
    ⚔️ <b>{ $name } تو را به چالش می‌کشد!</b>
    امتیازش { $score } از { $best } است. جلو می‌زنی؟
duel-about = پنج بار یواشکی کلوچه‌ای را برمی‌گردانم. پیدایش کن و بگو قبلش آنجا چه بود. فقط یک فرصت داری و بقیه‌ی کسانی که این لینک را دارند نام و امتیازت را می‌بینند.
duel-rematch-offer =
    🔁 <b>{ $name } بازی برگشت می‌خواهد!</b>
    امتیازش { $score } از { $best } است. جلو می‌زنی؟
duel-no-more = 🔕 انجام شد. این شخص دیگر نمی‌تواند برایت درخواست بازی برگشت بفرستد.
duel-is-on = یک دوئل نیمه‌کاره داری. اول آن را تمام کن.
duel-why-not =
    { $why ->
       *[mistyped] لینک این دوئل اشتباه یا ناقص است. بخواه دوباره برایت بفرستند.
        [expired] مهلت این دوئل تمام شده. هر لینک 7 روز اعتبار دارد.
        [erased] این دوئل دیگر نیست، چون سازنده‌اش اطلاعاتش را پاک کرده.
        [own] این دوئل خودت است. دوستانت باید قبولش کنند!
        [played] این دوئل را قبلاً بازی کرده‌ای و هر کس یک فرصت دارد.
        [full] این دوئل پر شده. هر لینک { $people } نفر جا دارد.
        [private] این بازی برگشت برای کس دیگری است.
        [stranger] دوئلی بین شما دو نفر ثبت نشده، پس نمی‌توانم بازی برگشت بفرستم.
        [refused] حریفت بازی برگشت قبول نمی‌کند. هنوز می‌توانی لینک بفرستی.
        [asked] قبلاً برای این شخص بازی برگشت فرستاده‌ای. منتظر جوابش هستیم.
        [links] { $most } لینک دوئل باز داری که سقف مجاز است. وقتی مهلت یکی تمام شد دوباره امتحان کن.
        [rematches] { $most } بازی برگشتِ بی‌جواب داری که سقف مجاز است. وقتی یکی بازی شد یا مهلتش گذشت دوباره امتحان کن.
    }
duel-study =
    👀 <b>جای کلوچه‌ها یادت بماند.</b> یواشکی یکی را برمی‌گردانم.
    دکمه‌ی <b>{ button-ready }</b> را بزن، وگرنه { $when } شروع می‌کنیم.
duel-rival-round = ⚔️ { $name }: { $gain }، در مجموع <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>دوئلت منتظر توست.</b>
    نوبت دور { $round } از { $rounds } است و <b>{ $score }</b> امتیاز داری.
duel-unfinished = 🛑 دوئل پیش از دور آخر تمام شد، پس کسی به چالش کشیده نمی‌شود.
duel-not-used = 🛑 دوئل پیش از اولین برگرداندن تمام شد، پس فرصتت باقی است.
duel-ready =
    ⚔️ <b>امتیازت { $score } از { $best } شد.</b> چه کسی جلو می‌زند؟
    دکمه‌ی <b>{ button-share }</b> را بزن و تا { $people } نفر را به چالش بکش.
duel-open-until = پایان مهلت لینک: { $when }
duel-share = ⚔️ در Cookieflip امتیازم { $score } از { $best } شد. می‌توانی مرا ببری؟
duel-sent =
    🔁 <b>امتیازت { $score } از { $best } شد.</b>
    حالا نوبت { $name } است. نتیجه را به تو می‌گویم.
duel-result =
    { $result ->
        [won] 🏆 <b>بردی!</b> تو { $own } امتیاز گرفتی و { $name }، { $theirs } امتیاز.
        [lost] ⚔️ <b>{ $name } برد</b>، { $theirs } به { $own }.
       *[drawn] 🤝 <b>مساوی!</b> تو { $own } امتیاز گرفتی و { $name }، { $theirs } امتیاز.
    }
duel-by-time = زمان کمتر برنده را تعیین کرد.
duel-untimed = با صفحه‌ی متنی، زمان حساب نمی‌شود.
duel-cut-short = دوئل ناتمام ماند، پس امتیاز تا همان‌جا حساب می‌شود.
duel-tally = بردها: تو <b>{ $wins }</b>، { $name } <b>{ $losses }</b>.
duel-place = رتبه‌ات در این لینک: <b>{ $place }</b> از { $count }.
duel-gathered =
    ⚔️ <b>رتبه‌ات در دوئل خودت: { $place } از { $count }.</b>
    نتیجه‌های تازه همین‌جا می‌آید. برای بازی برگشت روی یک نام بزن.
duel-table = ⚔️ <b>دوئل</b> · چالش { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = متنی
duel-players = بازیکن‌ها: { $count }
duel-record = ⚔️ <b>دوئل‌های تو</b> · برد { $wins }، باخت { $losses }، مساوی { $draws }
picture-duel = دوئل
picture-duel-anybody = کی حریف است؟
picture-duel-points = امتیاز
picture-duel-time = زمان
picture-duel-won = برد
picture-duel-lost = باخت
picture-duel-drawn = مساوی
duel-card =
    ⚔️ <b>{ $name } همه را به چالش می‌کشد!</b>
    پنج دور، در چت خصوصی من. امتیازش: { $score } از { $best }. کی جلو می‌زند؟
duel-card-waiting =
    ⚔️ <b>{ $name } دوئل می‌خواهد!</b>
    { $name }، دکمه‌ی زیر را بزن و پنج دور بازی کن. بعد چالش همین‌جا برای همه باز می‌شود.
duel-card-gone = ⚔️ این چالش برداشته شد.
achievement-duellist = آماده‌ی نبرد
achievement-duellist-how = یک دوئل را با کسی تا آخر بازی کن.
achievement-duel-win = ضربه‌ی کاری
achievement-duel-win-how = یک دوئل را ببر.
achievement-duel-crowd = حریف‌طلب
achievement-duel-crowd-how = کاری کن پنج نفر لینک دوئلت را بازی کنند.
