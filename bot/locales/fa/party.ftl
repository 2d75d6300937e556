### Machine-made translation from English, which no native speaker has checked yet.
###
### A party. Captions are HTML. Buttons, refusals, "My score" and picture labels are plain text.

command-party = شروع دورهمی: کل گروه با هم بازی می‌کند
button-my-score = امتیاز من
button-ranking = رده‌بندی کامل
button-find-me = جای من
button-podium = سکو

## Rounds

party-placeholder = 🎉 دورهمی! همه بازی می‌کنند، از همین حالا.
party-study =
    🎉 <b>دورهمی! صفحه را خوب ببینید:</b> { $when } یک کلوچه را برمی‌گردانم.
    بعد با دکمه‌ها بگویید کدام کارت عوض شد و قبلاً آنجا چه بود. پیوستن لازم نیست: فقط بازی کنید.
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
party-tallies = کارت درست: <b>{ $found }</b> از { $count } نفر. کلوچه‌ی درست: <b>{ $named }</b> نفر.
party-nobody-yet = هنوز کسی بازی نمی‌کند. نفر اول باشید!
party-climber = 📈 { $name } به رتبه‌ی { $place } رسید
party-next = 👀 صفحه را خوب ببینید: { $when } دوباره برمی‌گردانم. همه می‌توانند بازی کنند.

## My score

party-own-round = دور { $round }: { $did }. یعنی { $gain }.
party-own-place = امتیازت: { $score }. رتبه‌ات: { $place } از { $count }.
party-own-new = با { $score } امتیاز وارد بازی شدی. رتبه‌ات آخر دور معلوم می‌شود.
party-own-gone = دیگر در این دورهمی نیستی. امتیازت { $score } بود.
party-not-played = در این دورهمی بازی نکردی.

## The end

party-many-win = 🏆 <b>{ $count } نفر با { $score } امتیاز، مشترکاً برنده شدند!</b>
party-nobody-came = 🏁 <b>دورهمی تمام شد:</b> دو دور کسی دکمه‌ای نزد.
party-everyone-left = 🏁 <b>دورهمی تمام شد:</b> کسی در آن نمانده.
party-ended-early = زودتر تمام شد، چون دو دور کسی دکمه‌ای نزد.
party-tie = <i>در تساوی، هر که بیشتر پیدا کرده جلوتر است، و بعد هر که سریع‌تر بوده.</i>
party-too-small = <i>برای ثبت برد در /top دست‌کم { $fewest } بازیکن لازم است.</i>
party-ranking = 🎉 <b>رده‌بندی کامل</b> ({ $page } از { $pages })

## Commands

party-is-on = اینجا دورهمی برپاست و همه می‌توانند بازی کنند: دکمه‌ها که آمد، یک کارت انتخاب کن.
party-after-the-lobby = اینجا یک لابی باز است. آن بازی که تمام یا متوقف شود، می‌شود دورهمی را شروع کرد.
party-instead-of-a-full-table = اینجا یک بازی در جریان است و میزش پر است. تمام که شد، /party برای همه جا دارد.
party-instead = 🎉 تعدادتان بیشتر است؟ این لابی را با /stop ببندید: /party برای همه جا دارد.
party-kick-by-name = در فهرست نیست؟ /kick را با بخشی از اسمش بفرست.
refusal-party-full = این دورهمی پر است: 500 بازیکنش تکمیل شده. دورهمی بعدی می‌بینمت!
refusal-party-goes-on = دورهمی مکث ندارد. اگر از یک دور جا بمانی، چیزی از دست نمی‌دهی.
refusal-not-the-opener = فقط ادمین یا کسی که دورهمی را شروع کرده می‌تواند متوقفش کند.

## Pictures

picture-party-round = دور { $round } از { $rounds }
picture-party-first = اول، در { $time }
picture-party-nobody = کسی پیدایش نکرد
picture-party-found = کارت درست
picture-party-named = کلوچه‌ی درست
picture-party-of = دورهمی { $count } نفره
