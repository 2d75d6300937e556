### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = ऐसे चलता है राउंड
picture-step-study = देखें
picture-step-study-text = याद रखें, कौन-सी कुकी कहाँ है।
picture-step-flip = आँखें बंद
picture-step-flip-text = कोई चुपके से एक टाइल पलटता है।
picture-step-point = चुनें
picture-step-point-text = बदली टाइल सबसे पहले चुनें: +2, ग़लत पर −1
picture-step-vote = वोट
picture-step-vote-text = वहाँ पहले क्या था? आकार +1, रंग +1

## The command menus

command-start = कोई गेम चुनें
command-rules = कैसे खेलें
command-help = मेरे सारे कमांड

## Guides

greeting =
    🍪 <b>नमस्ते! मैं हूँ Cookieflip,</b> याददाश्त का गेम, जिसमें एक पलटी हुई कुकी ढूँढनी है।
    कोई गेम चुनें। मुझे एडमिन अधिकार नहीं चाहिए।
help-group = मुझसे कोई कमांड छूट जाए, तो उसमें मेरा नाम जोड़ें: /play@{ $bot }
help-private = 🍪 यहाँ अकेले खेलें, या मुझे किसी ग्रुप में जोड़ें।
rules-heading = 🍪 <b>कैसे खेलें</b>
rules-credit = <i>Piotr Siłka के बोर्ड गेम का अनाधिकारिक रूपांतरण। मूल गेम के प्रकाशक: Egmont Polska।</i>
picture-step-bot-flips = एक टाइल चुपके से पलटी जाती है।
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 2 से 8 लोगों का गेम
        [party] 🎉 सबके लिए पार्टी
        [daily] 🧩 आज की पहेली
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = हर टाइल के दोनों तरफ़ कुकी है।
