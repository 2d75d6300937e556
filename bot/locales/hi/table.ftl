### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 दिन
        [one] { $hours } घंटा
       *[other] { $hours } घंटे
    }

## Buttons

button-join = जुड़ें
button-leave = छोड़ें
button-youngest = मेरी उम्र सबसे कम
button-add-computer = कंप्यूटर जोड़ें
button-remove-computer = हटाएँ
button-start = शुरू करें
button-more-seats = ➕ और सीटें
button-pause = ⏸ ब्रेक
button-resume = जारी रखें
button-tell-me = 🔔 मुझे बताना
button-take-turn = अपनी बारी खेलें
button-plan = वोट पक्का, टाइल चुनें
button-open-turn = प्राइवेट चैट खोलें

## Lobby

lobby-live = 🍪 <b>Cookieflip हो जाए?</b> लक्ष्य: { $target } अंक!
lobby-target = जीत के लिए अंक: { $target }।
lobby-long =
    { $hours ->
        [72] 🍪 <b>एक लंबा गेम हो जाए?</b> हर बारी का समय: 3 दिन।
       *[other] 🍪 <b>एक लंबा गेम हो जाए?</b> हर बारी का समय: { $hours } घंटे।
    }
lobby-relaxed = 🐢 आराम से: सोचने के लिए तीन गुना समय।
lobby-equal-turns = ⚖️ सबको पलटने की बराबर बारियाँ मिलेंगी।
lobby-every-finder = 🤝 जो ढूँढे, उसे अंक: हर एक को +2, और सबसे तेज़ को +1 और।
lobby-seats = <b>भरी सीटें: { $seats } में से { $taken }</b>
lobby-waiting = खेलने के लिए <b>जुड़ें</b> दबाएँ।
lobby-ready = सब आ गए? <b>शुरू करें</b> दबाएँ।
lobby-full = टेबल भर गई! <b>शुरू करें</b> दबाएँ।
lobby-rematch = 🔁 एक बार और! { $names }, आ जाइए।
lobby-closes = ⏳ जुड़ने का आख़िरी समय: { $when }
lobby-alert = 🔔 आपने बताने को कहा था: <b>{ $group }</b> में लॉबी खुली है ({ game-label })।

## A round

last-lap = 🏁 आख़िरी दौर, ताकि सबकी बारियाँ बराबर हों।
study = 👀 <b>बोर्ड याद करें।</b> फिर <b>तैयार</b> दबाएँ। { $when } शुरू।
cover = 🙈 <b>राउंड { $round }: आँखें बंद!</b>
cover-flipper = { $name } को प्राइवेट चैट में टाइल पलटनी है। समय { $when } ख़त्म।
cover-flip-here = { $name }, नीचे कोई टाइल दबाएँ। वह सिर्फ़ आपको दिखेगी। समय { $when } ख़त्म।
flip = 🤫 <b>अब आप पलटें!</b> कोई भी टाइल दबाएँ। समय { $when } ख़त्म।
flipped-by-you = ✅ पलट दी। इस राउंड में आप बस देखें।
flipped-by-bot = ⌛ समय ख़त्म हो गया, तो आपकी तरफ़ से मैंने टाइल पलट दी। इस राउंड में आप बस देखें।
tap-if-here = दो राउंड तक कोई टैप न हुआ, तो आपका इंतज़ार नहीं होगा।
i-flipped =
    { $why ->
        [flipper_gone] 👋 पलटने वाले ने गेम छोड़ दिया, तो मैंने पलट दी।
       *[timed_out] ⌛ समय ख़त्म हो गया, तो मैंने पलट दी।
    }
i-flipped-for-the-removed = 🚪 पलटने वाले को हटाया गया, तो मैंने पलटी।
go-back =
    { $mode ->
        [live] <b>{ $group }</b> में लौटें।
       *[long] सबके खेल लेने पर खुलासा <b>{ $group }</b> में होगा।
    }
race =
    ⚡ <b>राउंड { $round }: कौन-सी टाइल बदली?</b>
    सही +2, ग़लत −1। { $when } ख़त्म।
race-after-a-find = मिलने के { $seconds } से॰ बाद ख़त्म।
nobody-pointed = किसी ने टाइल नहीं चुनी।
flipper-did =
    { $how ->
        [chosen] टाइल पलटी
        [timed_out] समय ख़त्म, तो मैंने पलटी
        [flipper_gone] गेम छोड़ा, तो मैंने पलटी
       *[unrecorded] पलटने की बारी थी
    }
