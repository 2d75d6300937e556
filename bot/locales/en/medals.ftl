### The page of /me that shows the achievements.
button-achievements = How to earn achievements
# In a picture, under a person's name.
picture-medals = Achievements: { $earned } of { $total }
# One line of a list. $mark is 🏅 if it is earned, and otherwise 🔒.
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
