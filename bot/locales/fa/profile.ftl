### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 یک بازی حافظه برای تو و دوستانت.

    کلوچه‌ها را خوب ببینید و چشم‌هایتان را ببندید. یک نفر یواشکی کلوچه‌ای را برمی‌گرداند. بقیه سر پیدا کردنش مسابقه می‌دهند و بعد رأی می‌دهند که قبلش آنجا چه بود.

    من را به گروهی اضافه کن و برای یک بازی سریع /play یا برای بازی چندروزه /longgame را بفرست. یا «شروع» را بزن تا همین‌جا تمرین کنی.
about-short = بازی حافظه برای گروه‌ها: کلوچه‌ی برگردانده‌شده را پیدا کن و یادت بیاور قبلش آنجا چه بود. 🍪
