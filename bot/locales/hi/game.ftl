### Machine-made translation from English, which no native speaker has checked yet.
###
### Glossary:
###   tile = टाइल
###   cookie = कुकी
###   board = बोर्ड
###   flip = पलटना
###   flipper = पलटने वाले
###   point at = चुनना
###   race = रेस
###   vote = वोट
###   round = राउंड
###   reveal = खुलासा
###   lobby = लॉबी
###   seat = सीट
###   live game = लाइव गेम
###   long game = लंबा गेम
###   practice = प्रैक्टिस
###   away = दूर
###   pass = पास
###   points = अंक
###   leaderboard = लीडरबोर्ड
###   rating = रेटिंग
###   party = पार्टी
###   daily puzzle = आज की पहेली (of all days together: रोज़ की पहेली)
###   streak = स्ट्रीक
###   game night = गेम नाइट
###   champion = चैंपियन
###
### Everyday Hindi, with Latin digits. Nobody's gender is known, nor the bot's, so people act
### through ने, को, nouns, passives and the आप imperative. गेम is masculine.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

brand = Cookieflip
language-name = हिन्दी
shape =
    { $shape ->
        [heart] दिल
        [star] तारा
        [circle] गोला
       *[square] चौकोर
    }
colour =
    { $colour ->
        [blue] नीला
        [red] लाल
        [yellow] पीला
       *[green] हरा
    }
# All four shapes are masculine. Always in the direct case: no postposition may follow.
cookie = { colour } { shape }
computer-name =
    { $level ->
        [easy] कंप्यूटर (आसान)
        [normal] कंप्यूटर (मध्यम)
       *[hard] कंप्यूटर (मुश्किल)
    }
