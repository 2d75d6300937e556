### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 Pencapaian
picture-medals = Pencapaian: { $earned } dari { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
