### Machine-made translation from English, which no native speaker has checked yet.
button-words = शब्दों में बोर्ड
words-are-off = 🔊 <b>शब्दों में बोर्ड</b>, स्क्रीन रीडर के लिए: बंद।
words-are-on = 🔊 <b>शब्दों में बोर्ड</b>: चालू। इस चैट में आपके अगले गेम से हर बोर्ड टेक्स्ट में भी आएगा और आपको ज़्यादा समय मिलेगा। इन नतीजों पर निशान लगता है और इनकी रैंक रफ़्तार से तय नहीं होती।
words-board = बोर्ड, एक-एक पंक्ति:
words-under = { $tile } के नीचे: { cookie }।
words-napkins = बाक़ी टाइलें ढकी हैं।
words-played = 🔊 शब्दों में बोर्ड के साथ खेला गया।
words-tile = { $tile } { cookie }