player-number = खिलाड़ी { $number }
presence =
    { $presence ->
        [away] दूर
        [removed] हटाया गया
        [dropped] बाहर
       *[left] गेम छोड़ा
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } से॰
split-second = पल भर
in-seconds = { $seconds } से॰ में
in-minutes = { $minutes } मिनट में
duration =
    { $hours ->
        [72] 3 दिन
        [one] { $hours } घंटा
       *[other] { $hours } घंटे
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ आख़िरी समय: { $when }
game-label =
    { $mode ->
        [live] लाइव गेम { $tag }
        [party] पार्टी { $tag }
        [daily] आज की पहेली { $tag }
       *[long] लंबा गेम { $tag }
    }
practice-title = प्रैक्टिस
# No "आपका": it would have to change before में and का.
untitled-group = ग्रुप

## Buttons

button-join = जुड़ें
button-leave = छोड़ें
button-youngest = मेरी उम्र सबसे कम
button-add-computer = कंप्यूटर जोड़ें
button-change-level = { $computer } ↻
button-remove-computer = हटाएँ
button-start = शुरू करें
button-more-seats = ➕ और सीटें
button-im-back = मैं हाज़िर हूँ
button-pause = ⏸ ब्रेक
button-resume = जारी रखें
button-tell-me = 🔔 मुझे बताना
button-tell-me-next = 🔔 अगली बार बताना
button-ready = तैयार
button-pass = पास
button-take-turn = अपनी बारी खेलें
button-open-turn = प्राइवेट चैट खोलें
button-back = { $group } में लौटें
button-play-again = फिर से खेलें
button-shape =
    { $shape ->
        [heart] ♡ दिल
        [star] ☆ तारा
        [circle] ○ गोला
       *[square] □ चौकोर
    }
button-colour =
    { $colour ->
        [blue] 🔵 नीला
        [red] 🔴 लाल
        [yellow] 🟡 पीला
       *[green] 🟢 हरा
    }

## Lobby

lobby-live =
    🍪 <b>Cookieflip का एक गेम हो जाए?</b>
    आप में से किसी एक को चुपके से एक कुकी पलटनी है। बाक़ी सब उसे ढूँढने की रेस लगाएँ, फिर वोट करें कि नीचे क्या छिपा। गेम { $target } अंक तक चलेगा, क़रीब पाँच मिनट।
lobby-long =
    🍪 <b>Cookieflip का एक लंबा गेम हो जाए?</b>
    आप में से किसी एक को चुपके से एक कुकी पलटनी है। बाक़ी सब फ़ुरसत में एक मिनट के लिए मेरी प्राइवेट चैट में आएँ और चलती स्टॉपवॉच के साथ उसे ढूँढें। हर बारी का समय: { $wait }। गेम { $target } अंक तक चलेगा।
lobby-relaxed = 🐢 आराम से: सोचने के लिए तीन गुना समय।
lobby-equal-turns = ⚖️ सबको पलटने की बराबर बारियाँ मिलेंगी।
lobby-every-finder = 🤝 जो ढूँढे, उसे अंक: हर एक को +2, और सबसे तेज़ को +1 और।
lobby-seats = <b>भरी सीटें: { $seats } में से { $taken }</b>
flips-first = पलटने की पहली बारी
lobby-waiting = सीट लेने के लिए <b>जुड़ें</b> दबाएँ। इससे मेरी प्राइवेट चैट भी खुलेगी, जहाँ टाइल पलटी जाती है।
lobby-ready = अभी और जगह है। सब आ जाएँ, तो कोई भी खिलाड़ी <b>शुरू करें</b> दबाए।
lobby-full = टेबल भर गई। कोई भी खिलाड़ी <b>शुरू करें</b> दबाए।
lobby-could-grow = टेबल भर गई। कोई भी खिलाड़ी <b>शुरू करें</b> दबाए, या <b>➕ और सीटें</b> से आठ की जगह बनाए।
lobby-rematch = 🔁 एक बार और! { $names }, आ जाइए।
lobby-closes = ⏳ जुड़ने का आख़िरी समय: { $when }
lobby-alert = 🔔 आपने बताने को कहा था: <b>{ $group }</b> में लॉबी खुली है ({ $game })।

## A round

scores-heading = <b>स्कोर</b> (लक्ष्य { $target })
last-lap = 🏁 <b>{ $target } का लक्ष्य पूरा हुआ।</b> सबकी पलटने की बारियाँ बराबर होने तक गेम चलेगा।
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 टेबल सज रही है…
placeholder-reveal = 🍪 राउंड { $round } ख़त्म। अब होगा खुलासा…
study =
    👀 <b>बोर्ड ध्यान से देखें।</b> याद रखें कि कौन-सी कुकी कहाँ है: अभी { $name } को चुपके से एक पलटनी है।
    याद हो जाए तो <b>तैयार</b> दबाएँ, वरना गेम { $when } शुरू होगा।
cover =
    🙈 <b>राउंड { $round }: आँखें बंद!</b>
    टाइल पलटने की बारी { $name } की है। यहीं रहें: बदला हुआ बोर्ड आने वाला है।
cover-flipper = { $name }, मेरी प्राइवेट चैट में टाइल चुनें। समय { $when } ख़त्म।
cover-flip-here = { $name }, आपको मेरा प्राइवेट मैसेज नहीं जा सकता, इसलिए नीचे कोई टाइल दबाएँ। वह सिर्फ़ आपको दिखेगी। समय { $when } ख़त्म।
flip = 🤫 <b>पलटने की बारी आपकी!</b> जो टाइल पलटनी है, उसे दबाएँ। ऐसी चुनें जो दूसरों को याद न हो। समय { $when } ख़त्म।
flipped-by-you = ✅ पलट दी। इस राउंड में आप बस देखें।
flipped-by-bot = ⌛ समय ख़त्म हो गया, तो आपकी तरफ़ से मैंने टाइल पलट दी। इस राउंड में आप बस देखें।
tap-if-here = दो राउंड तक कोई टैप न हुआ, तो आपका इंतज़ार नहीं होगा।
i-flipped =
    { $why ->
        [flipper_gone] 👋 पलटने वाले ने गेम छोड़ दिया, तो मैंने पलट दी।
       *[timed_out] ⌛ समय ख़त्म हो गया, तो मैंने पलट दी।
    }
go-back =
    { $mode ->
        [live] आगे क्या होता है, देखने के लिए <b>{ $group }</b> में लौटें।
       *[long] सबके खेल लेने पर खुलासा <b>{ $group }</b> में होगा।
    }
race =
    ⚡ <b>राउंड { $round }: कौन-सी टाइल बदली?</b>
    सही +2, ग़लत −1। { $when } ख़त्म।
it-was = 🎯 <b>वह { $tile } थी।</b>
claim = { $mark } { $name }: { $tile }, { $time }, { $points }
nobody-pointed = किसी ने टाइल नहीं चुनी।
vote = 🗳 <b>पलटने से पहले { $tile } पर कौन-सी कुकी थी?</b> आकार और रंग चुनें: हर एक का +1।
vote-live = वोट गुप्त हैं। { $when } ख़त्म।
reveal = 🍪 <b>राउंड { $round }: { $tile } के नीचे था { $cookie }।</b>
flipper-did =
    { $how ->
        [chosen] टाइल पलटी
        [timed_out] समय ख़त्म, तो मैंने पलटी
        [flipper_gone] गेम छोड़ा, तो मैंने पलटी
       *[unrecorded] पलटने की बारी थी
    }
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } सबसे तेज़
raced-second =
    { $result ->
        [beaten] { $tile } पर { $time } की देरी
       *[spared] बचाव: { $tile } किसी ने { $time } पहले ले ली
    }
