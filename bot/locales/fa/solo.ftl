### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = تک‌نفره
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } ثانیه
solo-cover =
    🙈 <b>دور { $round } از { $rounds }: چشم‌ها بسته!</b>
    صفحه‌ی تازه که بیاید، کرنومترت راه می‌افتد.
solo-race =
    ⚡ <b>دور { $round }: کدام کارت عوض شد؟</b>
    درست +2، غلط −1. { $seconds } ثانیه وقت داری.
solo-found = ✅ { $tile } را در { $time } پیدا کردی.
solo-wrong = ❌ کارت { $tile } بود. تو { $own } را نشان دادی.
solo-vote-ends = پایان: { $when }.
solo-round =
    جواب‌هایت: { $moves }
    این دور: { $gain }. امتیازت: <b>{ $score }</b>.
solo-next-round = 👀 صفحه‌ی فعلی را خوب ببین. <b>آماده‌ام</b> را بزن، وگرنه { $when } دوباره برمی‌گردانم.
solo-last-round = 🏁 این دور آخر بود! برای دیدن نتیجه <b>آماده‌ام</b> را بزن.
button-share = فرستادن
refusal-round-goes-on = وسط دور نمی‌شود مکث کرد. بازی بین دورها منتظرت می‌ماند.
picture-tile = کارت
picture-shape = شکل
picture-colour = رنگ
