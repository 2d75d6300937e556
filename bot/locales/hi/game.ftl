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
###   away = ग़ैरहाज़िर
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
computer-name =
    { $level ->
        [easy] कंप्यूटर (आसान)
        [normal] कंप्यूटर (मध्यम)
       *[hard] कंप्यूटर (मुश्किल)
    }
player-number = खिलाड़ी { $number }
presence =
    { $presence ->
        [away] ग़ैरहाज़िर
        [removed] हटाया गया
        [dropped] बाहर
       *[left] गेम छोड़ा
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } से॰
split-second = पल भर
in-seconds = { $seconds } से॰ में
in-minutes = { $minutes } मिनट में
moment = { $day }, { $time } ({ $place })
deadline = ⏳ { $when } तक
game-label =
    { $mode ->
        [live] लाइव गेम { $tag }
        [party] पार्टी { $tag }
       *[long] लंबा गेम { $tag }
    }
practice-title = प्रैक्टिस
# No "आपका": it would have to change before में and का.
untitled-group = बेनाम ग्रुप

## Buttons

button-im-back = मैं हाज़िर हूँ
button-ready = तैयार
button-pass = पास
button-back = { $group } में लौटें
button-play-again = फिर से खेलें

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 टेबल सज रही है…
placeholder-reveal = 🍪 राउंड { $round } ख़त्म। अब होगा खुलासा…
it-was = 🎯 <b>वह { $tile } थी।</b>
vote = 🗳 <b>{ $tile } पर पहले कौन-सी कुकी थी?</b> आकार और रंग चुनें: हर एक का +1।
vote-live = वोट गुप्त हैं। { $when } ख़त्म।
reveal = 🍪 <b>राउंड { $round }: { $tile } के नीचे था { cookie }।</b>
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
        [away] ग़ैरहाज़िर
        [beaten] टाइल हाथ से निकली
        [late] देर से चुनी
       *[unrecorded] कोई टाइल नहीं ली
    }
missed-deadline = समय-सीमा निकल गई
half-shape = आकार
half-colour = रंग
reveal-last = 🏁 यह आख़िरी राउंड था!

## Absences and pauses

out-of-date = यह मैसेज अब काम का नहीं, और इतना पुराना है कि मुझसे मिट नहीं सकता।
out-of-date-scores = उस समय के स्कोर:

## Long games

private-heading = <b>{ $group }</b> · { $game } · राउंड { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 वह { $tile } थी। आपने पास किया, कोई नुक़सान नहीं।
        [late] 🎯 वह { $tile } थी। आपने देर से चुनी, कोई नुक़सान नहीं।
       *[silent] 🎯 वह { $tile } थी। टाइल नहीं चुनी, कोई नुक़सान नहीं।
    }
group-is-shut = ⚠️ <b>{ $group }</b> में मेरे मैसेज नहीं जा रहे, इसलिए वहाँ आपका लंबा गेम अटका है। किसी एडमिन से कहें कि मुझे मैसेज और फ़ोटो भेजने दें, या टॉपिक फिर से खोलें। वरना गेम ख़त्म हो जाएगा: { $when }

## The end

end-won =
    { $count ->
        [one] 🏆 <b>{ $score } अंक के साथ { $names } की जीत!</b>
       *[other] 🏆 <b>{ $score } अंक के साथ { $names } की साझा जीत!</b>
    }
end-for-fun = 🎈 <b>बस मज़े के लिए, सबसे ज़्यादा स्कोर: { $names }, { $score }।</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>गेम ख़त्म:</b> बहुत कम खिलाड़ी बचे हैं।
        [stopped] 🛑 <b>गेम बंद कर दिया गया।</b>
        [lobby_closed] 🍪 <b>यह लॉबी बंद हो गई,</b> गेम नहीं हुआ।
       *[chat_unreachable] 🏁 <b>गेम ख़त्म:</b> इसका बोर्ड यहाँ भेजा नहीं जा सका।
    }
verdict =
    { $basis ->
        [played_out] यह गेम गिना जाएगा।
        [cut_short] राउंड { $round } के बाद का स्कोर गिना जाएगा।
        [removal] राउंड { $round } के बाद का स्कोर गिना जाएगा, जब एक खिलाड़ी को हटाया गया।
        [walkover] यह गिना जाएगा। छोड़ने या ग़ैरहाज़िर रहने वालों की रैंक नीचे होगी।
        [too_early] यह गिना नहीं जाएगा: यह राउंड 2 पूरा होने से पहले ख़त्म हुआ।
        [unplayed] यह गिना नहीं जाएगा: किसी ने नहीं खेला।
        [level] यह गिना नहीं जाएगा: कोई आगे नहीं था।
        [no_points] यह गिना नहीं जाएगा: किसी ने अंक नहीं कमाया।
        [agreed] यह गिना नहीं जाएगा: जो आगे थे, उन्होंने इसे ख़त्म करना चाहा।
       *[called_off] यह गिना नहीं जाएगा।
    }
