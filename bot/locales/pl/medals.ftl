button-achievements = Jak zdobyć odznaki
picture-medals = Odznaki: { $earned } z { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