just-joined = नई एंट्री
own-result = 🍪 <b>आपका राउंड { $round }:</b> { $moves }। यानी { $gain }, और आपका स्कोर है <b>{ $score }</b>।
own-flip =
    { $how ->
        [chosen] 🍪 <b>आपका राउंड { $round }:</b> आपने टाइल पलटी। आपका स्कोर अब भी <b>{ $score }</b> है।
        [timed_out] 🍪 <b>आपका राउंड { $round }:</b> समय ख़त्म हो गया, तो आपकी जगह मैंने टाइल पलटी। आपका स्कोर अब भी <b>{ $score }</b> है।
        [flipper_gone] 🍪 <b>आपका राउंड { $round }:</b> आपकी ग़ैरहाज़िरी में मैंने टाइल पलटी। आपका स्कोर अब भी <b>{ $score }</b> है।
       *[unrecorded] 🍪 <b>आपका राउंड { $round }:</b> पलटने की बारी आपकी थी। आपका स्कोर अब भी <b>{ $score }</b> है।
    }
reveal-next = 👀 फिर से देखें: { $when } { $name } की बारी। <b>तैयार</b> दबाएँ।
reveal-deserted = 👀 अगले राउंड के लिए खिलाड़ी कम हैं, इसलिए गेम इंतज़ार करेगा।

## Absences and pauses

warned = ⚠️ { $names }, यहीं हैं? <b>मैं हाज़िर हूँ</b> दबाएँ।
went-away =
    { $count ->
        [one] 💤 { $names } ग़ैरहाज़िर हैं, पर वापसी मुमकिन है।
       *[other] 💤 { $names } ग़ैरहाज़िर हैं, पर वापसी मुमकिन है।
    }
you-are-warned = ⚠️ <b>आप यहीं हैं?</b> आपका एक राउंड छूट गया। एक और छूटा, तो गेम आपका इंतज़ार किए बिना चलेगा। बने रहने के लिए कोई बटन दबाएँ।
you-are-away = 💤 <b>आप ग़ैरहाज़िर हैं।</b> आपके लगातार दो राउंड छूटे, इसलिए गेम अब आपका इंतज़ार नहीं करता। आपकी सीट और स्कोर सुरक्षित हैं: आगे खेलने के लिए <b>मैं हाज़िर हूँ</b> दबाएँ।
paused =
    ⏸ { $name } ने <b>ब्रेक</b> लिया है।
    गेम { $when } आगे बढ़ेगा, या उनके <b>{ button-resume }</b> दबाने पर।
deserted =
    💤 <b>खिलाड़ियों का इंतज़ार है।</b> ग़ैरहाज़िर: { $names }।
    <b>मैं हाज़िर हूँ</b> दबाएँ, और गेम चल पड़ेगा।
deserted-ends = वरना गेम { $when } ख़त्म हो जाएगा।
deserted-until = वरना गेम ख़त्म हो जाएगा: { $when }

## Practice, and the hints in its first round

hint-study = 💡 एक कुकी चुपके से बदलेगी।
hint-race = 💡 शक है? “पास” से नुक़सान नहीं।
hint-vote = 💡 जो ग़ायब हुई, उसे चुनें। वोट गुप्त हैं।
hint-reveal = 💡 पलटी हुई टाइल अब ऐसे ही रहेगी।
practice-study = 👀 <b>बोर्ड याद करें।</b> आराम से देखें, फिर <b>तैयार</b> दबाएँ।
practice-flip = 🤫 <b>पलटने की बारी आपकी!</b> जो टाइल पलटनी है, उसे दबाएँ। कंप्यूटर उसे ढूँढने की कोशिश करेगा।
practice-flipped = 🙈 <b>राउंड { $round }:</b> टाइल आपने पलटी है, तो इस राउंड में आप बस देखें।
practice-watch-race = 👀 <b>राउंड { $round }:</b> कंप्यूटर आपकी पलटी हुई टाइल ढूँढ रहा है…
practice-watch-vote = 🗳 अब वह अंदाज़ा लगा रहा है कि { $tile } पर पहले क्या था…
practice-next = 👀 बोर्ड फिर से देख लें: अब कंप्यूटर पलटेगा। याद हो जाए तो <b>तैयार</b> दबाएँ।
practice-your-flip-next = 👀 अब पलटने की बारी आपकी है। जब चाहें, <b>तैयार</b> दबाएँ।

