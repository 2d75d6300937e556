### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 गेम नाइट
plans =
    🗓 <b>गेम नाइट</b>
    टाइम ज़ोन: <b>{ $zone }</b>
plan-no-night =
    🎉 गेम नाइट: <b>बंद</b>
    यहाँ हर हफ़्ते अपने आप एक गेम खुल सकता है।
plan-night =
    { $mode ->
        [party] 🎉 हर हफ़्ते पार्टी: <b>{ $day }, { $time }</b>
       *[live] 🎉 हर हफ़्ते लाइव गेम: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 रोज़ की पहेली: <b>बंद</b>
    यह रोज़ यहाँ आ सकती है, आपकी रैंकिंग के साथ।
plan-card = 🧩 रोज़ पहेली: <b>{ $time }</b>
plan-next = अगली बार: { $when }
button-night = 🎉 गेम नाइट
button-card = 🧩 रोज़ की पहेली
button-turn-off = बंद करें
button-announce-champion = महीने के चैंपियन का ऐलान
ask-night-mode =
    🎉 <b>क्या खोलूँ?</b>
    पार्टी अपने आप शुरू होती है, और उसमें सबके लिए जगह है। लाइव गेम में एक टेबल की लॉबी खुलती है।
button-night-of =
    { $mode ->
        [party] पार्टी
       *[live] लाइव गेम
    }
ask-weekday = 🗓 किस दिन?
ask-hour =
    🕗 <b>कितने बजे?</b>
    टाइम ज़ोन: { $zone }

## A person's settings

button-nudge = 🔔 रोज़ का रिमाइंडर
ask-nudge =
    🔔 <b>रोज़ की पहेली की याद कब दिलाऊँ?</b>
    दिन में एक बार, और तभी जब आपने उसे खेला न हो।
    टाइम ज़ोन: { $zone }
plan-nudge = 🔔 रोज़ का रिमाइंडर: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>गेम नाइट!</b> यहाँ { $when } पार्टी शुरू होगी। सब खेल सकते हैं: बोर्ड दिखे तो बस टैप करें।
       *[live] 🎉 <b>गेम नाइट!</b> यहाँ { $when } लॉबी खुलेगी। आएँ और अपनी सीट लें।
    }
night-called-off = जिस गेम नाइट का ऐलान हुआ था, वह रद्द हो गई है।
night-did-not-open = यह गेम नाइट शुरू नहीं हो सकी। { $why }
night-missed = उस समय मेरी सेवा बंद थी, माफ़ करें।
night-already-playing = यहाँ पहले से एक गेम चल रहा है, उसी का मज़ा लें!
nudge =
    { $streak ->
        [0] 🔔 आज की पहेली को आपका इंतज़ार है। बस दो मिनट लगेंगे।
       *[other] 🔔 आज की पहेली को आपका इंतज़ार है। आपकी स्ट्रीक: 🔥 { $streak }
    }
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
