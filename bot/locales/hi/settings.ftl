### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = भाषा और दूसरी सेटिंग

## Settings

toast-saved = सेव हो गया।
admins-only = ग्रुप की सेटिंग सिर्फ़ उसके एडमिन बदल सकते हैं।
group-settings =
    ⚙️ <b>ग्रुप की सेटिंग</b>
    बोर्ड <b>छोटा</b> (3×3), <b>क्लासिक</b> (4×4) या <b>बड़ा</b> (5×5) होता है।
    <b>आराम से</b>: तीन गुना समय, बच्चों के लिए।
    <b>बड़ी टेबल</b>: आठ लोगों तक की जगह।
    <b>बराबर बारियाँ</b>: लक्ष्य के बाद भी गेम चलता है, जब तक सबकी पलटने की बारियाँ बराबर न हों।
    <b>जो ढूँढे, उसे अंक</b>: हर एक को +2, और सबसे तेज़ को +1 और, ताकि धीमी उँगलियों को भी मौक़ा मिले।

    भाषा, और गेम कौन खोले, ये तुरंत बदलते हैं। बाक़ी सब अगले /play, /party या /longgame से लागू होगा।
button-pace-normal = सामान्य रफ़्तार
button-pace-relaxed = आराम से
button-target = { $target } अंक
button-seats =
    { $seats ->
        [one] { $seats } सीट
       *[other] { $seats } सीटें
    }
button-big-table = बड़ी टेबल ({ $seats })
button-first-to-target = लक्ष्य पर ख़त्म
button-equal-turns = बराबर बारियाँ
button-first-finder = सबसे तेज़ को अंक
button-every-finder = जो ढूँढे, उसे अंक
button-anyone-opens = गेम कोई भी खोले
button-admins-open = सिर्फ़ एडमिन
own-settings =
    ⚙️ <b>आपकी सेटिंग</b>
    टाइम ज़ोन: <b>{ $zone }</b>
    शांत समय: <b>{ $quiet }</b>
    
    शांत समय में मेरे मैसेज बिना आवाज़ के आते हैं, और रिमाइंडर उससे पहले ही आ जाता है।
quiet-none = कोई नहीं
button-zone = टाइम ज़ोन
button-quiet = शांत समय
button-no-quiet = कोई नहीं
button-language-auto = Telegram जैसी
ask-region = 🌍 आप कहाँ हैं?
region =
    { $region ->
        [europe] यूरोप
        [americas] अमेरिका महाद्वीप
        [asia] एशिया
        [africa] अफ़्रीका
       *[oceania] ऑस्ट्रेलिया और प्रशांत
    }
ask-city = 🕰 इनमें से किस शहर का समय आपकी घड़ी से मिलता है? कोई न मिले, तो पास के बड़े शहर का नाम भेजें: <code>/settings मुंबई</code>
unknown-zone = मुझे "{ $zone }" का टाइम ज़ोन नहीं पता। कोई बड़ा शहर, देश, या /settings के बटन आज़माएँ।
ask-quiet-from = 🌙 आपका शांत समय कब शुरू होता है?
ask-quiet-until = ☀️ और ख़त्म कब होता है?

## Choosing a language

ask-language =
    🌐 <b>मैं किस भाषा में बात करूँ?</b>
    अंग्रेज़ी के अलावा सब मशीनी अनुवाद हैं।

## A group's settings

button-plans = 🗓 गेम नाइट
plans =
    🗓 <b>गेम नाइट</b>
    टाइम ज़ोन: <b>{ $zone }</b>
