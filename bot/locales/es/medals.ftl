### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 Logros
picture-medals = Logros: { $earned } de { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
