button-achievements = Cara meraih pencapaian
picture-medals = Pencapaian: { $earned } dari { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
