button-achievements = راه گرفتن دستاوردها
picture-medals = دستاوردها: { $earned } از { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
