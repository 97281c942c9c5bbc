class-empty = { $path } holds no student's work
class-is-a-file = { $path } is neither a folder nor a zip archive
class-unwrapped = the students are taken from the folder { $folder }
class-not-a-student = { $name } is not taken for a student
class-unconfined = { $missing }; to run other people's programs anyway, add --no-sandbox
class-source-too-large = { $name } is larger than { $most } MiB, which no source is
class-output-is-work = { $path } may be a student's work; choose another name
class-close = close to { $mistake }
class-tally-close = { $mistake } ({ $count } of them only close)
class-seed = seed { $seed }
class-wrote = wrote { $path }
class-same-file = { $path } is the class or the tests; choose another name
class-sheet-among-pages = --csv and --feedback both need { $path }; choose two names
class-no-program = no program
class-several-programs = several programs
class-unreadable = unreadable
class-saw = saw { $files }
class-saw-more = saw { $files } and { GROUPED($more) } more
class-saw-nothing = saw no file
class-unnamed = a mistake that has no name
class-unnamed-in = a mistake that has no name ({ $phase })
class-spell = spell { $spell }
class-phase-read = reading
class-phase-ice = ice
class-phase-explode = explosions
class-phase-regroup = regrouping
class-phase-score = the sum
class-summary = { GROUPED($accepted) } of { GROUPED($count) } { $count ->
        [one] student
       *[other] students
    } accepted.
class-to-look-at = { GROUPED($count) } { $count ->
        [one] student has
       *[other] students have
    } no score: look at what was handed in.
class-tally = How many students made each mistake:

feedback-verdict = { $student }: { $verdict }
feedback-passed = { $file } passed { GROUPED($passed) } of { GROUPED($tests) } { $tests ->
        [one] test
       *[other] tests
    }.
feedback-no-program = { $student }: no program was found
feedback-no-program-advice = Hand in one source file that is not empty, and whose name ends in one of these: { $extensions }
feedback-several-programs = { $student }: it is not clear which file is the program
feedback-several-programs-advice = Hand in the whole program as one source file, and no other source.
feedback-unreadable = { $student }: what was handed in cannot be read
feedback-ungraded = { $student }: the program could not be graded, through no fault of its own
feedback-files = These files were seen:
