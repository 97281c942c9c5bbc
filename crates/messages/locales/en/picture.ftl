## Phases

picture-start = Start
picture-ice = Ice
picture-slide = Slide
picture-wave = Wave { $number }
picture-regroup = Regroup
picture-waiting = No more waves
picture-crashed = Crashed
picture-unseen = Not recorded
picture-after-reading = As read
picture-after-ice = After the ice
picture-after-explosions = After the explosions
picture-after-regrouping = After regrouping

## Around the boards

picture-title = { $size }×{ $size } board, { GROUPED($spells) } { $spells ->
        [one] spell
       *[other] spells
    }
picture-spell = Spell { $number } of { $count }: { $cast } (d = { $d }, s = { $s })
picture-cast = { $d ->
        [1] up
        [2] down
        [3] left
       *[4] right
    } { $s }
picture-no-spells = No spells
picture-moment = Spell { $spell }, { $phase }
picture-just-before = Just before
picture-side-right = right
picture-side-both = both
picture-side-yours = yours
picture-side-model = like yours
picture-side-waits = { $side } (waits)
picture-the-model = a model that answers like your program
picture-crashes = crashes
picture-empty = empty
picture-score-heading = score
picture-score = score { $score }
picture-off-the-board = off the board: { $marbles }
picture-cell = cell { $number }
picture-legend-struck = struck by ice
picture-legend-exploded = exploded
picture-legend-differs = differs

## The two games compared

picture-agree = They agree.
picture-other-crashed = The wrong program has crashed.
picture-scores-differ = Only the scores differ.
picture-overflows = Marbles are kept off the board.
picture-cells-differ = { $count ->
        [one] Cell { $first } differs.
       *[other] { $count } cells differ, from cell { $first }.
    }
picture-goes-wrong = With { $name }, the game first goes wrong { $step ->
        [start] before spell { $spell }
        [ice] at the ice of spell { $spell }
        [wave] in wave { $wave } of spell { $spell }
        [regroup] at the regrouping of spell { $spell }
       *[slide] in a slide of spell { $spell }
    }.
picture-no-difference = Here { $name } changes nothing, so only the right game is shown.
# $spell is 0 when the game is played to its end.
picture-ending = { $spell ->
        [0] The answer is { $score }
       *[other] The score after spell { $spell } is { $score }
    }{ $outcome ->
        [same] , with { $name } too
        [differs] , but { $name } gives { $wrong }
        [crash] , but { $name } crashes
       *[none] { "" }
    }.

## What is left out

picture-unrolled = The boards do not fit in { $columns } columns, so the spiral is drawn as a line.
picture-only-turning-points = To keep this short, only the first wrong board and the first wrong score are drawn.
picture-only-overview = The boards would fill many screens, so each spell is one row of a table.
picture-column-spell = Spell
picture-column-ice = Ice
picture-column-waves = Waves
picture-column-marbles = Marbles
picture-column-points = Points
picture-column-score = Score
picture-more-spells = … and { GROUPED($count) } more { $count ->
        [one] spell
       *[other] spells
    }
picture-board-too-large = the case is too large to draw: N is { $size }, and pictures go up to { $most }
picture-game-too-long = the case is too large to draw: at N = { $size }, pictures go up to spell { $most }
picture-page-too-large = the case is too large to draw: its page passes { $megabytes } MB in spell { $spell }
