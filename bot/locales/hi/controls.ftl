### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = गेम फिर से दिखाएँ
command-pause = लाइव गेम में ब्रेक लें
command-leave = अपना गेम छोड़ें
command-kick = किसी खिलाड़ी को गेम से हटाएँ
command-stop = गेम बंद करें
command-games = आपके गेम और बाक़ी बारियाँ

## Games

board-is-in-use = ऊपर एक राउंड चल रहा है। उसके खुलासे के साथ बोर्ड नीचे आ जाएगा।
no-game = यहाँ ऐसा कोई गेम नहीं चल रहा। /play से शुरू करें।
nothing-to-leave = यहाँ छोड़ने के लिए आपका कोई गेम नहीं है।
which-game =
    { $command ->
        [board] कौन-सा गेम दिखाऊँ?
        [leave] आपको कौन-सा गेम छोड़ना है?
       *[stop] आपको कौन-सा गेम बंद करना है?
    }
button-which-game =
    { $mode ->
        [live] लाइव गेम
        [party] पार्टी
       *[long] लंबा गेम
    }
not-your-question = यह सवाल किसी और के लिए है।
question-cancelled = रद्द किया गया।
player-left = 👋 { $name } ने गेम छोड़ दिया।
you-left = 👋 आपने <b>{ $group }</b> का गेम छोड़ दिया।
may-not-stop = गेम सिर्फ़ एडमिन या उसके ज़्यादातर खिलाड़ी बंद कर सकते हैं।
stop-requested =
    { $missing ->
        [one] 🛑 { $name } ने गेम बंद करने को कहा है। इसके लिए एक और खिलाड़ी का, या एडमिन का /stop चाहिए।
       *[other] 🛑 { $name } ने गेम बंद करने को कहा है। इसके लिए { $missing } और खिलाड़ियों का, या एडमिन का /stop चाहिए।
    }
will-pause = ⏸ { $name } ने ब्रेक माँगा है। वह इस राउंड के बाद शुरू होगा।
will-not-pause = ▶️ { $name } ने ब्रेक रद्द कर दिया।
kick-whom = 🚪 गेम से किसे हटाऊँ? इसके लिए एडमिन की, या बाक़ी खिलाड़ियों में से ज़्यादातर की हामी चाहिए।
kick-no-match = गेम में और किसी के नाम में "{ $name }" नहीं है।
nobody-to-kick = हटाने के लिए और कोई नहीं है।
may-not-kick = किसी को सिर्फ़ एडमिन या उसी गेम के खिलाड़ी हटा सकते हैं।
kick-requested =
    { $missing ->
        [one] 🚪 { $name } ने { $target } को हटाने को कहा है। एक और खिलाड़ी की, या एडमिन की हामी चाहिए।
       *[other] 🚪 { $name } ने { $target } को हटाने को कहा है। { $missing } और खिलाड़ियों की, या एडमिन की हामी चाहिए।
    }
button-agree-to-kick = मैं सहमत हूँ
kicked =
    { $admin ->
        [1] 🚪 एडमिन ने { $name } को गेम से हटा दिया।
       *[other] 🚪 बाक़ी खिलाड़ियों ने { $name } को गेम से हटा दिया।
    }
not-counted-for-them = यह गेम उनके लिए गिना नहीं जाएगा।
games-heading = 🍪 <b>आपके गेम</b>
games-none = अभी आप किसी गेम में नहीं हैं। किसी ग्रुप में /play या /longgame भेजें, या यहीं प्रैक्टिस करें।
games-in-lobby = शुरू होने का इंतज़ार है।
games-your-turn = ▶️ <b>आपकी बारी।</b> आख़िरी समय: { $when }
games-away = 💤 आप ग़ैरहाज़िर हैं। लौटने के लिए गेम खोलें।
games-not-your-turn = राउंड { $round }।
games-more = …और { $count } गेम।
all-set = ✅ सब तैयार है! आपकी बारी पर यहीं मैसेज मिलेगा।
nothing-to-do = अभी यहाँ आपको कुछ नहीं करना है। गेम <b>{ $group }</b> में चल रहा है।
not-your-game = वह गेम ख़त्म हो चुका है, या आप उसमें नहीं हैं। अपने गेम /games में देखें।

## Commands

party-kick-by-name = नाम सूची में नहीं? /kick के साथ नाम का कोई हिस्सा भेजें।
all-set-go-back = ✅ आपकी बारी पर यहीं मैसेज मिलेगा। अब <b>{ $group }</b> में लौटें।
