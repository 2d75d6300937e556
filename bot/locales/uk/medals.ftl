button-achievements = Як здобути досягнення
picture-medals = Досягнення: { $earned } з { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
