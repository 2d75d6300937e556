### The page of /me that shows the achievements.

# Half a phone's width.
button-achievements = 🏅 Achievements
# In a picture, under a person's name. They have earned $earned of $total.
picture-medals = Achievements: { $earned } of { $total }
# One line of a list. $mark is 🏅 if it is earned, and otherwise 🔒. $achievement is its name, and
# $how is its "-how" message.
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
