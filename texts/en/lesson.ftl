### The first lesson. Tags are HTML; a hint is plain text, and is shown in an alert.

lesson-title = Turn { $number } of { $count }: { $name }
lesson-go-on = 👍 <b>Good!</b> Now play the { $die }.
lesson-next = Next turn
lesson-illegal = Good try! { $reason } { $hint }
lesson-not-that = That move is legal too, but this time we are after another. { $hint }
lesson-end = That is all you need to begin. Ready for a real game? The robot's first level is gentle. There you end each turn with Confirm, and “?” explains whatever puzzles you.

lesson-move-title = Moving
lesson-move =
    You play the light checkers, from high numbers to low. The aim is to bring them all to points 1 to 6, and then off the board.

    You rolled { $roll }, and each die moves one checker. <b>Bring two checkers to point 7:</b> tap 13→7 and 8→7.
lesson-move-hint = Bring one checker from 13 and one from 8 to point 7.
lesson-move-done = 👏 <b>Well done!</b> Two checkers together close a point: your opponent cannot land on 7 now.

lesson-closed-point-title = A closed point
lesson-closed-point =
    Your opponent closes points too: you cannot land where two or more dark checkers stand, as on 19.

    You rolled { $roll }, and one checker may take both dice. <b>Run a checker from 24 to 13.</b> Which die must go first?
lesson-closed-point-hint = Take the checker from 24 to 18 first, and then on to 13.
lesson-closed-point-done = 👏 <b>Safely there!</b> Point 19 was closed, so the 6 went first, to 18, and the 5 followed.

lesson-hit-title = Hitting
lesson-hit =
    A checker alone on a point is a blot, and there is a dark one on 5. Land on it and it must start all over again.

    You rolled { $roll }. <b>Hit that blot!</b>
lesson-hit-hint = The blot is on 5. Your checkers on 13 are exactly 6 and 2 away.
lesson-hit-done = 💥 <b>A hit!</b> The dark checker is on the bar, in the middle of the board. Mind you, your own blots can be hit too.

lesson-enter-title = Entering
lesson-enter =
    This time you were hit. Your checker is on the bar, and must come back in before any other moves: a 1 enters on 24, a 2 on 23, and so on to a 6 on 19.

    You rolled { $roll }. <b>Enter, then play the other die as you like.</b>
lesson-enter-hint = Enter with the 4, on point 21.
lesson-enter-done = 👏 <b>Back in the game!</b> If the points for both dice are closed, you wait for your next turn.

lesson-bear-off-title = Bearing off
lesson-bear-off =
    Once all your checkers are on points 1 to 6, you take them off. A die takes one from the point with its number, and a die higher than all your checkers takes the highest.

    Only two are left, and you rolled { $roll }. <b>Bear them both off, and win!</b>
lesson-bear-off-hint = The 6 takes the checker on 5 off, and the 3 the one on 3.
lesson-bear-off-done = 🏆 <b>You win!</b> The first to bear off all 15 checkers wins the game.
