### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 आपके और आपके दोस्तों के लिए याददाश्त का गेम।
    
    कुकीज़ ध्यान से देखें, फिर आँखें बंद करें। एक खिलाड़ी को चुपके से एक कुकी पलटनी है। बाक़ी सब उसे ढूँढने की रेस लगाते हैं, फिर वोट करते हैं कि नीचे क्या छिपा।
    
    मुझे किसी ग्रुप में जोड़ें और झटपट गेम के लिए /play भेजें, या कई दिन चलने वाले के लिए /longgame भेजें। या यहीं प्रैक्टिस के लिए “शुरू करें” (Start) दबाएँ।
about-short = ग्रुप के लिए याददाश्त का गेम: पलटी हुई कुकी ढूँढें, फिर याद करें कि नीचे क्या छिपा। 🍪