raced-no-tile =
    { $result ->
        [passed] पास किया
        [silent] टाइल नहीं चुनी
        [away] दूर
        [beaten] टाइल हाथ से निकली
       *[unrecorded] कोई टाइल नहीं ली
    }
half-shape = आकार
half-colour = रंग
just-joined = नई एंट्री
own-result = 🍪 <b>आपका राउंड { $round }:</b> { $did }। यानी { $gain }, और आपका स्कोर है <b>{ $score }</b>।
dropped =
    { $count ->
        [one] 💤 { $names } ने लगातार दो राउंड छोड़े, इसलिए अब गेम से बाहर।
       *[other] 💤 { $names } ने लगातार दो राउंड छोड़े, इसलिए ये सब अब गेम से बाहर।
    }
reveal-next = 👀 बोर्ड फिर से देख लें: अब पलटने की बारी { $name } की है। <b>तैयार</b> दबाएँ, वरना गेम { $when } आगे बढ़ेगा।
reveal-deserted = 👀 अगले राउंड के लिए खिलाड़ी कम हैं, इसलिए गेम इंतज़ार करेगा।
reveal-last = 🏁 यह आख़िरी राउंड था!

## Absences and pauses

warned = ⚠️ { $names } ने राउंड { $round } में कुछ नहीं किया। एक बार और ऐसा हुआ, तो इंतज़ार नहीं होगा।
went-away =
    { $count ->
        [one] 💤 { $names } अभी दूर हैं। सीट और स्कोर सुरक्षित हैं। लौटने के लिए एक टैप काफ़ी है।
       *[other] 💤 { $names } अभी दूर हैं। सीटें और स्कोर सुरक्षित हैं। लौटने के लिए एक टैप काफ़ी है।
    }
you-are-warned = ⚠️ <b>आप यहीं हैं?</b> आपका एक राउंड छूट गया। एक और छूटा, तो गेम आपका इंतज़ार किए बिना चलेगा। एक टैप काफ़ी है।
you-are-away = 💤 <b>आप अभी दूर हैं।</b> आपके लगातार दो राउंड छूटे, इसलिए गेम अब आपका इंतज़ार नहीं करता। आपकी सीट और स्कोर सुरक्षित हैं: आगे खेलने के लिए <b>मैं हाज़िर हूँ</b> दबाएँ।
paused =
    ⏸ { $name } ने <b>ब्रेक</b> लिया है।
    कोई भी खिलाड़ी <b>जारी रखें</b> दबाए, वरना गेम { $when } आगे बढ़ेगा। बोर्ड फिर से देखने को मिलेगा।
deserted =
    💤 <b>खिलाड़ियों का इंतज़ार है।</b> दूर: { $names }।
    <b>मैं हाज़िर हूँ</b> दबाएँ, और गेम चल पड़ेगा।
