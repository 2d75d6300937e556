### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = आज की पहेली, क़रीब दो मिनट
daily-title = आज की पहेली
daily-label = आज की पहेली { $tag }
button-daily = आज की पहेली खेलें
daily-heading = 🧩 <b>आज की पहेली { $number }</b> · { $day }
daily-days = { $count } दिन

## The offer

daily-about = पाँच बार चुपके से एक कुकी पलटेगी। उसे ढूँढें, और बताएँ कि वहाँ पहले कौन-सी थी। क़रीब दो मिनट लगेंगे, और मौक़ा एक ही है।
daily-streak-at-stake =
    { $count ->
        [0] 🔥 इसे पूरा करके स्ट्रीक शुरू करें।
       *[other] 🔥 आपकी स्ट्रीक: <b>{ daily-days }</b>। इसे पूरा करके स्ट्रीक जारी रखें!
    }
daily-is-on = आपकी एक पहेली चल रही है। पहले उसे पूरा करें।
daily-once = आपने यह पहेली पहले ही खेल ली है।
daily-used = 🧩 आपने पहेली { $number } बीच में बंद कर दी थी, और दिन में एक ही मौक़ा मिलता है।
daily-set-aside = ⚠️ मेरी तरफ़ कुछ गड़बड़ हुई, इसलिए पहेली { $number } अलग रख दी गई। माफ़ करें!

## Rounds

daily-study =
    👀 <b>पहेली { $number }: बोर्ड ध्यान से देखें।</b> याद रखें कि कौन-सी कुकी कहाँ है: एक चुपके से पलटेगी। पाँच राउंड हैं, और दिन में एक ही मौक़ा।
    याद हो जाए तो <b>तैयार</b> दबाएँ, वरना पहेली { $when } शुरू होगी।
daily-waiting =
    ⏸ <b>पहेली { $number } को आपका इंतज़ार है।</b>
    अब राउंड { $round }/{ $rounds } है, और आपका स्कोर <b>{ $score }</b>। आगे खेलने के लिए <b>मैं हाज़िर हूँ</b> दबाएँ।
daily-lapsed = 🧩 पहेली { $number } अधूरी ही बंद हो गई, क्योंकि उसका दिन बीत चुका है। आज की पहेली /daily में है।
daily-stopped = 🛑 पहेली { $number } बंद कर दी गई, और गिनी नहीं जाएगी। अगली कब आएगी, /daily से जानें।
daily-not-used = 🛑 पहेली पहली टाइल पलटने से पहले बंद हुई, इसलिए आपका मौक़ा बाक़ी है। /daily से फिर शुरू करें।

## The result

daily-score = <b>{ $best } में से { $score }</b>, { $time } में
daily-miss-time = <i>चूक या पास के { $seconds } से॰ गिने जाते हैं।</i>
daily-streak = 🔥 स्ट्रीक: <b>{ daily-days }</b>
daily-next = अगली पहेली: { $when }
daily-next-is-here = नई पहेली आ भी चुकी है: /daily
daily-share = Cookieflip पहेली { $number }: { $score }/{ $best }
picture-daily = आज की पहेली { $number }
figure-time = समय
figure-daily-streak = स्ट्रीक
figure-place = अभी की रैंक
daily-place-figure = { $place }/{ $count }

## A group's card

daily-card = पाँच राउंड, दो मिनट, और मेरी प्राइवेट चैट में सबको एक-एक मौक़ा। किसका स्कोर { $best } के सबसे क़रीब होगा?
daily-nobody-yet = रैंकिंग यहाँ दिखेगी। इसमें आने के लिए खेलें!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …और { $count } अन्य।
daily-card-moved = 🧩 आज की पहेली फिर से भेजी गई है।

## /top and /me

button-daily-board = पहेली
daily-week = इस हफ़्ते
daily-board = { $span } · रोज़ की पहेली
daily-board-empty = अभी कोई पहेली नहीं खेली गई। /daily भेजकर शुरुआत करें!
daily-board-rules = <i>हर दिन का स्कोर जुड़ता है। बराबरी पर कम समय वाले आगे।</i>
figure-days = दिन
figure-average = औसत
figure-best-streak = बेस्ट स्ट्रीक
figure-puzzles = पहेलियाँ
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>तस्वीर में सबसे हाल की पहेली है।</i>

## A group's settings

plan-no-card =
    🧩 रोज़ की पहेली: <b>बंद</b>
    यह रोज़ यहाँ आ सकती है, आपकी रैंकिंग के साथ।
plan-card = 🧩 रोज़ पहेली: <b>{ $time }</b>
button-card = 🧩 रोज़ की पहेली

## A person's settings

button-nudge = 🔔 रोज़ का रिमाइंडर
ask-nudge =
    🔔 <b>रोज़ की पहेली की याद कब दिलाऊँ?</b>
    दिन में एक बार, और तभी जब आपने उसे खेला न हो।
    टाइम ज़ोन: { $zone }
plan-nudge = 🔔 रोज़ का रिमाइंडर: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 आज की पहेली को आपका इंतज़ार है। बस दो मिनट लगेंगे।
       *[other] 🔔 आज की पहेली को आपका इंतज़ार है। आपकी स्ट्रीक: 🔥 { $streak }
    }
crowning-daily = 👑 पहेलियों का ताज <b>{ $names }</b> के नाम!
rules-daily = आपको 0 अंक से शुरू करके अकेले पाँच राउंड खेलने हैं। बराबरी पर फ़ैसला कम समय से होगा।

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 रोज़ याद दिलाएँ
daily-will-remind = 🔔 अगर आपने न खेला हो, तो रोज़ { $time } बजे ({ $place }) याद दिलाई जाएगी। /settings से समय बदलें या इसे बंद करें।
picture-fortnight = पिछले दो हफ़्ते
daily-score-untimed = <b>{ $best } में से { $score }</b>
daily-unranked = 🔊 <i>शब्दों में बोर्ड के साथ ज़्यादा समय मिलता है, इसलिए ये नतीजे बिना रैंक और ताज के अलग दिखते हैं। स्ट्रीक में ये गिने जाते हैं।</i>
achievement-puzzle-perfect = पूरे अंक
achievement-puzzle-perfect-how = आज की पहेली में 20 में से 20 अंक पाएँ।
achievement-puzzle-week = पूरा हफ़्ता
achievement-puzzle-week-how = लगातार सात दिन पहेली पूरी करें।
achievement-puzzle-regular = पहेली प्रेमी
achievement-puzzle-regular-how = 30 पहेलियाँ पूरी करें।
