### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 आपके और आपके दोस्तों के लिए याददाश्त का गेम।

    कुकीज़ ध्यान से देखें, फिर आँखें बंद करें। एक कुकी चुपके से पलटेगी। उसे सबसे पहले ढूँढें, फिर वोट करें कि वहाँ पहले क्या था।

    आज की पहेली, दोस्त से मुक़ाबले या सीढ़ी चढ़ने के लिए “शुरू करें” (Start) दबाएँ। या मुझे किसी ग्रुप में जोड़ें, और मिलकर खेलें।
about-short = ग्रुप के लिए याददाश्त का गेम: पलटी हुई कुकी ढूँढें, फिर याद करें कि नीचे क्या छिपा। 🍪
