### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 الإنجازات
picture-medals = الإنجازات: { $earned } من { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
