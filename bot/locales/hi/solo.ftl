### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = अकेले
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } से॰
solo-cover =
    🙈 <b>राउंड { $round }/{ $rounds }: आँखें बंद!</b>
    बदला हुआ बोर्ड दिखते ही आपकी स्टॉपवॉच चल पड़ेगी।
solo-race =
    ⚡ <b>राउंड { $round }: कौन-सी टाइल बदली?</b>
    सही +2, ग़लत −1। समय: { $seconds } से॰।
solo-found = ✅ आपने { $time } में { $tile } ढूँढ ली।
solo-wrong = ❌ वह { $tile } थी। आपने { $own } चुनी।
solo-vote-ends = { $when } ख़त्म।
solo-round =
    आपके जवाब: { $moves }
    इस राउंड में: { $gain }। आपका स्कोर: <b>{ $score }</b>।
solo-next-round = 👀 मौजूदा बोर्ड देख लें। <b>तैयार</b> दबाएँ, वरना अगली कुकी { $when } पलटेगी।
solo-last-round = 🏁 यह आख़िरी राउंड था! नतीजे के लिए <b>तैयार</b> दबाएँ।
button-share = शेयर करें
refusal-round-goes-on = राउंड के दौरान ब्रेक नहीं होता। दो राउंड के बीच गेम इंतज़ार कर सकता है।
picture-tile = टाइल
picture-shape = आकार
picture-colour = रंग
