### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 गेम नाइट: <b>बंद</b>
    यहाँ हर हफ़्ते अपने आप एक गेम खुल सकता है।
plan-night =
    { $mode ->
        [party] 🎉 हर हफ़्ते पार्टी: <b>{ $day }, { $time }</b>
       *[live] 🎉 हर हफ़्ते लाइव गेम: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 गेम नाइट
ask-night-mode =
    🎉 <b>क्या खोलूँ?</b>
    पार्टी अपने आप शुरू होती है, और उसमें सबके लिए जगह है। लाइव गेम में एक टेबल की लॉबी खुलती है।
button-night-of =
    { $mode ->
        [party] पार्टी
       *[live] लाइव गेम
    }
ask-weekday = 🗓 किस दिन?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>गेम नाइट!</b> सबके लिए पार्टी: बोर्ड दिखे तो बस टैप करें।
       *[live] 🎉 <b>गेम नाइट!</b> लाइव गेम: आएँ और अपनी सीट लें।
    }
night-called-off = जिस गेम नाइट का ऐलान हुआ था, वह रद्द हो गई है।
night-did-not-open = यह गेम नाइट शुरू नहीं हो सकी।
night-missed = उस समय मेरी सेवा बंद थी, माफ़ करें।
night-already-playing = यहाँ पहले से एक गेम चल रहा है, उसी का मज़ा लें!

## The offer after a good game

button-night-weekly = 🗓 हर हफ़्ते इसी समय खेलें
night-needs-an-admin = गेम नाइट सिर्फ़ एडमिन तय कर सकते हैं। किसी एडमिन से यह बटन दबाने या /settings भेजने को कहें।
night-is-set = 🎉 हर हफ़्ते गेम नाइट होगी! अगली: { $when }। एडमिन इसे /settings में बदल सकते हैं।
