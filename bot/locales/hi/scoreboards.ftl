### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = लीडरबोर्ड
command-me = आपका रिकॉर्ड और उपलब्धियाँ

## A group's settings

button-announce-champion = महीने के चैंपियनों का ऐलान

## General

no-record = दिखाने के लिए अभी कोई पूरा गेम नहीं है। शुरू करने के लिए किसी ग्रुप में /play भेजें।

## /top

button-older = पुराने महीने
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = आप अब इस ग्रुप में नहीं हैं, इसलिए यहाँ सिर्फ़ आपका रिकॉर्ड है।
top-unchecked = पता नहीं चल सका कि आप अब भी इस ग्रुप में हैं या नहीं, इसलिए यहाँ सिर्फ़ आपका रिकॉर्ड है। लीडरबोर्ड के लिए वहाँ /top भेजें।

## The month's points, and its champion

champions-about = हर महीने के सबसे ज़्यादा अंक
champions-by-rating = हर महीने के सबसे ज़्यादा अंक। शुरुआती ताज रेटिंग से तय हुए थे।
champions-empty = अभी कोई चैंपियन नहीं। महीने के अंत में सबसे ज़्यादा अंक पर ताज मिलेगा।
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] महीने का ताज
       *[other] महीने के ताज
    }
crowning-more = { $more } अन्य
crowning-points = { $points } अंक · { win-count }
crowning-next = नया महीना शुरू, और इसका ताज कोई भी जीत सकता है: /play

## /me

figure-month = महीना
button-strike = नाम काटें
strike-whom = इस ग्रुप के लीडरबोर्ड से किसका नाम काटूँ? उनके ताज भी हट जाएँगे। बाक़ी सबके नतीजे वही रहेंगे, और नाम वापस जोड़ा जा सकता है।
struck = 🚫 एक एडमिन ने इस ग्रुप के लीडरबोर्ड और चैंपियनों की सूची से <b>{ $name }</b> का नाम काट दिया है।
struck-back = ✅ एक एडमिन ने <b>{ $name }</b> का नाम इस ग्रुप के लीडरबोर्ड में वापस जोड़ दिया है।
button-put-back = ↩ वापस जोड़ें: { $name }
strike-cancelled = लीडरबोर्ड जैसे हैं वैसे ही रहेंगे।
strike-admins-only = सिर्फ़ एडमिन ही बेईमानी करने वाले का नाम लीडरबोर्ड से काट सकते हैं।
strike-nobody = इस लीडरबोर्ड पर कोई नहीं है।
strike-too-many = { $most } नाम काटने की सीमा पूरी हो गई है। पहले किसी को वापस जोड़ें।
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = लीडरबोर्ड ग्रुप के लिए होते हैं, पर /me में आपका रिकॉर्ड है। किसी ग्रुप के लीडरबोर्ड पर आने के लिए वहाँ खेलें।
no-record-here = इस ग्रुप में अभी आपका कोई रिकॉर्ड नहीं है। यहाँ एक गेम पूरा करें: /play
