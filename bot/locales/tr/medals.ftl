button-achievements = Başarım rehberi
picture-medals = Başarımlar: { $earned }/{ $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
