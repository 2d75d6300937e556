### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 Достижения
picture-medals = Достижения: { $earned } из { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
