### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 دستاوردها
picture-medals = دستاوردها: { $earned } از { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
