term-tables-name = Tables games
term-tables = The family of games played on the backgammon board, each with its own setup and rules. Only standard backgammon is played here, under simple, Iranian or tournament rules.

term-nackgammon-name = Nackgammon
term-nackgammon = Backgammon with four back checkers: one from the midpoint and one from the six-point start on point 23. Games are longer and more positional. To play it here, choose it among a game's terms.

term-hypergammon-name = Hypergammon
term-hypergammon = A very quick backgammon with three checkers each, which start on points 24, 23 and 22. It is not played here.

term-longgammon-name = LongGammon
term-longgammon = Backgammon by the usual rules, but with all 15 checkers starting on point 24. It is not played here.

term-acey-deucey-name = Acey-deucey
term-acey-deucey = A sailors' game in which all checkers start off the board. A roll of 1-2 is played, then any double you choose, and then you roll again. It is not played here.

term-tavla-name = Tavla
term-tavla = Backgammon as played in Turkey: to 5 points, with no cube, 2 points for a gammon and no hit and run at home. The Iranian rules here are nearly the same.

term-tavli-name = Tavli
term-tavli = The Greek way to play: three games in rotation, Portes, Plakoto and Fevga, to 5 or 7 points. It is not played here, though Portes is close to the Iranian rules.

term-portes-name = Portes
term-portes = The Greek form of ordinary backgammon: no cube, 2 points for a gammon, and the starter rolls again. It is not offered here by name, but the Iranian rules differ only in forbidding hit and run.

term-plakoto-name = Plakoto
term-plakoto = A Greek game in which a lone checker is not hit but pinned, and cannot move until the one on top leaves. Arab Mahbusa and Bulgarian Tapa are much the same. It is not played here.

term-fevga-name = Fevga
term-fevga = A Greek game with no hitting: both sides move the same way round from opposite corners, and one checker closes a point. Turkish Moultezim is much the same. It is not played here.

term-long-nardy-name = Long nardy
term-long-nardy = A game popular in Russia and the Caucasus: all 15 checkers start on one point, both sides move the same way round, and nothing is hit. It is not played here.

term-gul-bara-name = Gul bara
term-gul-bara = A game with no hitting, in which one checker closes a point. After the first three rolls, a double is followed by every higher double up to 6-6. It is not played here.

term-gioul-name = Gioul
term-gioul = A Turkish game, close to Gul bara: nothing is hit, a double is followed by all the higher ones, and what you cannot play goes to your opponent. It is not played here.

term-trictrac-name = Trictrac
term-trictrac = An old French game on the same board, won by scoring points for certain positions and possible hits rather than by racing. It is not played here.

term-jacquet-name = Jacquet
term-jacquet = A French game with no hitting, in which one checker, the courier, must reach the last quarter before the others may move. It is not played here.

term-dutch-name = Dutch backgammon
term-dutch = A game in which all checkers start off the board and must be entered first, and you may not hit until one of yours has reached home. It is not played here.

term-misere-name = Misère
term-misere = Backgammon turned round: the moves are the same, but whoever bears off last wins. It is not played here.

term-blast-off-name = Blast off
term-blast-off = Simple games for children and beginners. Blast off is a race with no hitting, and in Eureka the dice only take checkers off. Neither is played here.

term-duplicate-bg-name = Duplicate backgammon
term-duplicate-bg = A contest in which several boards are played with the same rolls, to lessen the part of luck. It is not played here.

term-tabula-name = Tabula
term-tabula = The Roman and Byzantine ancestor of backgammon, with 24 points, 15 checkers each and three dice. It grew out of an older game, duodecim scripta. It is not played here.

term-royal-game-of-ur-name = Royal Game of Ur
term-royal-game-of-ur = A race game of about 4,500 years ago, found at Ur in Iraq and at Shahr-e Sukhteh in Iran. Like Egypt's Senet it is a distant forerunner of backgammon. It is not played here.

term-sugoroku-name = Sugoroku
term-sugoroku = The old Japanese form of the game, which came from China, where it was called shuanglu. It is not played here.

term-irish-name = Irish
term-irish = The English game from which backgammon grew in the 1600s. It had the same setup, but doubles were played only twice. It is not played here.

term-roll-over-name = Roll-over
term-roll-over = Backgammon in which each player may, once in a game, roll again or make the opponent roll again. It is not played here.

term-egyptian-rule-name = Egyptian rule
term-egyptian-rule = A house rule that no point may hold more than five checkers, also known from Old English play. Standard backgammon has no such limit, and it is not used here.

term-russian-name = Russian backgammon
term-russian = A game in which both sides enter their checkers in the same quarter and race the same way round, with hitting. It is not the same as long nardy, and is not played here.
