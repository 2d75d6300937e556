button-achievements = उपलब्धियाँ कैसे पाएँ
picture-medals = उपलब्धियाँ: { $total } में से { $earned }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
