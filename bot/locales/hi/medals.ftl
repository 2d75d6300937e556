### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 उपलब्धियाँ
picture-medals = उपलब्धियाँ: { $total } में से { $earned }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