## Long games

long-heading = <b>राउंड { $round }</b> · { $game }
long-awaiting-flip = { $name } के पलटने का इंतज़ार है।
long-awaiting-visits = इनकी बारी बाक़ी है: { $names }।
has-flipped = { $name } ने टाइल पलट दी है।
long-all-played = सबने खेल लिया।
long-study = 👀 जब तक बोर्ड खुला है, याद कर लें।
reminder = ⏰ <b>याद रहे:</b> समय ख़त्म होने वाला है।
flip-long = 🤫 <b>पलटने की बारी आपकी!</b> जो टाइल पलटनी है, उसे दबाएँ।
invite = 🍪 <b>आपकी बारी!</b> बस एक मिनट लगेगा: पुराना बोर्ड देखें, चलती स्टॉपवॉच के साथ बदलाव ढूँढें, फिर वोट करें।
look = 👀 <b>यह पलटने से पहले का बोर्ड है।</b> याद हो जाए तो <b>तैयार</b> दबाएँ, वरना गेम { $when } आगे बढ़ेगा।
look-used-up = पुराना बोर्ड देखने का आपका समय पूरा हो चुका, इसलिए सीधे बदला हुआ बोर्ड आएगा।
visit-cover = 🙈 <b>आँखें बंद…</b> बदला हुआ बोर्ड आते ही आपकी स्टॉपवॉच चल पड़ेगी।
visit-race =
    ⚡ <b>कौन-सी टाइल बदली?</b> जल्दी!
    सही +2, ग़लत −1। { $when } ख़त्म।
own-right = ✅ { $tile } मिली, { $time } में। आपसे तेज़ कोई न हुआ, तो +2।
own-found = ✅ { $tile } मिली, { $time } में: +2। सबसे तेज़ होने पर +1 और।
own-wrong = ❌ वह { $tile } थी। आपने { $time } में { $own } चुनी।
vote-is-in = 🗳 आपका वोट: <b>{ cookie }</b>। राउंड के अंत तक बदलाव मुमकिन है।
vote-is-in-briefly = 🗳 आपका वोट: <b>{ cookie }</b>।
vote-has-shape = 🗳 अब तक आपका वोट: <b>{ shape }, रंग बाक़ी है</b>।
vote-has-colour = 🗳 अब तक आपका वोट: <b>{ colour }, आकार बाक़ी है</b>।
reveal-to-come = खुलासा ग्रुप में होगा।
result-next = अब पलटने की बारी { $name } की है, फिर आपको बुलावा आएगा।
result-deserted = अगले राउंड के लिए खिलाड़ी कम हैं, इसलिए गेम इंतज़ार कर रहा है।
plan-on-offer = 🤫 <b>अगली टाइल आपको पलटनी है।</b> अभी चुन लें।
plan = 🤫 <b>अगली टाइल आपको पलटनी है।</b> उसे अभी दबा दें, तो किसी को इंतज़ार नहीं करना पड़ेगा।
call-out = { $name }, आपकी बारी है, पर आपको मेरा प्राइवेट मैसेज नहीं जा सकता। बटन से चैट खोलें।
call-out-flip = { $name }, पलटने की बारी आपकी है, पर आपको मेरा प्राइवेट मैसेज नहीं जा सकता। नीचे कोई टाइल दबाएँ: वह सिर्फ़ आपको दिखेगी। बाक़ी राउंड खेलने के लिए मेरी प्राइवेट चैट खोलें।

## The end

