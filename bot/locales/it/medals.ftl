### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 Trofei
picture-medals = Trofei: { $earned } su { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