deserted-ends = वरना गेम { $when } ख़त्म हो जाएगा।
deserted-until = वरना गेम ख़त्म हो जाएगा: { $when }
out-of-date = यह मैसेज अब काम का नहीं, और इतना पुराना है कि मुझसे मिट नहीं सकता। उस समय के स्कोर:

## Practice, and the hints in its first round

hint-study = 💡 सोलह की सोलह किसी को याद नहीं रहतीं। एक-दो लाइनें याद करें, और जोड़ियाँ ढूँढें।
hint-cover = 💡 कपड़ा हटेगा, तो सिर्फ़ एक कुकी बदली हुई होगी।
hint-race = 💡 पक्का नहीं? “पास” से कोई नुक़सान नहीं।
hint-vote = 💡 जो कुकी ग़ायब हुई, उसे वोट दें।
hint-reveal = 💡 पलटी हुई टाइल अब ऐसे ही रहेगी। पलटने वाले को अंक नहीं मिलते, तो अपनी बारी में मुश्किल टाइल पलटें।
practice-study = 👀 <b>बोर्ड ध्यान से देखें।</b> याद रखें कि कौन-सी कुकी कहाँ है: कंप्यूटर चुपके से एक पलटेगा। आराम से देखें, फिर <b>तैयार</b> दबाएँ।
practice-flip = 🤫 <b>पलटने की बारी आपकी!</b> जो टाइल पलटनी है, उसे दबाएँ। कंप्यूटर उसे ढूँढने की कोशिश करेगा।
practice-flipped = 🙈 <b>राउंड { $round }:</b> टाइल आपने पलटी है, तो इस राउंड में आप बस देखें।
practice-watch-race = 👀 <b>राउंड { $round }:</b> कंप्यूटर आपकी पलटी हुई टाइल ढूँढ रहा है…
practice-vote = आराम से सोचें।
practice-watch-vote = 🗳 अब वह अंदाज़ा लगा रहा है कि { $tile } पर पहले क्या था…
practice-next = 👀 बोर्ड फिर से देख लें: अब कंप्यूटर पलटेगा। याद हो जाए तो <b>तैयार</b> दबाएँ।
practice-your-flip-next = 👀 अब पलटने की बारी आपकी है। जब चाहें, <b>तैयार</b> दबाएँ।

## Long games

long-heading = <b>राउंड { $round }</b> · { $game }
long-awaiting-flip = इंतज़ार है कि { $name } मेरी प्राइवेट चैट में टाइल पलटें।
long-awaiting-visits = मेरी प्राइवेट चैट में इनकी बारी बाक़ी है: { $names }।
has-flipped = { $name } ने टाइल पलट दी है।
long-all-played = सबने खेल लिया।
long-study = किसी की बारी शुरू होने तक यह बोर्ड देखा जा सकता है।
long-covered = खुलासे तक बोर्ड ढका रहेगा।
private-heading = <b>{ $group }</b> · { $game } · राउंड { $round }
reminder = ⏰ <b>याद रहे:</b> समय ख़त्म होने वाला है।
flip-long = 🤫 <b>पलटने की बारी आपकी!</b> जो टाइल पलटनी है, उसे दबाएँ।
invite = 🍪 <b>आपकी बारी!</b> बस एक मिनट लगेगा: पुराना बोर्ड देखें, चलती स्टॉपवॉच के साथ बदलाव ढूँढें, फिर वोट करें।
look = 👀 <b>यह पलटने से पहले का बोर्ड है।</b> याद हो जाए तो <b>तैयार</b> दबाएँ, वरना गेम { $when } आगे बढ़ेगा।
look-used-up = पुराना बोर्ड देखने का आपका समय पूरा हो चुका, इसलिए सीधे बदला हुआ बोर्ड आएगा।
visit-cover = 🙈 <b>आँखें बंद…</b> बदला हुआ बोर्ड आते ही आपकी स्टॉपवॉच चल पड़ेगी।
visit-race =
    ⚡ <b>कौन-सी टाइल बदली?</b> जल्दी!
    सही +2, ग़लत −1। { $when } ख़त्म।
