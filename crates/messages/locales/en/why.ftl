# Why each test is in the suite, under the name of its recipe in blizzard-gen.

why-sample-one-wave = The ice joins two groups, which explode.
why-sample-chain = One explosion sets off another, and the regrouped line explodes too.
why-sample-overflow = A full board, spells in all four directions, and marbles pushed off the end.
why-empty-board = No marbles at all.
why-all-explode = Every marble explodes, and another spell follows.
why-last-cell = The marble in the last cell completes a group.
why-shorter-line = Regrouping shortens the line, and the cells behind it must be empty.
why-long-game-3 = A hundred spells on the smallest board.
why-ice-empties-board = The ice takes the only marble, and the board stays empty.
why-adjacent-groups = One spell: neighbouring groups explode in the same wave, the last group among them.
why-join-across-groups = Equal colours meet across two touching groups, and one marble survives.
why-two-empty-cells = The input has two empty cells, and touching groups explode at the end of the line.
why-overflow = Regrouping overflows, and the marbles in the last cells decide what explodes.
why-one-group-left = The ice leaves one group of five, which explodes; the board must stay empty.
why-brim = The line stays around the last cell: just short of it, exactly full and over.
why-nearly-full = A line one cell short of the corner regroups, and the board overflows again and again.
why-both-ends = The first and the last group explode in one wave, and marbles stay between them.
why-near-the-ends = Groups explode at and near both ends of a full board, until two marbles are left.
why-shrinking-game = Subtask 2: the line gets shorter and grows again, and the cells that it leaves must be empty.
why-overflowing-game = Subtask 4: every regrouping overflows, and the marbles in the last cells matter.
why-one-empty-cell = The input has one empty cell, and regrouping must clear the left column.
why-last-group-twice = Five waves take the last group and then the next last, and leave one marble.
why-plain-game = Subtask 1: a game that needs every rule, and meets no corner.
why-touching-from-behind = Subtask 3: two touching groups explode, and the marble behind them, of the nearer one's colour, stays.
why-group-of-seven = Two chains meet at the end of the line, in a group of seven.
why-group-of-eight = Two chains meet in a group of eight.
why-group-of-eleven = Three chains meet in a group of eleven.
why-touching-fives = Two touching groups of five explode on a full board, in a spell of six waves.
why-shrinking-line = A line of triples shrinks from three edges of the board, then grows back over its old cells.
why-emptied-in-two-waves = A chain empties the board, and many spells follow.
why-touching-sixes = Two touching groups of six explode at the head of the line.
why-group-of-nine = Two chains join three groups into one of nine, and one marble survives.
why-group-of-twelve = Eight waves end in a group of twelve.
why-six-at-once = Up to six groups explode at once, some touching, the first and the last among them.
why-group-of-ten = A spell of ten waves, and a group of ten.
why-three-touching = Three groups in a row explode, and the colours on both sides meet and explode too.
why-few-survive = A chain of hundreds of waves leaves little of a full board, and the game goes on with that.
why-max-avalanche = A chain at each of 24 cuts brings together groups of 13 to 17, and little is left.
why-max-last-pair = Regrouping fills the largest board, and a chain runs through its last pair.
why-max-overflow = The largest board overflows, and one marble more would explode.
why-max-shrinking = A full board of triples shrinks by a third.
why-max-empty = The largest board stays empty for a hundred spells.
why-max-one-marble = One marble grows to fill the largest board; early ice hits nothing.
why-max-two-marbles = Two marbles regroup into themselves until the ice takes one, then grow on the largest board.
why-max-every-edge = A chain at each of 24 cuts at once; then every spell reaches the edge, and each edge's cell changes the answer.
why-max-singles = A full board that regroups into twice what fits; the first and the hundredth spell count.
why-max-deepest-chain = The deepest chain that fits, 597 waves, empties the board; 99 spells follow.
why-max-load = The most waves that the search finds: the heaviest load for a slow solution.

# The tests beyond the 48.

why-more = It covers { $count ->
        [one] a combination
       *[other] { GROUPED($count) } combinations
    } of two situations that no earlier test does.
why-stored = A small stored case that shows a common mistake.
why-fresh = A case generated from the seed, aimed at what the stored tests have no room for.
why-own = One of the problem setter's own tests: { $name }.