end-lobby-lapsed = 🍪 <b>यह लॉबी बंद हो गई:</b> किसी ने समय पर “शुरू करें” नहीं दबाया।
end-lobby-emptied = 🍪 <b>यह लॉबी बंद हो गई:</b> सब चले गए।
end-nobody-came-back = 🏁 <b>गेम ख़त्म:</b> कोई नहीं लौटा, और बहुत कम खिलाड़ी बचे हैं।
end-left-waiting = 🛑 एक दिन आपका इंतज़ार करने के बाद <b>गेम बंद कर दिया गया।</b>
end-after-removal = 🛑 <b>गेम बंद कर दिया गया:</b> एक खिलाड़ी को हटाया गया, और बहुत कम बचे हैं।
end-bot-removed = 🏁 <b>गेम ख़त्म:</b> मुझे चैट से हटा दिया गया।
end-could-not-post = 🏁 <b>गेम ख़त्म:</b> ग्रुप में मेरे मैसेज नहीं जा सके। शायद टॉपिक बंद है, या मुझे म्यूट किया गया है।
you-won = 🏆 <b>{ $score } अंक के साथ जीत आपकी!</b>
you-were-removed = 🚪 आपको इस गेम से हटा दिया गया है।
not-counted-for-you = यह आपके लिए गिना नहीं जाएगा।
unrated =
    { $reason ->
        [computer] रेटिंग नहीं: कंप्यूटर भी खेला।
        [family] फ़ैमिली गेम में रेटिंग नहीं मिलती।
        [late] रेटिंग नहीं: आपकी एंट्री देर से हुई।
        [words] रेटिंग नहीं: आपने शब्दों वाले बोर्ड से खेला।
        [alone] रेटिंग नहीं: किसी और को रेटिंग नहीं मिली।
       *[same-line-up] रेटिंग नहीं: इन्हीं खिलाड़ियों के आज रेटिंग वाले तीन गेम हो चुके।
    }
achievements-many = 🏅 इतनी सारी नई उपलब्धियाँ! इन्हें /me में देखें।

## Toasts

toast-joined-late = आप गेम में हैं! अगले राउंड से खेलें, 2 अंक के साथ।
toast-more-seats = अब आठ सीटें हैं। सीट लेने के लिए “जुड़ें” दबाएँ।
toast-too-many-alerts = यहाँ पहले ही बहुत लोग ख़बर के इंतज़ार में हैं।
alert-set = 🔔 ग्रुप की अगली लॉबी खुलने पर आपको एक बार प्राइवेट में ख़बर मिलेगी।
toast-youngest = पलटने की पहली बारी आपकी।
toast-planned = अगले राउंड में आपकी तरफ़ से { $tile } पलटी जाएगी।
toast-visit = यह रहा पलटने से पहले का बोर्ड।
refusal-already-seated = आपके पास पहले से सीट है।
refusal-table-full = टेबल भर गई है। अगली बार /party खेलें: उसमें सबके लिए जगह है।
refusal-lobby-full = टेबल भर गई है। जगह बनाने के लिए “और सीटें” दबाएँ।
refusal-join-first = आप अभी इस गेम में नहीं हैं। दो राउंड के बीच “जुड़ें” दबाएँ!
refusal-from-next-round = आप अगले राउंड से खेलें।
refusal-not-seated = पहले “जुड़ें” दबाएँ।
refusal-needs-players = कम से कम दो चाहिए। किसी दोस्त का इंतज़ार करें, या कंप्यूटर जोड़ें।
refusal-not-the-flipper = पलटने की बारी आपकी नहीं है।
refusal-flipper-sits-out = टाइल आपने पलटी है, तो इस राउंड में आप बस देखें।
refusal-already-flipped = टाइल चुनी जा चुकी है।
refusal-flipped-for-you = समय ख़त्म हो गया, तो आपकी तरफ़ से मैंने टाइल पलट दी।
refusal-no-second-look = आपने बदला हुआ बोर्ड पहले ही देख लिया है।
refusal-no-pausing = इस गेम में ब्रेक की ज़रूरत नहीं: यह आपका इंतज़ार करता है।
refusal-no-pauses-left = इस गेम के दोनों ब्रेक हो चुके।
refusal-about-to-pause = इस राउंड के बाद ब्रेक पहले से तय है।

## Pictures

picture-flip = पलटने के लिए टाइल चुनें
picture-plan = अपनी अगली टाइल चुनें
picture-watch = कंप्यूटर की बारी
picture-rounds =
    { $rounds ->
        [1] एक राउंड के बाद
       *[other] { $rounds } राउंड के बाद
    }

## The command menus

command-play = लाइव गेम शुरू करें, क़रीब पाँच मिनट
command-longgame = कई दिन चलने वाला गेम शुरू करें

## Guides

button-practise = अभी प्रैक्टिस करें

## Games