own-right = ✅ आपने { $time } में { $tile } ढूँढ ली। कोई आपसे तेज़ न निकला, तो +2 आपके।
own-found = ✅ आपने { $time } में { $tile } ढूँढ ली। +2 आपके, और कोई आपसे तेज़ न निकला तो +1 और।
own-wrong = ❌ वह { $tile } थी। आपने { $time } में { $own } चुनी।
own-no-tile =
    { $result ->
        [passed] 🎯 वह { $tile } थी। आपने पास किया, कोई नुक़सान नहीं।
       *[silent] 🎯 वह { $tile } थी। आपने टाइल नहीं चुनी, कोई नुक़सान नहीं।
    }
vote-is-in = 🗳 आपका वोट दर्ज हुआ: <b>{ $vote }</b>। राउंड ख़त्म होने तक इसे बदला जा सकता है।
vote-half-in = 🗳 अब तक आपका वोट: <b>{ $vote }</b>।
reveal-to-come = आपका नतीजा यहीं दिखेगा।
result-next = अब पलटने की बारी { $name } की है, फिर आपको बुलावा आएगा।
result-deserted = अगले राउंड के लिए खिलाड़ी कम हैं, इसलिए गेम इंतज़ार कर रहा है।
plan = 🤫 <b>अगली टाइल आपको पलटनी है।</b> उसे अभी दबा दें, तो किसी को इंतज़ार नहीं करना पड़ेगा।
call-out = { $name }, आपकी बारी है, पर आपको मेरा प्राइवेट मैसेज नहीं जा सकता। बटन से चैट खोलें।
call-out-flip = { $name }, पलटने की बारी आपकी है, पर आपको मेरा प्राइवेट मैसेज नहीं जा सकता। नीचे कोई टाइल दबाएँ: वह सिर्फ़ आपको दिखेगी। बाक़ी राउंड खेलने के लिए मेरी प्राइवेट चैट खोलें।
group-is-shut = ⚠️ <b>{ $group }</b> में मेरे मैसेज नहीं जा रहे, इसलिए वहाँ आपका लंबा गेम अटका है। किसी एडमिन से कहें कि मुझे मैसेज और फ़ोटो भेजने दें, या टॉपिक फिर से खोलें। वरना गेम ख़त्म हो जाएगा: { $when }

## The end

end-won =
    { $count ->
        [one] 🏆 <b>{ $score } अंक के साथ { $names } की जीत!</b>
       *[other] 🏆 <b>{ $score } अंक के साथ { $names } की साझा जीत!</b>
    }
end =
    { $termination ->
        [too_few_players] 🏁 <b>गेम ख़त्म:</b> बहुत कम खिलाड़ी बचे हैं।
        [stopped] 🛑 <b>गेम बंद कर दिया गया।</b>
        [lobby_closed] 🍪 <b>यह लॉबी बंद हो गई,</b> गेम नहीं हुआ।
       *[chat_unreachable] 🏁 <b>गेम ख़त्म:</b> इसका बोर्ड यहाँ भेजा नहीं जा सका।
    }
