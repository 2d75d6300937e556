### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 Conquistas
picture-medals = Conquistas: { $earned } de { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
