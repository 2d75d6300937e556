### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = ऐसे चलता है राउंड
picture-step-study = देखें
picture-step-study-text = याद रखें, कौन-सी कुकी कहाँ है।
picture-step-flip = आँखें बंद
picture-step-flip-text = एक खिलाड़ी चुपके से टाइल पलटे।
picture-step-point = चुनें
picture-step-point-text = बदली टाइल सबसे पहले चुनें: +2, ग़लत पर −1
picture-step-vote = वोट
picture-step-vote-text = वहाँ पहले क्या था? आकार +1, रंग +1

## The command menus

command-start = प्रैक्टिस करें, या मुझे ग्रुप में जोड़ें
command-rules = कैसे खेलें
command-help = मेरे सारे कमांड

## Guides

greeting =
    🍪 <b>नमस्ते! मैं हूँ Cookieflip,</b> याददाश्त का गेम, जिसमें एक पलटी हुई कुकी ढूँढनी है।
    
    /play@{ $bot } से कुछ लोगों के लिए पाँच मिनट का गेम शुरू होता है, /party@{ $bot } से पूरे ग्रुप के लिए, और /longgame@{ $bot } से कई दिन चलने वाला। खेलने का तरीक़ा /rules@{ $bot } में है। मुझे एडमिन बनाने की ज़रूरत नहीं।
help-group =
    🍪 <b>Cookieflip</b>
    /play से लाइव गेम शुरू करें
    /party से पूरा ग्रुप एक साथ खेले
    /longgame से कई दिन चलने वाला गेम शुरू करें
    /daily से आज की पहेली और उसकी रैंकिंग देखें
    /board से गेम फिर से दिखाएँ
    /pause से लाइव गेम में दो राउंड के बीच ब्रेक लें
    /leave से गेम छोड़ें, और /kick से किसी खिलाड़ी को हटाएँ
    /stop से गेम बंद करें (एडमिन या ज़्यादातर खिलाड़ी)
    /top में लीडरबोर्ड है, और /me में आपका रिकॉर्ड
    /settings में भाषा, रफ़्तार और ग्रुप के नियम हैं (एडमिन के लिए)
    /rules से गेम समझें
    /privacy से जानें कि क्या सेव होता है
    
    मुझसे कोई कमांड छूट जाए, तो उसमें मेरा नाम जोड़ें: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> ग्रुप में खेला जाता है: मुझे किसी ग्रुप में जोड़कर वहाँ /play, /party या /longgame भेजें। यह चैट पलटने, वोट करने और लंबे गेम की बारियों के लिए है।
    
    /daily में आज की पहेली है, और /play में प्रैक्टिस
    /games से अपने गेम देखें और बाक़ी बारी खोलें
    /leave से गेम छोड़ें
    /me में आपका रिकॉर्ड है, और /top में आपके ग्रुप के लीडरबोर्ड
    /settings में आपकी भाषा, टाइम ज़ोन और शांत समय हैं
    /rules से गेम समझें
    /privacy से जानें कि क्या सेव होता है, और /forgetme से उसे मिटाएँ
rules-heading =
    🍪 <b>कैसे खेलें</b>
    16 टाइलें हैं, और हर एक के दोनों तरफ़ कुकी है।
rules-credit = <i>Piotr Siłka के बनाए और Egmont Polska के प्रकाशित बोर्ड गेम का अनाधिकारिक रूपांतरण।</i>
picture-step-bot-flips = मैं चुपके से एक टाइल पलटता हूँ।
rules-step = <b>{ $number }. { $title }:</b> { $text }
