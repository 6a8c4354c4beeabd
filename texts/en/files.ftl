## Why a file is refused

file-too-costly = That file unpacks to far more than a match does, so I stopped reading it.
file-damaged = That file is damaged. Please save the match again, or export it as .mat.
file-unreadable-without-line = I cannot read move { $move } of game { $game } in that file.
file-illegal-move-without-line = Move { $move } of game { $game } in that file is against the rules.
file-wrong-score-without-line = The score of game { $game } in that file does not fit its moves.
file-cut-off-without-line = That file is cut off. Please save it again and send all of it.
file-unsupported-without-line = That file holds a variant or a match length that I do not play.

## Remarks on a file that was read

file-note-illegal-play = Game { $game }, move { $move }: an illegal play stood. It is not rated, and the game goes on from there.
file-note-play-left-out = Game { $game }, move { $move }: the loser’s last play is illegal, so I left it out.
file-note-set-position = Game { $game }, move { $move }: play goes on from a position that the file sets up.
file-note-forfeit = Game { $game }: a forfeit. It counts the points that the winner still needed.
file-note-too-many-points = Game { $game }: the resignation gives more points than a backgammon would.
file-note-unfinished = Game { $game } is unfinished: it was adjourned, or the file is cut off.
file-note-money-game = This is a single game without a match score, played with the Jacoby rule.
file-note-more =
    { $count ->
        [one] There is one more remark of this kind.
       *[other] There are { $count } more remarks of this kind.
    }

## A cube action that only files hold

button-beaver = Beaver
