### What the website says in place of an answer that speaks of the chat's commands. Plain text.

in-the-chat-only = This page does not have that. In the chat with the bot: { $text }

on-the-page-resigning = Open the menu, choose “{ button-resign }”, and confirm. Where gammons count, you offer what you give up, and your opponent may decline less than they could still win.
on-the-page-choose-rules = Tap the line under the two buttons of the first screen, and choose the rules and the length. A match keeps the rules that it began with.
on-the-page-best-move = Against the robot, tap “{ button-hint }” beside your name. Against a person there are no hints, but “{ button-review }” in the menu shows the best plays afterwards.
on-the-page-typing = On this page moves are not typed: tap or drag a checker, or use Tab, the arrow keys and Enter. Typing them works in the chat.
on-the-page-position = Position IDs are given and analysed in the chat with the bot. Here, “{ web-export }” in the menu saves the whole match for another program.
on-the-page-dice-fair = The dice are truly random. Every roll comes from a secret that is sealed before the match and mixed with a share from both players, so nobody can choose a roll. “{ web-fair-dice }” in the menu lets you check.
on-the-page-robot-cheats = The robot gets the same dice as you at every level, and cannot see or choose a roll. It seems lucky because it places its checkers so that more rolls are good. “{ button-review }” in the menu measures each side's luck.
on-the-page-check-dice = Choose “{ web-fair-dice }” in the menu. It shows the seal from the start. Once the match is over, “{ web-check-dice }” has your own browser work out every roll again.
on-the-page-start-game = On the first screen, tap “{ web-play-robot }”, or “{ web-invite }” for a link to send.
on-the-page-play-friend = Tap “{ web-invite }” on the first screen, and send the link. Your friend opens it and taps “{ button-join }”.
on-the-page-play-robot = Tap “{ web-play-robot }” on the first screen. The line under that button sets one of five levels, from { level-1 } to { level-5 }.
on-the-page-buttons = Tap a checker that has a ring, and then a lit place, or drag it there. Then tap “{ button-confirm }”. The dice roll themselves, unless you could double.
on-the-page-browser = Tap a checker that has a ring, and then a lit place, or drag it there. There is nothing to install.
on-the-page-commands = This page needs no commands. The first screen starts games, and the menu at a table has everything else.
on-the-page-find-game = The first screen lists them under “{ web-your-games }”, those on turn first. A guest's games are kept by this browser's cookie.
on-the-page-export = Choose “{ web-export }” in the menu. GNU Backgammon and other programs can open that file.
on-the-page-turn-time = A turn in a game that was opened here may take a day. A game from the chat keeps its own time, and a clock is shown beside the names.
on-the-page-pause = The game is kept if you close the page or lose your connection, but the clock cannot be stopped. Come back within your turn's time, and find it on the first screen.
on-the-page-review = Choose “{ button-review }” in the menu after a game, or “{ web-open-file }” on the first screen. You get each player's luck, PR and worst mistakes.
on-the-page-language = Tap the name of the other language, on the first screen or in the menu. There are Persian and English.
on-the-page-settings = The switch for sound is beside your name at the table, and the language is in the menu. Light or dark follows your device.
on-the-page-stored = Of a guest: the name that you typed, a hash of your cookie, and your matches. A match between guests is erased 7 days after it ends. For a messenger's account, ask the bot in the chat.
on-the-page-erase = Clearing this site's cookies ends a guest's link to their games. A messenger's account is erased in your own chat with the bot.
on-the-page-hello = Hello! I am Takhteh, and I play and teach backgammon. Ask me anything about it in your own words.
on-the-page-help = Ask in your own words, such as “who goes first?”. “{ web-rules }” is the book, and “{ web-glossary }” has the terms.
on-the-page-players = Two: one has the light checkers and one the dark. If you are alone, tap “{ web-play-robot }”.
on-the-page-learning = About ten minutes is enough to learn the rules, and a game at a steady pace takes 10 to 20. “{ web-rules }” has them with pictures.
on-the-page-match-length = The first to reach the match's length wins: usually 1 under the simple rules, 5 under the Iranian and 7 under tournament rules. The first screen lets you choose from 1 to 25.
on-the-page-iranian-rules = First to 5, with a gammon worth 2 and no doubling cube. The starter rolls both dice afresh, and hit and run in your own home is forbidden. Choose them on the first screen.
on-the-page-tournament-rules = First to 7, with a gammon worth 2, a backgammon 3, the doubling cube and the Crawford game, as played internationally. Choose them on the first screen.
on-the-page-play-better = Leave few lone checkers, close neighbouring points, and run when you lead the race. When you are behind, stay back and wait for a shot. After a game, “{ button-review }” shows your worst mistakes.
on-the-page-sound = Tap the loudspeaker beside your name at the table to switch the sound off or on.
on-the-page-replay = When a match is over, choose “{ web-replay }” in its menu. It shows each move with the coach's verdict.
on-the-page-watching = Choose “{ web-share-game }” in the menu, and send the link. Whoever has it can watch, but not play.
on-the-page-talking = “{ reactions-title }”, beside your name, sends your opponent a ready phrase or your own words. “{ reactions-mute }” is there too.
on-the-page-book = “{ web-rules }” is the illustrated book, and “{ web-glossary }” explains the terms. Both are on the first screen and in the menu.

on-the-page-book-playing-here =
    <b>With the robot</b>: tap “{ web-play-robot }” on the first screen. It has five levels, and hints when you want them.

    <b>With a friend</b>: tap “{ web-invite }”, and send the link.

    The dice roll themselves. Tap a checker that has a ring, then a lit place, or drag it there. Then <b>Confirm</b>. Until then, <b>Undo</b> takes a move back.
on-the-page-report-player = Tap the smiling face beside your name. Block stops a player's words and rematches, and Report sends the match and its talk to whoever runs this site.
