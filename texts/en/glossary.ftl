term-point-name = Point
term-point = One of the 24 triangles on which the checkers stand. Each player numbers them from 1, deep in their own home, to 24. Two or more checkers on a point close it to the opponent.

term-home-board-name = Home board
term-home-board = The last quarter of your journey: your points 1 to 6. All your checkers must be there before you may bear any off. It is also where your opponent's hit checkers have to enter.

term-bar-name = Bar
term-bar = The ridge down the middle of the board, where a checker waits after being hit. While you have a checker on the bar, you must enter it before you move anything else.

term-blot-name = Blot
term-blot = A checker alone on a point. It does not close the point, and if the opponent lands there it is hit and sent to the bar. To leave a blot is to end your turn with one.

term-hit-name = Hit
term-hit = To land on an opposing blot. That checker goes to the bar and must travel the whole board again. The buttons mark a hit with 💥, and books with a star, as in 13/5*.

term-doubles-name = Doubles
term-doubles = A roll with the same number on both dice. You play that number four times instead of two, so 6-6 is four moves of six points each.

term-bear-off-name = Bear off
term-bear-off = To take a checker off the board for good, which is allowed only while all your checkers are home. A die takes one from the point with its number; a die higher than all your checkers takes the highest. The first to bear off all 15 wins.

term-prime-name = Prime
term-prime = A wall of closed points side by side. The longer it is, the harder it is to jump, and a prime of six points cannot be passed at all.

term-closed-board-name = Closed board
term-closed-board = A home board with all six points closed. An opponent on the bar cannot enter, and so cannot move at all until a point opens.

term-anchor-name = Anchor
term-anchor = A point that you hold in your opponent's home board. Your hit checkers always have somewhere to enter, and you can wait there safely for a shot.

term-gammon-name = Gammon
term-gammon = A win before the loser has borne off a single checker. It counts 2 points under Iranian and tournament rules, and as an ordinary win under the simple rules.

term-backgammon-name = Backgammon
term-backgammon = The biggest win, which gives the game its name: the loser has borne off nothing and still has a checker on the bar or in the winner's home board. It counts 3 points under tournament rules and 2 under Iranian rules.

term-cube-name = Doubling cube
term-cube = The marker that shows what a game is worth. Before rolling, a player may offer to double that value. The opponent either passes and loses the present value, or takes, plays on for twice as much and alone may double next. Only tournament rules use it.

term-checker-name = Checker
term-checker = One of the round playing pieces. Each player has 15, light or dark, and moves them from the high-numbered points to the low ones and at last off the board.

term-dice-name = Dice
term-dice = The two dice say how far you move, and each is a move of its own. On the board they have the colour of the player on turn, and a die that has been played is dimmed.

term-entering-name = Entering
term-entering = Bringing a hit checker back from the bar into the opponent's home board: a 1 enters on point 24, a 6 on point 19, if that point is not closed. Nothing else may move until all your checkers are in.

term-hit-and-run-name = Hit and run
term-hit-and-run = Hitting a blot in your own home board and moving on in the same turn, so that the point is left empty. Iranian rules forbid it, unless there is no other play. Simple and tournament rules allow it.

term-pip-count-name = Pip count
term-pip-count = How many points in all your checkers still have to travel to come off. Both sides start at 167, and the lower count leads the race. The picture shows each side's count on the bar.

term-race-name = Race
term-race = The stage when the two sides have passed each other and nothing can be hit any more, so that only speed counts. To lead the race, at any stage, is to have the lower pip count.

term-match-name = Match
term-match = A series of games that goes on until one player reaches an agreed score, from 1 to 25. On the board, 3/5 means 3 points won of the 5 needed.

term-take-name = Take
term-take = To accept a double. The game goes on for twice the value and you own the cube, so only you may double next. As a rule of thumb, take if you would win at least one game in four.

term-pass-name = Pass
term-pass = To refuse a double, also called dropping. The game ends at once, and you lose what it was worth before the double.

term-crawford-name = Crawford game
term-crawford = The one game right after a player first comes within a point of winning the match. Nobody may double in it, since the trailer would have nothing to lose by doubling. In later games the cube is back.