end-lobby-lapsed = 🍪 <b>यह लॉबी बंद हो गई:</b> किसी ने समय पर “शुरू करें” नहीं दबाया।
end-lobby-emptied = 🍪 <b>यह लॉबी बंद हो गई:</b> सब चले गए।
end-nobody-came-back = 🏁 <b>गेम ख़त्म:</b> कोई नहीं लौटा, और बहुत कम खिलाड़ी बचे हैं।
end-left-waiting = 🛑 एक दिन आपका इंतज़ार करने के बाद <b>गेम बंद कर दिया गया।</b> यह गिना नहीं जाएगा।
end-after-removal = 🛑 <b>गेम बंद कर दिया गया:</b> एक खिलाड़ी को हटाया गया, और बहुत कम बचे हैं। यह गिना नहीं जाएगा।
end-bot-removed = 🏁 <b>गेम ख़त्म:</b> मुझे चैट से हटा दिया गया।
end-could-not-post = 🏁 <b>गेम ख़त्म:</b> ग्रुप में मेरे मैसेज नहीं जा सके। शायद टॉपिक बंद है, या मुझे म्यूट किया गया है। यह गिना नहीं जाएगा।
you-won = 🏆 <b>{ $score } अंक के साथ जीत आपकी!</b>
you-were-removed = 🚪 आपको इस गेम से हटा दिया गया है। यह आपके लिए गिना नहीं जाएगा।
joined-late = देर से एंट्री, इसलिए रेटिंग नहीं
rating = रेटिंग { $rating }
unrated =
    { $reason ->
        [computer] <i>रेटिंग नहीं: कंप्यूटर भी खेला।</i>
       *[same-line-up] <i>रेटिंग नहीं: इस टोली के आज के रेटिंग वाले तीनों गेम हो चुके।</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 इतनी सारी नई उपलब्धियाँ! अपनी /me से देखें।

## Toasts

toast-joined = आप गेम में हैं!
toast-joined-late = आप गेम में हैं! अगले राउंड से खेलें, 2 अंक के साथ।
toast-more-seats = अब आठ सीटें हैं। सीट लेने के लिए “जुड़ें” दबाएँ।
toast-back = फिर से स्वागत है! आप गेम में हैं।
toast-paused = ब्रेक शुरू।
toast-will-pause = इस राउंड के बाद ब्रेक होगा।
toast-resumed = चलिए, आगे बढ़ें!
toast-too-many-alerts = यहाँ पहले ही बहुत लोग ख़बर के इंतज़ार में हैं।
alert-set = 🔔 ग्रुप की अगली लॉबी खुलने पर आपको एक बार प्राइवेट में ख़बर मिलेगी।
toast-left = आपने टेबल छोड़ दी।
toast-youngest = पलटने की पहली बारी आपकी।
toast-started = चलिए, शुरू करें!
toast-new-game = नई टेबल सज गई, और आपकी सीट पक्की है।
toast-done = हो गया।
toast-ready = तैयार!
toast-ready-waiting = तैयार! { $names } का इंतज़ार है।
toast-flipped = आपने { $tile } पलटी।
toast-planned = अगले राउंड में आपकी तरफ़ से { $tile } पलटी जाएगी।
toast-visit = यह रहा पलटने से पहले का बोर्ड।
toast-passed = आपने पास किया। कोई नुक़सान नहीं।
toast-pointed = { $tile } आपकी हुई, { $time } में।
toast-pointed-at = आपने { $time } में { $tile } चुनी।
toast-beaten = { $name } ने { $tile } आपसे { $time } पहले ले ली। आपका कोई नुक़सान नहीं।
toast-voted = आपका वोट: { $vote }।
voted-shape = { $shape }, रंग बाक़ी है
voted-colour = { $colour }, आकार बाक़ी है
toast-unknown-button = यह बटन अब काम नहीं करता।
toast-slow-down = ज़रा धीरे! एक पल बाद फिर कोशिश करें।
toast-failed = मेरी तरफ़ कुछ गड़बड़ हुई, और यह टैप गिना नहीं गया।
refusal-game-over = वह गेम ख़त्म हो चुका है।
refusal-too-late = गेम उस बटन से आगे बढ़ चुका है। आपका कोई नुक़सान नहीं।
refusal-already-started = गेम शुरू हो चुका है।
refusal-already-seated = आपके पास पहले से सीट है।
refusal-table-full = टेबल भर गई है। अगली बार /party खेलें: उसमें सबके लिए जगह है।
refusal-lobby-full = टेबल भर गई है। जगह बनाने के लिए “और सीटें” दबाएँ।
refusal-no-rejoining = आपने यह गेम छोड़ा था या आपको हटाया गया था, इसलिए दोबारा जुड़ना मुमकिन नहीं। अगले गेम में मिलते हैं!
refusal-join-first = आप अभी इस गेम में नहीं हैं। दो राउंड के बीच “जुड़ें” दबाएँ!
refusal-from-next-round = आप अगले राउंड से खेलें।
refusal-not-started = गेम अभी शुरू नहीं हुआ।
refusal-not-seated = पहले “जुड़ें” दबाएँ।
refusal-not-playing = आप इस गेम में नहीं हैं। अगले में जुड़ें!
refusal-needs-players = कम से कम दो चाहिए। किसी दोस्त का इंतज़ार करें, या कंप्यूटर जोड़ें।
refusal-not-the-flipper = पलटने की बारी आपकी नहीं है।
refusal-flipper-sits-out = टाइल आपने पलटी है, तो इस राउंड में आप बस देखें।
refusal-already-flipped = टाइल चुनी जा चुकी है।
refusal-flipped-for-you = समय ख़त्म हो गया, तो आपकी तरफ़ से मैंने टाइल पलट दी।
refusal-already-pointed = आपने टाइल पहले ही चुन ली है।
refusal-race-closed = रेस ख़त्म हो गई। आपका कोई नुक़सान नहीं।
refusal-vote-closed = वोटिंग बंद हो गई।
refusal-no-second-look = आपने बदला हुआ बोर्ड पहले ही देख लिया है।
refusal-no-pausing = इस गेम में ब्रेक की ज़रूरत नहीं: यह आपका इंतज़ार करता है।
refusal-no-pauses-left = इस गेम के दोनों ब्रेक हो चुके।
refusal-already-paused = गेम पहले से रुका हुआ है।
refusal-about-to-pause = इस राउंड के बाद ब्रेक पहले से तय है।
refusal-not-paused = अभी ब्रेक नहीं चल रहा।
refusal-not-yourself = ख़ुद को हटाया नहीं जा सकता। जाना हो तो /leave भेजें।
refusal-already-gone = वह खिलाड़ी अब गेम में नहीं है।
refusal-joined-too-late = आपकी एंट्री देर से हुई, इसलिए यह फ़ैसला बाक़ी खिलाड़ियों या एडमिन का है।
refusal-needs-an-admin = इतने कम खिलाड़ियों में किसी को हटाने का हक़ सिर्फ़ एडमिन को है।

## Pictures

picture-welcome = क्या पलटा? कौन-सी कुकी छिपी?
picture-study = बोर्ड याद करें
picture-flip = पलटने के लिए टाइल चुनें
picture-plan = अपनी अगली टाइल चुनें
picture-race = कौन-सी टाइल बदली?
picture-vote = { $tile } पर पहले क्या था?
picture-eyes = आँखें बंद!
picture-eyes-text = एक कुकी पलटी जा रही है…
picture-covered = झाँकना मना!
picture-covered-text = कुकीज़ कपड़े के नीचे हैं
picture-paused = ब्रेक
picture-deserted = खिलाड़ियों का इंतज़ार
picture-watch = कंप्यूटर की बारी
picture-flipper-did =
    { $how ->
        [chosen] पलटी
        [timed_out] समय ख़त्म: मैंने पलटी
        [flipper_gone] छोड़ा: मैंने पलटी
       *[unrecorded] बस देखा
    }
picture-no-tile =
    { $result ->
        [beaten] देर हुई
        [spared] बचाव
        [passed] पास
        [silent] जवाब नहीं
        [away] दूर
       *[unrecorded] कोई नहीं
    }
picture-reveal = राउंड { $round }
picture-under = { $tile } के नीचे
picture-winner =
    { $count ->
        [one] { $name } की जीत
       *[other] साझा जीत!
    }
picture-rounds =
    { $rounds ->
        [1] एक राउंड के बाद
       *[other] { $rounds } राउंड के बाद
    }
picture-rules = ऐसे चलता है राउंड
picture-step-study = देखें
picture-step-study-text = याद रखें, कौन-सी कुकी कहाँ है।
picture-step-flip = आँखें बंद
picture-step-flip-text = एक खिलाड़ी चुपके से टाइल पलटे।
picture-step-point = चुनें
picture-step-point-text = बदली टाइल सबसे पहले चुनें: +2, ग़लत पर −1
picture-step-vote = वोट
picture-step-vote-text = वहाँ पहले क्या था? आकार +1, रंग +1
