### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 Başarımlar
picture-medals = Başarımlar: { $earned }/{ $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
