### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 Досягнення
picture-medals = Досягнення: { $earned } з { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
