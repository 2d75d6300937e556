### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = तीन जान के साथ सीढ़ी चढ़ें
ladder-title = सीढ़ी
ladder-label = सीढ़ी { $tag }
button-ladder = 🪜 सीढ़ी चढ़ें
button-climb = 🪜 चढ़ें
button-climb-again = 🪜 फिर चढ़ें
ladder-about =
    🪜 <b>सीढ़ी</b>
    पलटी हुई कुकी पहचानें और एक लेवल चढ़ें। बोर्ड बढ़ता जाता है और याद करने का समय घटता जाता है। हर चूक पर तीन में से एक जान जाती है।
ladder-in-a-group = सब मेरी प्राइवेट चैट में चढ़ते हैं, और /top बताता है कि यहाँ सबसे ऊपर कौन पहुँचा।
rules-ladder = सीढ़ी में अंक नहीं होते। टाइल ढूँढकर एक लेवल चढ़ें, वरना तीन में से एक जान जाएगी और वही लेवल फिर खेलना होगा। एक जान वापस पाने के लिए लगातार तीन बार पूरी कुकी सही बताएँ।
ladder-status = 🪜 <b>लेवल { $level }</b> { $hearts }
ladder-study = 👀 कुकीज़ याद करें। <b>तैयार</b> दबाएँ, वरना { $when } एक कुकी पलट जाएगी।
ladder-cover = 🙈 आँखें बंद! एक कुकी पलटी जा रही है।
ladder-race =
    ⚡ <b>कौन-सी टाइल बदली?</b>
    चूकने पर एक जान जाएगी। समय: { $seconds } से॰।
ladder-found = ✅ हाँ, वह { $tile } थी!
ladder-missed = 💔 वह { $tile } थी।
ladder-vote = 🗳 <b>पहले { $tile } पर कौन-सी कुकी थी?</b> आकार और रंग चुनें।
ladder-passed = ✅ <b>लेवल { $level } पार!</b>
ladder-failed = 💔 <b>लेवल { $level } की चूक से एक जान गई।</b>
ladder-named =
    { $count ->
        [0] 🍪 खोई जान वापस पाने के लिए लगातार तीन बार पूरी कुकी सही बताएँ।
       *[other] 🍪 कुकी सही बताई: लगातार 3 में से { $count }।
    }
ladder-life-back = ❤️ लगातार तीन सही कुकीज़ पर एक जान वापस मिली!
ladder-look = याद करने के लिए { $seconds } सेकंड मिलेंगे।
ladder-next = जब चाहें <b>तैयार</b> दबाएँ।
ladder-paused = ⏸ सीढ़ी आपका इंतज़ार कर रही है। नए बोर्ड के लिए <b>मैं हाज़िर हूँ</b> दबाएँ।
picture-level = लेवल { $level }
ladder-reached = 🪜 <b>आपकी चढ़ाई: लेवल { $level } तक!</b>
ladder-new-best = 🏆 यह आपका नया रिकॉर्ड है।
ladder-best = 🏆 आपका रिकॉर्ड लेवल { $level } है।
ladder-lapsed = ⌛ एक दिन तक कोई चाल न होने से आपकी चढ़ाई ख़त्म हो गई।
ladder-unplayed = 🛑 यह चढ़ाई पहला राउंड पूरा होने से पहले ख़त्म हुई, इसलिए गिनी नहीं जाएगी।
ladder-share = 🪜 Cookieflip की सीढ़ी पर मेरा लेवल { $level } रहा। इससे ऊपर चढ़कर दिखाएँ!
picture-new-best = नया रिकॉर्ड!
figure-level = लेवल
figure-best-level = रिकॉर्ड
figure-climbs = चढ़ाइयाँ
ladder-board = सीढ़ी · रिकॉर्ड
ladder-line = { $label } { $name }: लेवल <b>{ $level }</b>
ladder-board-empty = यहाँ अभी कोई नहीं चढ़ा। /ladder भेजकर शुरुआत करें!
achievement-head-for-heights = ऊँची उड़ान
achievement-head-for-heights-how = सीढ़ी के लेवल 10 तक पहुँचें।
achievement-top-shelf = सबसे ऊँची ताक
achievement-top-shelf-how = सीढ़ी के लेवल 15 तक पहुँचें।
achievement-second-helping = एक और मौक़ा
achievement-second-helping-how = सीढ़ी पर एक जान वापस पाएँ।
