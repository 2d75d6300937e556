### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = شروع دورهمی: کل گروه با هم بازی می‌کند
button-my-score = امتیاز من
button-ranking = رده‌بندی کامل
button-find-me = جای من

## Rounds

party-placeholder = 🎉 دورهمی! همه بازی می‌کنند، از همین حالا.
party-study =
    🎉 <b>دورهمی! صفحه را خوب ببینید:</b> { $when } یک کلوچه را برمی‌گردانم.
    بعد روی کارتی که عوض شد بزنید. پیوستن لازم نیست!
party-cover =
    🙈 <b>دور { $round } از { $rounds }: چشم‌ها بسته!</b>
    دارم یک کلوچه را برمی‌گردانم.
party-race =
    ⚡ <b>دور { $round }: کدام کارت عوض شد؟</b>
    درست +2، اول +3، غلط −1. تا { $when }.
party-finders =
    { $count ->
        [0] کسی پیدایش نکرد.
        [one] یک نفر پیدایش کرد.
       *[other] { $count } نفر پیدایش کردند.
    }
party-first = ⚡ نفر اول: { $name }، در { $time }
party-tallies = کارت درست: { $found } از { $count } نفر. کلوچه‌ی درست: { $named } نفر.
party-nobody-yet = هنوز کسی بازی نمی‌کند. نفر اول باشید!
party-climber = 📈 { $name } به رتبه‌ی { $place } رسید
party-next = 👀 صفحه را خوب ببینید: { $when } دوباره برمی‌گردانم.
party-has-room = همه می‌توانند بازی کنند.

## My score

party-own-round = دور { $round }: { $moves }. یعنی { $gain }.
party-own-place = امتیازت: { $score }. رتبه‌ات: { $place } از { $count }.
party-own-none = هنوز امتیازی نداری. یک کارت انتخاب کن یا رأی بده تا وارد شوی!
party-own-new = با { $score } امتیاز وارد بازی شدی. رتبه‌ات آخر دور معلوم می‌شود.
party-own-gone = دیگر در این دورهمی نیستی. امتیازت { $score } بود.
party-own-removed = از این دورهمی بیرون گذاشته شدی. امتیازت { $score } بود.
party-not-played = در این دورهمی بازی نکردی.

## The end

party-many-win = 🏆 <b>{ $count } نفر با { $score } امتیاز، مشترکاً برنده شدند!</b>
party-nobody-came = 🏁 <b>دورهمی تمام شد:</b> دو دور کسی دکمه‌ای نزد.
party-everyone-left = 🏁 <b>دورهمی تمام شد:</b> کسی در آن نمانده.
party-no-winner = 🏁 <b>دورهمی تمام شد،</b> بدون برنده.
party-ended-early = زودتر تمام شد، چون دو دور کسی دکمه‌ای نزد.
party-for-fun = <i>رتبه‌ی اصلی در «{ button-my-score }» است.</i>
party-tie = <i>در تساوی، هر که بیشتر پیدا کرده جلوتر است، و بعد هر که سریع‌تر بوده.</i>
party-too-small = <i>برای ثبت برد در /top دست‌کم { $fewest } بازیکن لازم است.</i>
party-ranking = 🎉 <b>رده‌بندی کامل</b> ({ $page } از { $pages })

## Commands

party-is-on = اینجا دورهمی برپاست و همه می‌توانند بازی کنند: دکمه‌ها که آمد، یک کارت انتخاب کن.
refusal-party-full = این دورهمی پر است: به سقف 500 بازیکن رسیده. دورهمی بعدی می‌بینمت!
refusal-party-goes-on = دورهمی مکث ندارد. اگر از یک دور جا بمانی، چیزی از دست نمی‌دهی.
refusal-not-the-opener = فقط ادمین یا کسی که دورهمی را شروع کرده می‌تواند متوقفش کند.

## Pictures

picture-party-round = دور { $round } از { $rounds }
picture-party-first = اول، در { $time }
picture-party-nobody = کسی پیدایش نکرد
picture-party-found = کارت درست
picture-party-named = کلوچه‌ی درست
picture-for-fun = برای تفریح
picture-party-of = دورهمی { $count } نفره

## Parties, in /top and /me

button-parties = دورهمی
top-parties = { $span } · دورهمی‌ها
top-parties-empty = هنوز کسی در این جدول نیست. /party را بفرست تا کل گروه با هم بازی کند!
parties-rules = <i>به‌ازای هر نفری که شکست بدهی یک امتیاز می‌گیری، و برای برد { $first } امتیاز دیگر. برد فقط در دورهمیِ دست‌کم { $fewest } نفره حساب می‌شود.</i>
parties-best = <i>{ $games } دورهمی برترت در ماه حساب می‌شود.</i>
parties-latest = آخرین دورهمی‌ها
parties-finish = { $day }: رتبه‌ی <b>{ $place }</b> از { $count } · نتیجه { $score }
figure-parties = دورهمی‌ها
figure-month-points = امتیاز این ماه
figure-score = نتیجه
figure-players = بازیکن‌ها
crowning-party = 👑 تاج دورهمی‌ها به <b>{ $names }</b> رسید!
rules-party = همه با هم بازی می‌کنند و با نشان دادن یا رأی دادن وارد می‌شوند. همه می‌توانند کارت را پیدا کنند و نفر اول +1 بیشتر می‌گیرد. بعد از هفت دور، بیشترین امتیاز می‌برد.
help-party =
    🎉 <b>یک دورهمی در جریان است.</b> برای پیوستن، زیر صفحه کارتی را بزنید یا رأی بدهید. مکث ندارد.
    /board فرستادن دوباره‌ی آن
    /rules توضیح آن
    /leave بیرون رفتن از آن
    /stop پایان دادن، برای ادمین یا کسی که شروعش کرده

## News, hints, awards and look-ups

button-party-details = جزئیات
party-new-leader = 👑 { $name } صدرنشین شد!
party-photo-finish = 📸 شانه‌به‌شانه! { $name } با اختلافی ناچیز اول شد.
party-fooled = 🙈 این یکی همه را گول زد!
party-hint-vote = 💡 بعد، کلوچه‌ای را انتخاب کن که قبل از برگرداندن آنجا بود.
party-hint-study = 💡 بعد، دوباره صفحه را خوب ببین: کارت برگردانده‌شده همان‌طور می‌ماند.
party-award =
    { $award ->
        [quickest] ⚡ سریع‌ترین جواب دورهمی مال تو بود: { $time }!
        [every-tile] 🎯 در همه‌ی دورها کارت را پیدا کردی!
        [cookies] 🍪 چه حافظه‌ای! کلوچه‌هایی که کامل گفتی: { $count }.
        [tiles] 🎯 چه چشم تیزی! کارت‌هایی که پیدا کردی: { $count }.
       *[every-round] 👏 همه‌ی دورها را بازی کردی!
    }
party-own-month = امتیاز دورهمی‌هایت در این ماه: { $points }.
party-not-your-link = این لینک مال تو نیست، یا دورهمی دیگر وجود ندارد. در گروه، زیر دورهمی «{ button-ranking }» را بزن.
party-line = { $place }. { $name }: { $score }