term-dead-cube-name = Dead cube
term-dead-cube = The cube is dead for you when winning the game at its present value would already win you the match. Doubling could gain nothing, so you are not asked, and the dice just roll.

term-resign-name = Resign
term-resign = To give up a game before its end. Where gammons count, you offer to lose a single game, a gammon or a backgammon, and an opponent who could still win more may decline.

term-equity-name = Equity
term-equity = What a position is worth: the points you would win or lose on average if it were played out many times. +1 is as good as a sure single win, and 0 is even. A mistake is measured by the equity it gives away.

term-pr-name = PR
term-pr = Performance rating: how well you played, whatever the dice did. It is the average equity lost per decision, times 500, leaving out forced moves. Lower is better: 0 is flawless, under 5 is world class, and beginners are often above 20.

term-luck-name = Luck
term-luck = How much the dice helped you. Each roll is compared with the average of all the rolls you could have had, and the differences in equity are added up. Above zero, the dice were kind.

term-blunder-name = Blunder
term-blunder = A costly mistake: a play or cube decision that gives away much more equity than the best one, by custom 0.08 or more.

term-rating-name = Rating
term-rating = A number for your strength, from your results against other people, by the FIBS formula. It starts at 1500. You gain more for beating a stronger player, and more in a longer match.

term-position-id-name = Position ID
term-position-id = A code of 14 characters that says where every checker stands, as GNU Backgammon writes it. The starting position is 4HPwATDgc/ABMA. Use it to share a position or to have it analysed.

term-nard-name = Takhteh nard
term-nard = The Persian name of backgammon, often just takhteh, "the board". Two players race 15 checkers each around 24 points by the roll of two dice, and the first to bear them all off wins.

term-outer-board-name = Outer board
term-outer-board = Your points 7 to 12: the quarter across the bar from your home board. Your checkers pass through it on their way home.

term-six-five-name = Six-five
term-six-five = The roll 6-5, which Iranian players call shesh-o-besh, from the Persian for six and the Turkish for five. Other rolls are called by their numbers, the higher first. As an opening it takes a back checker safely to the midpoint.

term-snake-eyes-name = Snake eyes
term-snake-eyes = The roll 1-1, in Persian do-kur. Like all doubles it is played four times: four moves of one point each.

term-boxcars-name = Boxcars
term-boxcars = The roll 6-6, in Persian do-shesh. It is the biggest roll there is: four moves of six, 24 points in all.

term-five-point-name = Five-point
term-five-point = Point 5 of either player, which Iranian players call afshar. It is the best point to close early: your own starts a wall, and your opponent's, your point 20, is the best anchor.

term-bar-point-name = Bar point
term-bar-point = Your point 7, next to the bar, which Iranian players call the door of the home. Close it at the start and you have a wall of three, from 6 to 8.

term-ace-point-name = Ace point
term-ace-point = Your point 1, the deepest in your home, where your opponent's back checkers start. A checker that lands there cannot move again until it is borne off.

term-three-point-name = Three-point
term-three-point = Your point 3, in your home board, which Iranian players call the morshed's point. An opening 5-3 closes it.

term-midpoint-name = Midpoint
term-midpoint = Your point 13, where five of your checkers start. Iranian players call them the bridge, since they give the back checkers a safe landing on the way home.

term-back-checkers-name = Back checkers
term-back-checkers = The two checkers that start on your point 24, deep in your opponent's home. They have the farthest to go and are easily trapped, so Iranian players call them the captives.

term-stack-name = Stack
term-stack = A point with more than five checkers on it. That is allowed, but two are enough to close a point, and the rest would do more good elsewhere.

term-hit-checker-name = Hit checker
term-hit-checker = A checker that was hit and waits on the bar. Iranian players call it killed, but it is not out of the game: it enters in the opponent's home board and starts again.

term-narrad-name = Narrad
term-narrad = The Persian word for a backgammon player, above all a good and seasoned one.

term-banter-name = Banter
term-banter = Friendly boasting and teasing across the board, in Persian kori. For many Iranian players it is half the fun of the game.
