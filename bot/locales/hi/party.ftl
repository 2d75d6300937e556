### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = पार्टी शुरू करें: पूरा ग्रुप एक साथ खेले
button-my-score = मेरा स्कोर
button-ranking = पूरी रैंकिंग
button-find-me = मेरी रैंक

## Rounds

party-placeholder = 🎉 पार्टी! सब खेलेंगे, अभी से।
party-study =
    🎉 <b>पार्टी! बोर्ड ध्यान से देखें:</b> { $when } एक कुकी पलटेगी।
    फिर बदली हुई टाइल दबाएँ। जुड़ने की ज़रूरत नहीं!
party-cover =
    🙈 <b>राउंड { $round }/{ $rounds }: आँखें बंद!</b>
    एक कुकी पलटी जा रही है।
party-race =
    ⚡ <b>राउंड { $round }: कौन-सी टाइल बदली?</b>
    सही +2, अव्वल +3, ग़लत −1। { $when } ख़त्म।
party-finders =
    { $count ->
        [0] किसी को नहीं मिली।
        [one] एक खिलाड़ी ने ढूँढ ली।
       *[other] { $count } खिलाड़ियों ने ढूँढ ली।
    }
party-first = ⚡ अव्वल: { $name }, { $time } में
party-tallies = टाइल ढूँढी: { $count } में से { $found } ने। कुकी पहचानी: { $named } ने।
party-nobody-yet = अभी कोई नहीं खेल रहा। शुरुआत आप करें!
party-climber = 📈 { $name } अब नंबर { $place } पर
party-next = 👀 बोर्ड देख लें: अगली कुकी { $when } पलटेगी।
party-has-room = सब खेल सकते हैं।

## My score

party-own-round = राउंड { $round }: { $moves }। यानी { $gain }।
party-own-place = आपका स्कोर: { $score }। रैंक: { $count } में से { $place }।
party-own-none = अभी आपका कोई स्कोर नहीं। टाइल चुनें या वोट करें, और आप शामिल हैं!
party-own-new = आप गेम में हैं, { $score } अंक के साथ। रैंक राउंड ख़त्म होने पर मिलेगी।
party-own-gone = आप इस पार्टी से बाहर हैं। आपका स्कोर { $score } था।
party-own-removed = आपको इस पार्टी से हटा दिया गया। आपका स्कोर { $score } था।
party-not-played = आपने इस पार्टी में नहीं खेला।

## The end

party-many-win = 🏆 <b>{ $score } अंक के साथ { $count } खिलाड़ियों की साझा जीत!</b>
party-nobody-came = 🏁 <b>पार्टी ख़त्म:</b> दो राउंड तक किसी ने कुछ नहीं दबाया।
party-everyone-left = 🏁 <b>पार्टी ख़त्म:</b> इसमें कोई नहीं बचा।
party-no-winner = 🏁 <b>पार्टी ख़त्म,</b> कोई नहीं जीता।
party-ended-early = पार्टी जल्दी ख़त्म हुई, क्योंकि दो राउंड तक किसी ने कुछ नहीं दबाया।
party-for-fun = <i>असली रैंक “{ button-my-score }” में है।</i>
party-tie = <i>बराबरी पर ज़्यादा टाइलें ढूँढने वाले आगे, फिर ज़्यादा तेज़।</i>
party-too-small = <i>/top में जीत गिनी जाने के लिए { $fewest } खिलाड़ी चाहिए।</i>
party-ranking = 🎉 <b>पूरी रैंकिंग</b> ({ $page }/{ $pages })

## Commands

party-is-on = यहाँ पार्टी चल रही है, और सब खेल सकते हैं: बटन दिखें तो बस एक टाइल चुनें।
refusal-party-full = यह पार्टी भर गई है: 500 खिलाड़ी पूरे हो चुके। अगली में मिलते हैं!
refusal-party-goes-on = पार्टी में ब्रेक नहीं होता। राउंड छूट जाए, तो भी कोई नुक़सान नहीं।
refusal-not-the-opener = पार्टी सिर्फ़ एडमिन या उसे शुरू करने वाले बंद कर सकते हैं।

## Pictures

picture-party-round = राउंड { $round }/{ $rounds }
picture-party-first = अव्वल, { $time } में
picture-party-nobody = किसी को नहीं मिली
picture-party-found = टाइल ढूँढी
picture-party-named = कुकी पहचानी
picture-for-fun = बस मज़े के लिए
picture-party-of =
    { $count ->
        [one] { $count } खिलाड़ी की पार्टी
       *[other] { $count } खिलाड़ियों की पार्टी
    }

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
figure-score = स्कोर
figure-players = खिलाड़ी
crowning-party = 👑 पार्टियों का ताज <b>{ $names }</b> के नाम!
rules-party = सब एक साथ खेलते हैं, और टाइल चुनते या वोट देते ही शामिल हो जाते हैं। टाइल कितने भी लोग ढूँढ सकते हैं, और पहले को +1 और मिलता है। सात राउंड के बाद सबसे ज़्यादा स्कोर जीतता है।
help-party =
    🎉 <b>पार्टी चल रही है।</b> शामिल होने के लिए बोर्ड के नीचे टाइल चुनें या वोट दें। इसमें ब्रेक नहीं होता।
    /board से इसे फिर भेजें
    /rules से नियम देखें
    /leave से बाहर निकलें
    /stop से एडमिन या शुरू करने वाले इसे ख़त्म करें

## News, hints, awards and look-ups

button-party-details = ब्योरा
party-new-leader = 👑 { $name } अब सबसे आगे!
party-photo-finish = 📸 काँटे की टक्कर! { $name } ज़रा-से अंतर से अव्वल।
party-fooled = 🙈 इस बार सब चकमा खा गए!
party-hint-vote = 💡 इसके बाद वह कुकी चुनें जो पलटने से पहले वहाँ थी।
party-hint-study = 💡 इसके बाद बोर्ड फिर ध्यान से देखें: पलटी हुई टाइल वैसी ही रहेगी।
party-award =
    { $award ->
        [quickest] ⚡ पार्टी में सबसे तेज़ टाइल आपने ढूँढी: { $time }!
        [every-tile] 🎯 आपने हर राउंड में टाइल ढूँढी!
        [cookies] 🍪 क्या याददाश्त है! पूरी पहचानी कुकी: { $count }।
        [tiles] 🎯 तेज़ नज़र! ढूँढी गई टाइलें: { $count }।
       *[every-round] 👏 आपने हर राउंड खेला!
    }
party-own-month = इस महीने आपके पार्टी अंक: { $points }।
party-not-your-link = यह लिंक आपका नहीं है, या पार्टी अब मौजूद नहीं है। ग्रुप में पार्टी के नीचे “{ button-ranking }” दबाएँ।
party-line = { $place }. { $name }: { $score }