for-fun = 🎈 नतीजा तय हो चुका है। मज़े के लिए खेलते रहें!
place-that-counts = आपकी यह रैंक गिनी जाएगी: { $place }।

## Toasts

toast-joined = आप गेम में हैं!
toast-back = फिर से स्वागत है! आप गेम में हैं।
toast-paused = ब्रेक शुरू।
toast-will-pause = इस राउंड के बाद ब्रेक होगा।
toast-resumed = चलिए, आगे बढ़ें!
toast-left = आपने टेबल छोड़ दी।
toast-started = चलिए, शुरू करें!
toast-new-game = नई टेबल सज गई, और आपकी सीट पक्की है।
toast-done = हो गया।
toast-ready = तैयार!
toast-ready-waiting = तैयार! { $names } का इंतज़ार है।
toast-flipped = आपने { $tile } पलटी।
toast-passed = आपने पास किया। कोई नुक़सान नहीं।
toast-pointed = { $tile } आपकी हुई, { $time } में।
toast-pointed-at = आपने { $time } में { $tile } चुनी।
toast-beaten = { $name } ने { $tile } आपसे { $time } पहले ले ली। आपका कोई नुक़सान नहीं।
toast-try-again = पास करें, या शक हो तो दूसरी चुनें।
toast-voted = आपका वोट: { cookie }।
toast-voted-shape = आपका वोट: { shape }, रंग बाक़ी है।
toast-voted-colour = आपका वोट: { colour }, आकार बाक़ी है।
toast-unknown-button = यह बटन अब काम नहीं करता।
toast-slow-down = ज़रा धीरे! एक पल बाद फिर कोशिश करें।
toast-failed = मेरी तरफ़ कुछ गड़बड़ हुई, और यह टैप गिना नहीं गया।
refusal-game-over = वह गेम ख़त्म हो चुका है।
refusal-too-late = उस बटन का समय निकल चुका है। आपका कोई नुक़सान नहीं।
refusal-already-started = गेम शुरू हो चुका है।
refusal-no-rejoining = आपने यह गेम छोड़ा था, इसलिए दोबारा जुड़ना मुमकिन नहीं। अगले गेम में मिलते हैं!
refusal-removed = आपको इस गेम से हटा दिया गया। अगले गेम में मिलते हैं!
refusal-not-started = गेम अभी शुरू नहीं हुआ।
refusal-not-playing = आप इस गेम में नहीं हैं। अगले में जुड़ें!
refusal-already-pointed = आपने टाइल पहले ही चुन ली है।
refusal-race-closed = रेस ख़त्म हो गई। आपका कोई नुक़सान नहीं।
refusal-vote-closed = वोटिंग बंद हो गई।
refusal-already-paused = गेम पहले से रुका हुआ है।
refusal-not-paused = अभी ब्रेक नहीं चल रहा।
refusal-not-your-pause = ब्रेक वही जल्दी ख़त्म कर सकते हैं जिन्होंने उसे लिया।
refusal-not-yourself = ख़ुद को हटाया नहीं जा सकता। जाना हो तो /leave भेजें।
refusal-already-gone = वह खिलाड़ी अब गेम में नहीं है।
refusal-joined-too-late = आपकी एंट्री देर से हुई, इसलिए यह फ़ैसला बाक़ी खिलाड़ियों या एडमिन का है।
refusal-needs-an-admin = इतने कम खिलाड़ियों में किसी को हटाने का हक़ सिर्फ़ एडमिन को है।

## Pictures

picture-welcome = क्या पलटा? कौन-सी कुकी छिपी?
picture-study = बोर्ड याद करें
picture-race = कौन-सी टाइल बदली?
picture-vote = { $tile } पर पहले क्या था?
picture-eyes = आँखें बंद!
picture-eyes-text = एक कुकी पलटी जा रही है…
picture-covered = झाँकना मना!
picture-covered-text = कुकीज़ कपड़े के नीचे हैं
picture-paused = ब्रेक
picture-deserted = खिलाड़ियों का इंतज़ार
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
        [away] ग़ैरहाज़िर
        [late] देर से
       *[unrecorded] टाइल नहीं
    }
picture-reveal = राउंड { $round }
picture-under = { $tile } के नीचे
picture-winner =
    { $count ->
        [one] { $name } की जीत
       *[other] साझा जीत!
    }

## Games

refusal-no-room = मेरे सारे ओवन भरे हैं! कुछ मिनट बाद फिर कोशिश करें।
