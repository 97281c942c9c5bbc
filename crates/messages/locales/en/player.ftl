## What a phase did

caption-board = The board holds { GROUPED($count) } { $count ->
        [one] marble
       *[other] marbles
    }.
caption-ice = { $count ->
        [0] The ice finds no marble.
        [one] The ice destroys 1 marble for { $points }.
       *[other] The ice destroys { $count } marbles for { $points }.
    }
caption-points = { $count ->
        [0] no points
        [one] 1 point
       *[other] { GROUPED($count) } points
    }
caption-slide = { $count ->
        [0] There is no gap to close.
        [one] 1 marble slides towards the shark.
       *[other] { GROUPED($count) } marbles slide towards the shark.
    }
caption-wave = { $count ->
        [one] 1 marble explodes
       *[other] { GROUPED($count) } marbles explode
    } for { $points }: { $shares }.
caption-all-of-colour = all of colour { $colour }
caption-some-of-colour = { $count } of colour { $colour }
caption-regroup = { $groups ->
        [one] 1 group becomes
       *[other] { GROUPED($groups) } groups become
    } { GROUPED($count) } { $count ->
        [one] marble
       *[other] marbles
    }.
caption-regroup-nothing = There is nothing to regroup.
caption-regroup-loses = { GROUPED($groups) } groups become { GROUPED($count) } marbles. Only { GROUPED($capacity) } fit, so the last { GROUPED($lost) } are lost.
caption-regroup-overfills = { GROUPED($groups) } groups become { GROUPED($count) } marbles, more than the board holds.
caption-waiting = This board is done exploding, and waits to regroup.
caption-crashed = The program has stopped, and prints no answer.
caption-unseen = Your program's board was not recorded at this step.

## The page

player-problem = Wizard Shark and Blizzard
player-needs-script = This page needs JavaScript to show the marbles.
player-board = The board
player-line = The spiral, unrolled
player-phase = Phase
player-previous-spell = Previous spell
player-previous = Step back
player-play = Play
player-pause = Pause
player-next = Step on
player-next-spell = Next spell
player-numbers = Cell numbers
player-zoom = Zoom
player-full-screen = Full screen
player-speed = Speed
player-first-difference = First difference
player-key-step = step
player-key-play = play
player-key-spell = next spell
player-legend = Legend
player-legend-marbles = marbles
player-legend-shark = shark
player-input = Input
player-copy = Copy input
player-copied = Copied
player-download = Download input
