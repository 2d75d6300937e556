### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>Cookieflip में आपका स्वागत है!</b>
    पलटी हुई कुकी ढूँढें! यहीं कोई गेम चुनें, या मुझे किसी ग्रुप में जोड़ें।
button-add-to-group = ग्रुप में जोड़ें
button-private = प्राइवेट चैट खोलें
button-cancel = रद्द करें
not-understood = यह मुझे समझ नहीं आया। मेरे सारे कमांड /help में हैं।
in-private = यह कमांड मेरी प्राइवेट चैट में चलता है।
in-a-group = यह कमांड ग्रुप में चलता है।
not-allowed = यह बॉट प्राइवेट है। इसे चलाने वाले से इस चैट के लिए अनुमति लें। चैट की आईडी: { $chat }
needs-photo-rights = 🖼 मुझे यहाँ फ़ोटो भेजने की अनुमति नहीं है, और बोर्ड एक फ़ोटो है। किसी एडमिन से अनुमति दिलवाएँ, फिर गेम चल पड़ेगा।

## Games

already-on = यहाँ पहले से एक गेम चल रहा है।
admins-open = इस ग्रुप में सिर्फ़ एडमिन गेम खोलते हैं। उनमें से किसी से कहें!
needs-own-name = गुमनाम मैसेज से मुझे पता नहीं चलता कि आप कौन हैं।
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ आपकी स्टॉपवॉच चल रही है! बदला हुआ बोर्ड ऊपर है।

## Settings

rank-unknown = पता नहीं चल सका कि यहाँ एडमिन कौन है। फिर कोशिश करें।
button-settings-back = ‹ वापस

## A group's settings

plan-next = अगली बार: { $when }
button-turn-off = बंद करें
ask-hour =
    🕗 <b>कितने बजे?</b>
    टाइम ज़ोन: { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] गेम नाइट बंद करें
        [nudge] रिमाइंडर बंद करें
       *[champion] चैंपियन का ऐलान बंद करें
    }
toast-turned-off = बंद कर दिया। /settings से फिर चालू करें।
plan-given-up =
    { $kind ->
        [night] 💤 पिछली तीन गेम नाइट में किसी ने नहीं खेला, इसलिए मैंने इन्हें बंद कर दिया है।
        [card] 💤 यहाँ एक हफ़्ते से किसी ने पहेली नहीं खेली, इसलिए मैंने इसे भेजना बंद कर दिया है। यह /daily से अब भी मिलेगी।
       *[nudge] 💤 पिछले सात रिमाइंडर का जवाब नहीं आया, इसलिए मैंने इन्हें बंद कर दिया है। पहेली /daily से अब भी मिलेगी।
    }
button-turn-on = फिर चालू करें
topic-is-shut = 📌 जिस टॉपिक में मेरे मैसेज आते थे, वह बंद है या हटा दिया गया है, इसलिए अब वे यहाँ आएँगे।

## General

a-player = एक खिलाड़ी
former-player = पूर्व खिलाड़ी

## /top

span =
    { $span ->
        [last_week] पिछला हफ़्ता
        [last_month] पिछला महीना
        [month] इस महीने
        [all] अब तक
       *[champions] चैंपियन
    }
top-board =
    { $mode ->
        [live] { $span } · लाइव गेम
       *[long] { $span } · लंबे गेम
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count = { $wins } जीत
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
top-players = { $count } खिलाड़ी
top-empty = इस लीडरबोर्ड पर अभी कोई नहीं है। एक गेम पूरा करें, और पहला नाम आपका!

## Parties, in /top and /me

figure-best-score = बेस्ट स्कोर

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = गेम
figure-wins = जीत
figure-points = अंक

## Limits and trouble

trouble-set-aside = ⚠️ गेम { $tag } में मेरी तरफ़ कुछ गड़बड़ हुई, इसलिए मैंने उसे अलग रख दिया है। इसमें किसी की ग़लती नहीं, और घड़ी रुकी हुई है। बॉट चलाने वाले ने उसे ठीक कर दिया, तो वह लौट आएगा। तब तक चाहें तो दूसरा शुरू करें।
trouble-resumed = ✅ गेम { $tag } फिर चालू है। किसी का समय नहीं कटा।
trouble-aside-toast = मेरी तरफ़ कुछ गड़बड़ हुई, इसलिए ठीक होने तक यह गेम अलग रखा है। चाहें तो दूसरा शुरू करें।
trouble-taken-down = यह गेम मिटा दिया गया है।
trouble-stale-opening = जब /{ $command } भेजा गया, तब मेरी सेवा बंद थी। अब भी खेलना हो, तो उसे फिर से भेजें।
share-of-person =
    { $pool ->
        [lobby] आपका नाम { $most } खुली लॉबी में है, और एक व्यक्ति की यही सीमा है। पहले कोई एक शुरू करें या छोड़ें।
        [long]
            { $most ->
                [one] आपका { $most } लंबा गेम चल रहा है
               *[other] आपके { $most } लंबे गेम चल रहे हैं
            }, और एक व्यक्ति की यही सीमा है। कोई गेम ख़त्म होने पर फिर कोशिश करें।
       *[live]
            { $most ->
                [one] आपका { $most } लाइव गेम चल रहा है
               *[other] आपके { $most } लाइव गेम चल रहे हैं
            }, और एक व्यक्ति की यही सीमा है। कोई गेम ख़त्म होने पर फिर कोशिश करें।
    }
share-of-chat =
    { $pool ->
        [lobby]
            इस ग्रुप में { $most ->
                [one] { $most } लॉबी खुली है
               *[other] { $most } लॉबी खुली हैं
            }, और एक ग्रुप की यही सीमा है। पहले कोई एक शुरू करें या /stop से बंद करें।
        [long]
            इस ग्रुप में { $most ->
                [one] { $most } लंबा गेम चल रहा है
               *[other] { $most } लंबे गेम चल रहे हैं
            }, और एक ग्रुप की यही सीमा है। कोई गेम ख़त्म होने पर फिर कोशिश करें।
       *[live]
            इस ग्रुप में { $most ->
                [one] { $most } लाइव गेम चल रहा है
               *[other] { $most } लाइव गेम चल रहे हैं
            }, और एक ग्रुप की यही सीमा है। कोई गेम ख़त्म होने पर फिर कोशिश करें।
    }
rules-start = शुरू में सबके पास 2 अंक होते हैं।
answered-in-private = 👀 गेम के दौरान जवाब प्राइवेट में मिलता है, ताकि बोर्ड दिखता रहे।
toast-between-rounds = जवाब दो राउंड के बीच मिलेगा।
no-answer-waiting = आपके लिए कोई जवाब बाक़ी नहीं है। चाहें तो यहाँ /rules या /help भेजें।
button-in-full = ब्योरा
turn-in-line = अभी बहुत लोग अकेले खेल रहे हैं। आपकी बारी लगभग { $minutes } मिनट में आएगी। तब फिर टैप करें।
share-of-another = { $name } के ऐसे गेम एक व्यक्ति की सीमा ({ $most }) तक पहुँच गए हैं। कोई गेम ख़त्म होने पर, या उनके बिना शुरू करें।