already-on-join = यहाँ पहले से एक गेम चल रहा है। उसमें सीट ख़ाली है: दो राउंड के बीच “जुड़ें” दबाएँ।

## /play in private

practice-choose =
    🍪 <b>कंप्यूटर के साथ प्रैक्टिस करें।</b> उसका लेवल क्या हो?

    दोस्तों के साथ खेलने के लिए मुझे किसी ग्रुप में जोड़कर वहाँ /play भेजें।
practice-is-on = आपका प्रैक्टिस गेम चल रहा है। दूसरा लेवल चुनने के लिए पहले उसे /stop से बंद करें।
button-level =
    { $level ->
        [easy] आसान
        [normal] मध्यम
       *[hard] मुश्किल
    }

## Commands

party-after-the-lobby = यहाँ एक लॉबी खुली है। वह गेम ख़त्म या बंद होने पर पार्टी शुरू हो सकती है।
party-instead-of-a-full-table = यहाँ पहले से एक गेम चल रहा है, और टेबल भर गई है। उसके बाद /party खेलें: उसमें सबके लिए जगह है।
party-instead = 🎉 और लोग हैं? /party खेलें।

## /top

button-mode =
    { $mode ->
        [live] लाइव
       *[long] लंबे
    }
provisional-rating = <i>? यानी अस्थायी रेटिंग, जो रेटिंग वाले पाँच से कम गेम से बनी है।</i>
top-order = <i>रेटिंग वाले पाँच गेम खेल चुके खिलाड़ी पहले दिखते हैं।</i>
top-unrated = <i>– यानी अभी कोई रेटिंग वाला गेम नहीं। कंप्यूटर वाले गेम में रेटिंग नहीं मिलती।</i>

## The month's points, and its champion

points-rules =
    <i>जितने लोगों को हराएँ, उतने अंक, और पहले स्थान पर { $first } अंक और। अकेले कंप्यूटरों से जीतने पर { $alone } अंक।
    महीने के आपके सबसे अच्छे { $games } गेम गिने जाते हैं।
    सबसे ज़्यादा अंक पर ताज; बराबरी पर ज़्यादा पहले स्थान वाले, फिर कम गेम वाले आगे।</i>

## /me

figure-rating = रेटिंग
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
me-no-figure = <i>– यानी अभी मापने को कुछ नहीं।</i>
button-record = गेम और रेटिंग

rules-first-only = टाइल उसी की, जो उसे पहले दबाए।
rules-table = पलटने वाले को अंक नहीं मिलते, और फिर अगले खिलाड़ी की बारी आती है। किसी के { $target } अंक होने पर सबसे बड़ा स्कोर जीतता है। स्कोर शून्य से नीचे नहीं जाता।
crowning =
    👑 { $mode ->
        [live] लाइव
       *[long] लंबे
    } गेम का { $count ->
        [one] ताज
       *[other] साझा ताज
    } <b>{ $names }</b> के नाम!
rules-long = सबकी रेस मेरी प्राइवेट चैट में अलग-अलग होती है। जिसका समय सबसे कम, वही अव्वल।
button-family = 🧸 फ़ैमिली
button-lobby-equal-turns = ⚖️ बराबर बारियाँ
button-how = कैसे खेलें
button-details = ब्योरा
button-my-result = 🏅 मेरा नतीजा
lobby-family =
    { $mode ->
        [long] 🧸 <b>लंबा फ़ैमिली गेम!</b> जिसकी उम्र सबसे कम, उसे बढ़त।
       *[live] 🧸 <b>फ़ैमिली गेम!</b> जिसकी उम्र सबसे कम, उसे बढ़त।
    }
lobby-how = किसी एक को चुपके से एक कुकी पलटनी है। बाक़ी सब उसे ढूँढने की रेस लगाएँ, फिर वोट करें कि नीचे क्या छिपा।
target-family = राउंड { $rounds } के बाद सबसे बड़ा स्कोर जीतेगा।
lobby-house-rules = 🏠 नियम: { $rules }
house-rule =
    { $rule ->
        [small] छोटा बोर्ड
        [large] बड़ा बोर्ड
        [relaxed] आराम से
        [equal_turns] बराबर बारियाँ
       *[every_finder] जो ढूँढे उसे अंक
    }
