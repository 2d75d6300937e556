### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 Odznaki
picture-medals = Odznaki: { $earned } z { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
