### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = با سه جان از نردبان بالا برو
ladder-title = نردبان
ladder-label = نردبان { $tag }
button-ladder = 🪜 از نردبان بالا برو
button-climb = 🪜 برو بالا
button-climb-again = 🪜 دوباره برو بالا
ladder-about =
    🪜 <b>نردبان</b>
    { $to ->
        [group] کلوچه‌ی برگردانده‌شده را پیدا کنید تا یک پله بالا بروید. صفحه بزرگ‌تر می‌شود و وقت نگاه کردن کمتر. هر اشتباه یکی از سه جانتان را می‌گیرد.
       *[person] کلوچه‌ی برگردانده‌شده را پیدا کن تا یک پله بالا بروی. صفحه بزرگ‌تر می‌شود و وقت نگاه کردن کمتر. هر اشتباه یکی از سه جانت را می‌گیرد.
    }
ladder-in-a-group = هر کس در چت خصوصی من بالا می‌رود و /top نشان می‌دهد اینجا چه کسی بالاتر رفته است.
rules-ladder = نردبان امتیاز ندارد. کارت را پیدا کن تا یک پله بالا بروی؛ وگرنه یکی از سه جانت کم می‌شود و همان پله را دوباره بازی می‌کنی. سه بار پشت سر هم کلوچه را کامل بگو تا یک جان پس بگیری.
ladder-status = 🪜 <b>پله‌ی { $level }</b> { $hearts }
ladder-study = 👀 کلوچه‌ها را به خاطر بسپار. <b>آماده‌ام</b> را بزن، وگرنه { $when } یکی را برمی‌گردانم.
ladder-cover = 🙈 چشم‌ها بسته! دارم یک کلوچه را برمی‌گردانم.
ladder-race =
    ⚡ <b>کدام کارت عوض شد؟</b>
    اشتباه یک جان می‌گیرد. { $seconds } ثانیه وقت داری.
ladder-found = ✅ بله، { $tile } بود!
ladder-missed = 💔 جواب { $tile } بود.
ladder-vote = 🗳 <b>قبلاً کدام کلوچه روی { $tile } بود؟</b> شکل و رنگ را انتخاب کن.
ladder-passed = ✅ <b>پله‌ی { $level } را رد کردی!</b>
ladder-failed = 💔 <b>اشتباه در پله‌ی { $level } یک جان گرفت.</b>
ladder-named =
    { $count ->
        [0] 🍪 سه بار پشت سر هم کلوچه را کامل بگو تا جان ازدست‌رفته را پس بگیری.
       *[other] 🍪 کلوچه را درست گفتی: { $count } از 3 پشت سر هم.
    }
ladder-life-back = ❤️ با سه کلوچه‌ی کامل پشت سر هم، یک جان پس گرفتی!
ladder-look = برای نگاه کردن { $seconds } ثانیه وقت داری.
ladder-next = هر وقت خواستی <b>آماده‌ام</b> را بزن.
ladder-paused = ⏸ نردبان منتظر توست. برای یک صفحه‌ی تازه <b>برگشتم</b> را بزن.
picture-level = پله‌ی { $level }
ladder-reached = 🪜 <b>به پله‌ی { $level } رسیدی!</b>
ladder-new-best = 🏆 این رکورد تازه‌ی توست.
ladder-best = 🏆 رکوردت پله‌ی { $level } است.
ladder-lapsed = ⌛ صعودت بعد از یک روز بی‌حرکتی تمام شد.
ladder-unplayed = 🛑 این صعود پیش از پایان دور اولش تمام شد و حساب نمی‌شود.
ladder-share = 🪜 در نردبان Cookieflip به پله‌ی { $level } رسیدم. می‌توانی بالاتر بروی؟
picture-new-best = رکورد تازه!
figure-level = پله
figure-best-level = رکورد
figure-climbs = صعودها
ladder-board = نردبان · رکوردها
ladder-line = { $label } { $name }: پله‌ی <b>{ $level }</b>
ladder-board-empty = اینجا هنوز کسی بالا نرفته. /ladder را بفرست تا نفر اول باشی!
achievement-head-for-heights = بلندپرواز
achievement-head-for-heights-how = به پله‌ی 10 نردبان برس.
achievement-top-shelf = طاقچه‌ی بالا
achievement-top-shelf-how = به پله‌ی 15 نردبان برس.
achievement-second-helping = بشقاب دوم
achievement-second-helping-how = در نردبان یک جان پس بگیر.
