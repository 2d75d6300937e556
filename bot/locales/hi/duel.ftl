### Machine-made translation from English, which no native speaker has checked yet.

command-duel = लिंक से दोस्तों को चुनौती दें
duel-title = मुक़ाबले
duel-label = मुक़ाबला { $tag }
button-duel = ⚔️ मुक़ाबला करें
button-accept = स्वीकार करें
button-rematch = 🔁 रीमैच
button-duel-table = सभी स्कोर
button-no-rematches = अब और रीमैच नहीं
rules-duel = आपको अकेले पाँच राउंड खेलने हैं, और प्रतिद्वंद्वी को वही बदलाव मिलते हैं। ज़्यादा स्कोर जीतता है, और बराबरी पर कम समय।
duel-choose =
    ⚔️ <b>दोस्त से मुक़ाबला करें!</b>
    पाँच राउंड खेलें, फिर उन्हीं बदलावों का लिंक भेजें। कौन-सा बोर्ड?
duel-offer =
    ⚔️ <b>{ $name } की ओर से आपको चुनौती!</b>
    स्कोर: { $best } में से { $score }। हराकर दिखाएँ!
duel-about = पाँच बार चुपके से एक कुकी पलटेगी। उसे ढूँढें, और बताएँ कि वहाँ पहले कौन-सी थी। मौक़ा एक ही है, और जिनके पास यह लिंक है उन्हें आपका नाम और स्कोर दिखेगा।
duel-rematch-offer =
    🔁 <b>{ $name } को रीमैच चाहिए!</b>
    स्कोर: { $best } में से { $score }। हराकर दिखाएँ!
duel-no-more = 🔕 हो गया। अब इस व्यक्ति से आपको रीमैच नहीं आएगा।
duel-is-on = आपका एक मुक़ाबला चल रहा है। पहले उसे पूरा करें।
duel-why-not =
    { $why ->
       *[mistyped] इस मुक़ाबले का लिंक ग़लत या अधूरा है। इसे दोबारा मँगाएँ।
        [expired] इस मुक़ाबले का समय निकल चुका है। लिंक 7 दिन चलता है।
        [erased] यह मुक़ाबला अब नहीं है, क्योंकि चुनौती देने वाले ने अपना डेटा मिटा दिया है।
        [own] यह आपका अपना मुक़ाबला है। इसे आपके दोस्त स्वीकार करेंगे!
        [played] आपने यह मुक़ाबला खेल लिया है, और मौक़ा एक ही मिलता है।
        [full] यह मुक़ाबला भर चुका है। एक लिंक पर { $people } लोग खेल सकते हैं।
        [private] यह रीमैच किसी और के लिए है।
        [stranger] आप दोनों के मुक़ाबले का कोई रिकॉर्ड नहीं है, इसलिए रीमैच नहीं भेजा जा सकता।
        [refused] आपके प्रतिद्वंद्वी ने रीमैच बंद कर रखे हैं। चाहें तो लिंक शेयर करें।
        [asked] आपने इन्हें रीमैच भेज दिया है। जवाब का इंतज़ार है।
        [links] आपके मुक़ाबलों के { $most } लिंक खुले हैं, और यही सीमा है। किसी एक का समय निकलने पर फिर कोशिश करें।
        [rematches] आपके { $most } रीमैच का जवाब बाक़ी है, और यही सीमा है। कोई एक खेले जाने या उसका समय निकलने पर फिर कोशिश करें।
    }
duel-study =
    👀 <b>याद रखें कि कौन-सी कुकी कहाँ है।</b> एक चुपके से पलटेगी।
    <b>{ button-ready }</b> दबाएँ, वरना गेम { $when } शुरू होगा।
duel-rival-round = ⚔️ { $name }: { $gain }, कुल <b>{ $score }</b>।
duel-waiting =
    ⏸ <b>मुक़ाबले को आपका इंतज़ार है।</b>
    अब राउंड { $round }/{ $rounds } है, और आपका स्कोर <b>{ $score }</b>।
duel-unfinished = 🛑 मुक़ाबला आख़िरी राउंड से पहले ख़त्म हुआ, इसलिए किसी को चुनौती नहीं गई।
duel-not-used = 🛑 मुक़ाबला पहली टाइल पलटने से पहले ख़त्म हुआ, इसलिए आपका मौक़ा बाक़ी है।
duel-ready =
    ⚔️ <b>आपको { $best } में से { $score } मिले।</b> इससे ज़्यादा कौन लाएगा?
    { $people } लोगों तक को चुनौती देने के लिए <b>{ button-share }</b> दबाएँ।
duel-open-until = लिंक बंद होगा: { $when }
duel-share = ⚔️ Cookieflip में मुझे { $best } में से { $score } मिले। मुझे हराकर दिखाएँ!
duel-sent =
    🔁 <b>आपको { $best } में से { $score } मिले।</b>
    अब { $name } की बारी है। नतीजा आपको यहीं मिलेगा।
duel-result =
    { $result ->
        [won] 🏆 <b>आपकी जीत!</b> आपको { $own } अंक मिले, और { $name } को { $theirs }।
        [lost] ⚔️ <b>{ $name } की जीत:</b> उनके { $theirs } अंक, आपके { $own }।
       *[drawn] 🤝 <b>बराबरी!</b> आपको { $own } अंक मिले, और { $name } को { $theirs }।
    }
duel-by-time = फ़ैसला कम समय से हुआ।
duel-untimed = शब्दों में बोर्ड होने पर समय नहीं गिना जाता।
duel-cut-short = मुक़ाबला अधूरा छूटा, इसलिए तब तक का स्कोर गिना गया।
duel-tally = जीत: आप <b>{ $wins }</b>, { $name } <b>{ $losses }</b>।
duel-place = इस लिंक पर आपकी रैंक: { $count } में से <b>{ $place }</b>।
duel-gathered =
    ⚔️ <b>अपने मुक़ाबले में आपकी रैंक: { $count } में से { $place }।</b>
    नए नतीजे यहीं दिखेंगे। रीमैच के लिए किसी नाम को दबाएँ।
duel-table = ⚔️ <b>मुक़ाबला</b> · { $name } की चुनौती
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = शब्दों में
duel-players = खिलाड़ी: { $count }
duel-record = ⚔️ <b>आपके मुक़ाबले</b> · जीत { $wins }, हार { $losses }, बराबरी { $draws }
picture-duel = मुक़ाबला
picture-duel-anybody = है कोई?
picture-duel-points = अंक
picture-duel-time = समय
picture-duel-won = जीत
picture-duel-lost = हार
picture-duel-drawn = बराबरी
duel-card =
    ⚔️ <b>{ $name } की आप सबको चुनौती!</b>
    मेरी प्राइवेट चैट में पाँच राउंड। { $best } में से { $score } से ज़्यादा कौन लाएगा?
duel-card-waiting =
    ⚔️ <b>{ $name } को मुक़ाबला करना है!</b>
    { $name }, नीचे दबाएँ और पाँच राउंड खेलें। फिर चुनौती यहाँ सबके लिए खुलेगी।
duel-card-gone = ⚔️ यह चुनौती हटा दी गई है।
achievement-duellist = मैदान में
achievement-duellist-how = किसी के साथ एक मुक़ाबला पूरा खेलें।
achievement-duel-win = सटीक वार
achievement-duel-win-how = एक मुक़ाबला जीतें।
achievement-duel-crowd = सबको चुनौती
achievement-duel-crowd-how = अपने लिंक से पाँच लोगों से मुक़ाबला करें।