lobby-two = 💡 दो ही हैं? कंप्यूटर जोड़ें या बराबर बारियाँ चुनें।
toast-family = छोटा बोर्ड, कोई जल्दी नहीं, और पिछड़ने पर दोगुने अंक।
cover-wait = पलटने की बारी { $name } की है।
doubled = ✨ दोगुने अंक: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>क्या वापसी है!</b> { $name } का स्कोर { $points } अंक पीछे था।
        [photo_finish] 📸 <b>काँटे की टक्कर!</b> { $name } ने { $rival } को { $time } से हराया।
        [new_leader] 👑 <b>{ $name } सबसे आगे!</b>
        [fooled_all] 🎭 <b>{ $name } ने सबको चकमा दिया!</b>
        [all_found] 👏 <b>सबने ढूँढ ली!</b>
        [perfect] ✨ <b>{ $name }: टाइल, आकार और रंग, सब सही!</b>
        [found] ⚡ <b>{ $name } ने ढूँढ ली!</b>
       *[not_found] 🙈 <b>यह किसी को नहीं मिली।</b>
    }
picture-highlight =
    { $feat ->
        [comeback] राउंड { $round } · ज़ोरदार वापसी!
        [photo_finish] राउंड { $round } · काँटे की टक्कर!
        [new_leader] राउंड { $round } · नई बढ़त!
        [fooled_all] राउंड { $round } · सबको चकमा!
        [all_found] राउंड { $round } · सबने ढूँढी!
        [perfect] राउंड { $round } · सब सही!
        [found] राउंड { $round } · मिल गई!
       *[not_found] राउंड { $round }
    }
details-under = { $tile } के नीचे: { cookie }
own-found-family = ✅ आपने { $time } में { $tile } ढूँढ ली!
award =
    { $award ->
        [quickest] सबसे तेज़ खोज
        [trickiest] सबसे बड़ा चकमा
        [memory] सबसे पक्की याददाश्त
        [perfect] परफ़ेक्ट राउंड
        [finder] पैनी नज़र
        [so_close] बहुत क़रीब
        [colours] रंगों की परख
        [shapes] आकारों की परख
        [bold] साहसी अंदाज़ा
       *[company] बढ़िया साथ
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ आपकी खोज सबसे तेज़ थी।
        [trickiest] ⭐ आपकी टाइलों ने सबसे ज़्यादा चकमा दिया।
        [memory] ⭐ आपको सबसे ज़्यादा आकार और रंग याद रहे।
        [perfect] ⭐ आपने टाइल, आकार और रंग, सब सही बताए।
        [finder] ⭐ आपने एक पलटी हुई टाइल ढूँढी।
        [so_close] ⭐ टाइल आपको पता थी, पर किसी ने पहले चुन ली।
        [colours] ⭐ आपने एक रंग सही बताया।
        [shapes] ⭐ आपने एक आकार सही बताया।
        [bold] ⭐ आपने चुनने की हिम्मत की।
       *[company] ⭐ साथ खेलने के लिए शुक्रिया।
    }
end-achievements = 🏅 नई उपलब्धियाँ <b>मेरा नतीजा</b> में देखें।
own-rating = आपकी रेटिंग: { $rating } ({ $change })।
own-rating-is-new = यह पाँच गेम बाद स्थिर होगी।
own-points = 👑 इस महीने के लिए अंक: { $points }।
own-achievements = 🏅 नया: { $titles }
rules-family = यह फ़ैमिली गेम है। जिसकी उम्र सबसे कम, उसकी शुरुआत 4 अंक से होती है, बाक़ी सबकी 2 से। जो भी टाइल ढूँढे, उसे अंक मिलते हैं। राउंड की शुरुआत में जो सबसे बड़े स्कोर से 5 या ज़्यादा पीछे हो, उसे उस राउंड में दोगुने अंक मिलते हैं। आठ राउंड के बाद, पलटने की बारियाँ बराबर होने पर, सबसे बड़ा स्कोर जीतता है।
practice-rival = 🤖 आपके सामने: { $name }।
vote-at-a-table = 🗳 <b>{ $tile } पर पहले कौन-सी कुकी थी?</b> आकार और रंग चुनें। { $when } ख़त्म।
button-vote-in-private = प्राइवेट में वोट दें
flip-then-go-back = फिर <b>{ $group }</b> में लौटें। इस राउंड में आप बस देखें।
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
