### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = एक खिलाड़ी
former-player = पूर्व खिलाड़ी
no-record = दिखाने के लिए अभी कोई पूरा गेम नहीं है। शुरू करने के लिए किसी ग्रुप में /play भेजें।

## /top

span =
    { $span ->
        [month] इस महीने
        [all] अब तक
       *[champions] चैंपियन
    }
button-mode =
    { $mode ->
        [live] लाइव
       *[long] लंबे
    }
button-older = पुराने महीने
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
champion-line = { $label }: 👑 { $name } · { win-count }
top-players = { $count } खिलाड़ी
top-empty = इस लीडरबोर्ड पर अभी कोई नहीं है। एक गेम पूरा करें, और पहला नाम आपका!
provisional-rating = <i>? यानी अस्थायी रेटिंग, जो रेटिंग वाले पाँच से कम गेम से बनी है।</i>
top-order = <i>रेटिंग वाले पाँच गेम खेल चुके खिलाड़ी पहले दिखते हैं।</i>
top-unrated = <i>– यानी अभी कोई रेटिंग वाला गेम नहीं। कंप्यूटर वाले गेम में रेटिंग नहीं मिलती।</i>
top-only-practice = प्रैक्टिस का लीडरबोर्ड नहीं होता, पर /me में आपका रिकॉर्ड है। किसी ग्रुप के लीडरबोर्ड पर आने के लिए वहाँ /play भेजें।
top-not-a-member = आप अब इस ग्रुप में नहीं हैं, इसलिए यहाँ सिर्फ़ आपका रिकॉर्ड है।
top-unchecked = पता नहीं चल सका कि आप अब भी इस ग्रुप में हैं या नहीं, इसलिए यहाँ सिर्फ़ आपका रिकॉर्ड है। लीडरबोर्ड के लिए वहाँ /top भेजें।

## The month's points, and its champion

points-rules =
    <i>जितने लोगों को हराएँ, उतने अंक, और पहले स्थान पर { $first } अंक और। अकेले कंप्यूटरों से जीतने पर { $alone } अंक।
    महीने के आपके सबसे अच्छे { $games } गेम गिने जाते हैं।
    सबसे ज़्यादा अंक पर ताज; बराबरी पर कम हार वाले आगे।</i>
points-earned = 👑 महीने के अंक (आपके सबसे अच्छे { $games } गेम गिने जाते हैं): { $scorers }
champions-about = हर महीने के सबसे ज़्यादा अंक
champions-by-rating = हर महीने के सबसे ज़्यादा अंक। शुरुआती ताज रेटिंग से तय हुए थे।
champions-empty = पहला ताज उस महीने के ख़त्म होने पर मिलेगा, जिसमें किसी ने अंक कमाए हों।
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] महीने का ताज
       *[other] महीने का साझा ताज
    }
crowning =
    👑 { $mode ->
        [live] लाइव
       *[long] लंबे
    } गेम का { $count ->
        [one] ताज
       *[other] साझा ताज
    } <b>{ $names }</b> के नाम!
crowning-and-more = { $names } और { $more } अन्य
crowning-points = { $points } अंक · { win-count }
crowning-next = नया महीना शुरू, और इसका ताज किसी का भी हो सकता है: /play

## Parties, in /top and /me

button-parties = पार्टी
top-parties = { $span } · पार्टियाँ
top-parties-empty = इस लीडरबोर्ड पर अभी कोई नहीं है। /party भेजें, और पूरा ग्रुप एक साथ खेलेगा!
parties-rules = <i>जितने लोगों को हराएँ, उतने अंक, और जीत पर { $first } अंक और। जीत के लिए पार्टी में कम से कम { $fewest } लोग चाहिए।</i>
parties-best = <i>महीने की आपकी सबसे अच्छी { $games } पार्टियाँ गिनी जाती हैं।</i>
parties-latest = हाल की पार्टियाँ
parties-finish = { $day }: { $count } में से रैंक <b>{ $place }</b> · स्कोर { $score }
figure-parties = पार्टियाँ
figure-month-points = इस महीने के अंक
figure-best-score = बेस्ट स्कोर
figure-score = स्कोर
figure-players = खिलाड़ी

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = गेम
figure-wins = जीत
figure-rating = रेटिंग
figure-points = अंक
figure-month = महीना
figure-streak = जीत की स्ट्रीक
figure-pointing = सही टाइल
figure-voting = सही वोट
figure-fastest = सबसे तेज़ खोज
streak = { $now } (बेस्ट { $best })
mode-rating =
    { $mode ->
        [live] लाइव रेटिंग { $rating }
       *[long] लंबे गेम की रेटिंग { $rating }
    }
picture-plot = रेटिंग का सफ़र
picture-no-plot = अभी रेटिंग वाला गेम नहीं
rivalries = <b>आमने-सामने</b> (आगे–बराबर–पीछे)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 उपलब्धियाँ: { $total } में से { $earned }
me-no-figure = <i>– यानी अभी मापने को कुछ नहीं।</i>
button-record = गेम और रेटिंग
button-achievements = उपलब्धियाँ कैसे पाएँ

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = पहला निवाला
achievement-first-bite-how = एक गेम पूरा करें।
achievement-first-win = मीठी जीत
achievement-first-win-how = एक गेम जीतें।
achievement-perfect-round = परफ़ेक्ट राउंड
achievement-perfect-round-how = एक ही राउंड में टाइल, आकार और रंग सही बताएँ।
achievement-lightning = बिजली
achievement-lightning-how = दो सेकंड से कम में टाइल ढूँढें।
achievement-sharp-eye = पैनी नज़र
achievement-sharp-eye-how = एक गेम में चार टाइलें ढूँढें।
achievement-flawless = अचूक
achievement-flawless-how = हर वोट सही देकर और बिना ग़लत टाइल चुने जीतें।
achievement-comeback = ज़ोरदार वापसी
achievement-comeback-how = पाँच अंक पिछड़ने के बाद जीतें।
achievement-photo-finish = काँटे की टक्कर
achievement-photo-finish-how = एक अंक से जीतें।
achievement-hat-trick = हैट्रिक
achievement-hat-trick-how = लगातार तीन गेम जीतें।
achievement-full-table = भरी महफ़िल
achievement-full-table-how = एक गेम में कम से कम तीन लोगों को हराएँ।
achievement-slow-bake = धीमी आँच
achievement-slow-bake-how = एक लंबा गेम पूरा करें।
achievement-robot-tamer = रोबोट को मात
achievement-robot-tamer-how = मुश्किल कंप्यूटर को हराएँ।
