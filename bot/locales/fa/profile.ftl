### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 یک بازی حافظه برای تو و دوستانت.

    کلوچه‌ها را خوب ببین، بعد چشم‌هایت را ببند. یکی یواشکی برگردانده می‌شود. زودتر از بقیه پیدایش کن و رأی بده که قبلش آنجا چه بود.

    برای معمای امروز، دوئل با یک دوست یا بالا رفتن از نردبان، «شروع» را بزن. یا من را به گروهی اضافه کن تا با هم بازی کنید.
about-short = بازی حافظه برای گروه‌ها: کلوچه‌ی برگردانده‌شده را پیدا کن و یادت بیاور قبلش آنجا چه بود. 🍪
