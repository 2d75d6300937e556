### Limits, outages, broken games and long work.

trouble-set-aside = ⚠️ Something went wrong on my side in game { $tag }, so I have set it aside. It is nobody's fault, and no clock is running. If my host mends it, I will bring it back. Meanwhile you can start another.
trouble-resumed = ✅ Game { $tag } is back, and so is the time that it lost.
trouble-aside-toast = Something went wrong on my side, so this game is set aside until my host mends it. You can start another.
trouble-taken-down = This game has been erased.
trouble-stale-opening = I was away when /{ $command } was sent. Send it again if you still want a game.

share-of-person =
    { $pool ->
        [lobby] Your name is in { $most } open lobbies, which is one person's limit. Start or leave one first.
        [long] You have joined { $most } long games that are still on, which is one person's limit. Try again when one has ended.
       *[live] You have joined { $most } live games that are still on, which is one person's limit. Try again when one has ended.
    }
share-of-chat =
    { $pool ->
        [lobby] This group has { $most } open lobbies, which is one group's limit. Start or /stop one first.
        [long] This group has { $most } long games on, which is one group's limit. Try again when one has ended.
       *[live] This group has { $most } live games on, which is one group's limit. Try again when one has ended.
    }
share-of-everyone = { $most } people are playing on their own right now, which is all I can take. Try again in a minute.

forget-under-way = 🧹 I am erasing you. There are many games to go through, and this message will say when I have finished.
forget-too-late = You have already confirmed, and I am erasing you. It cannot be cancelled.
forget-nothing-stored = I have no record of you: either you have been erased already, or I never had one.
