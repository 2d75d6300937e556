### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 उपलब्धियाँ: { $total } में से { $earned }
achievement-new = 🏅 नई उपलब्धि: <b>{ $achievement }</b>
achievement-first-bite = पहला निवाला
achievement-first-bite-how = एक गेम पूरा करें।
achievement-first-win = मीठी जीत
achievement-first-win-how = एक गेम जीतें।
achievement-perfect-round = परफ़ेक्ट राउंड
achievement-perfect-round-how = एक ही राउंड में टाइल, आकार और रंग सही बताएँ।
achievement-lightning = बिजली
achievement-lightning-how = दो सेकंड से कम में टाइल ढूँढें।
achievement-sharp-eye = पैनी नज़र
achievement-sharp-eye-how = एक गेम में चार टाइलें ढूँढें।
achievement-flawless = अचूक
achievement-flawless-how = हर वोट सही देकर और बिना ग़लत टाइल चुने जीतें।
achievement-comeback = ज़ोरदार वापसी
achievement-comeback-how = पाँच अंक पिछड़ने के बाद जीतें।
achievement-photo-finish = काँटे की टक्कर
achievement-photo-finish-how = एक अंक से जीतें।
achievement-hat-trick = हैट्रिक
achievement-hat-trick-how = लगातार तीन गेम जीतें।
achievement-full-table = भरी महफ़िल
achievement-full-table-how = एक गेम में कम से कम तीन लोगों को हराएँ।
achievement-slow-bake = धीमी आँच
achievement-slow-bake-how = एक लंबा गेम पूरा करें।
achievement-robot-tamer = रोबोट को मात
achievement-robot-tamer-how = मुश्किल कंप्यूटर को हराएँ।
