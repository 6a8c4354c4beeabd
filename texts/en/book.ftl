book-aim-title = The aim and the board
book-aim =
    Backgammon is a race for two. Each of you has <b>15 checkers</b>, and two dice say how far they go.

    The board has 24 triangles, called <b>points</b>, in four quarters of six. The ridge down the middle is the <b>bar</b>. Your points 1 to 6 are your <b>home board</b>, and 7 to 12 your <b>outer board</b>.

    Bring all your checkers home, then take them off the board before your opponent does.

    It takes luck and planning together: the dice give you the numbers, and you choose what to do with them.

    <i>In this book you play the light checkers. Your home board and your tray are lit.</i>

book-setup-title = Setting up
book-setup =
    Every game starts like this. You have:
    • 2 checkers on point <b>24</b>, the far corner of your opponent's home
    • 5 on point <b>13</b>, at the other end of that side
    • 3 on point <b>8</b>, in your outer board
    • 5 on point <b>6</b>, in your home, next to the bar

    Your opponent's checkers mirror yours and travel the other way. Each player counts the points from their own home, so your 24 is their 1.

    You always move <b>from high numbers to low</b>. During a game the board is numbered for whoever is on turn.

book-moving-title = Starting and moving
book-moving =
    Each player rolls one die, and again on a tie. The higher die starts, and plays those two numbers. After that you take turns with two dice.

    • <b>Each die is a move of its own.</b> Move two checkers, or one checker twice if the point in between is open.
    • A point is <b>open</b> if it is empty, is yours, or holds one opposing checker. Two or more <b>close</b> it: you cannot land there.
    • <b>Doubles</b> are played four times.
    • Play as many dice as you can. If you can play either but not both, play the <b>higher</b>. If nothing can move, the turn passes.

    <i>You rolled 5-3. Point 19 is closed, so 24→19 is not allowed. But 21 is open, so that checker plays the 3 first and then the 5: 24→16.</i>

book-hitting-title = Hitting and the bar
book-hitting =
    A checker alone on a point is a <b>blot</b>. Land on your opponent's blot and you <b>hit</b> it: it goes to the bar and starts its journey all over again.

    While you have a checker on the bar, <b>nothing else may move</b>. It enters in your opponent's home board: a 1 puts it on point 24, a 2 on 23, and so on to a 6 on 19. If the point for one die is closed, it may still enter with the other. If both are closed, you wait for your next turn.

    <i>You rolled 4-3 with a checker on the bar. It enters first, bar→21. Then 8→5 💥 hits, and now a dark checker is on the bar.</i>

book-walls-title = Walls
book-walls =
    Closed points side by side make a <b>wall</b>, also called a prime. The longer it is, the fewer rolls can jump it.

    A wall both defends and attacks: your checkers in it cannot be hit, and your opponent's are held up behind it.

    No die shows more than 6, so <b>a wall of six cannot be passed</b>. Whatever is behind it stays there until you open the way.

    <i>You hold every point from 4 to 9. No roll lets the two dark checkers on point 3 move.</i>

book-bearing-off-title = Bearing off
book-bearing-off =
    Once <b>all your checkers are home</b>, you may start taking them off.

    • A die takes a checker off the point with its number, or moves one inside the board.
    • If that point is empty, a checker on a <b>higher</b> point must move instead.
    • If there is no higher checker, your highest one comes off.
    • If you are hit meanwhile, that checker must come all the way home before any more come off.

    <i>You rolled 6-3. Nothing stands as high as 6, so the 6 plays 5→off. Point 3 is empty but there are checkers above it, so the 3 has to move one: 4→1.</i>

book-winning-title = Winning
book-winning =
    The first player to <b>bear off all 15 checkers</b> wins, at once, even with a die left to play. There are no draws.

    If you are behind, play on: one late hit or a big double can turn a game, often on its very last roll.

    Under the simple rules that is all there is to it. In a match a big win can count for more: see the page on matches.

    <i>Your 4-2 takes the last two off, 2→off and 1→off, while your opponent still has five on the board. Well played!</i>

book-tips-title = Four tips
book-tips =
    <b>Leave few blots</b>, above all close in front of your opponent's checkers, where a single die can hit them.

    <b>Close neighbouring points.</b> They are safe landings for you and a wall for your opponent.

    <b>Know who leads the race.</b> The numbers on the bar show how far each side has to go. If yours is lower, run for home. If it is higher, stay back and wait for a shot.

    <b>Spread your checkers at home</b>, so that every number bears one off.

    <i>The best start with 3-1 is 8→5 and 6→5: two points side by side, and not one blot.</i>

book-matches-title = Matches and rule sets
book-matches =
    A <b>match</b> goes on until someone reaches the agreed score, from 1 to 25. A win is 1 point. It is a <b>gammon</b> if the loser has borne off nothing, and a <b>backgammon</b> if they also have a checker on the bar or in the winner's home.

    <b>Simple</b>: one game, and every win counts the same.

    <b>Iranian</b>: first to 5. A gammon or backgammon is 2 points. The starter rolls both dice afresh. No hit and run: if you hit in your own home you may not leave that point empty, unless you have no other play.

    <b>Tournament</b>: first to 7. A gammon is 2 points and a backgammon 3, with the doubling cube.

    <i>You lead 3–2 in a match to 5 and finish before any dark checker is off. That gammon wins the match.</i>

book-cube-title = The doubling cube
book-cube =
    Under tournament rules you may <b>double</b> the stakes before you roll. Your opponent chooses:
    • <b>Pass</b>, and lose the game at its present value.
    • <b>Take</b>, and play on for twice as much. They then own the cube, and only they may double next.

    The cube multiplies gammons and backgammons too. If winning would already give you the match, it is <b>dead</b> for you, and the dice just roll.

    When a player first comes within one point of the match, the next game is the <b>Crawford game</b>, in which nobody may double. After it the cube is back.

    <i>You lead the race by 78 to 92, and offer to play for 2 points instead of 1.</i>

book-notation-title = Reading a move
book-notation =
    Each button under the board moves one checker:
    • <b>13→8</b> goes from point 13 to point 8.
    • <b>bar→20</b> enters from the bar.
    • <b>5→off</b> bears one off.
    • 💥 marks a hit, and (💥18) a hit on the way, on point 18.

    The board is numbered for whoever is on turn, and the last play is told in those same numbers. So your opponent's checkers go from low numbers to high.

    Books and other programs count from the mover's side, with a slash, a star for a hit, and (2) for two checkers. You can type a play that way too: <b>24/18 13/11</b>

    <i>You rolled 6-2 and tapped 13→5 💥. A book would write 13/5*.</i>

book-playing-here-title = Playing here
book-playing-here =
    <b>With a friend</b>: send /play in a group, or get a link from /challenge and send it to anyone.

    <b>With the robot</b>: /robot has five levels, and hints when you want them. To meet a stranger, send /random.

    <b>In the browser</b>: the first screen offers the robot, and a link for a friend. Tap a checker, then the point where it should go.

    The dice roll themselves, and only legal moves are offered. Make your moves, then <b>Confirm</b>. Until then, <b>Undo</b> takes one back.

    <i>Never played? /lesson leads you through five short turns.</i>
