class-empty = { $path } holds no student's work
class-is-a-file = { $path } is neither a folder nor a zip archive
class-nested = { $path } holds only { $name }, which is the download of a whole class; give that to --class
class-unwrapped = the students are taken from the folder { $folder }
class-not-a-student = { $name } is not taken for a student
class-unconfined = { $missing }; to run other people's programs anyway, add --no-sandbox
class-source-too-large = { $name } takes the sources past the limit of { $most } MiB
class-output-is-work = { $path } may be a student's work; choose another name
class-close = close to { $mistake }
class-tally-close = { $mistake } ({ $count } of them only close)
class-seed = seed { $seed }
class-wrote = wrote { $path }
class-same-file = { $path } is the class, the tests or the gradebook; choose another name
class-no-program = no program
class-several-programs = several programs
class-unreadable = unreadable
class-saw = saw { $files }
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
feedback-no-program-advice = Hand in a source file that is not empty, and whose name ends in one of these: { $extensions }
feedback-several-programs = { $student }: it is not clear which file is the program
feedback-several-programs-advice = Hand in one program, and leave out its earlier versions.
feedback-unreadable = { $student }: what was handed in cannot be read
feedback-ungraded = { $student }: the program could not be graded, through no fault of its own
feedback-files = These files were seen:
feedback-not-counted = The failure below is not counted: your score comes from your teacher's tests alone.

## A folder that is given as a program.

folder-no-program = { $path } holds no source file
folder-several-programs = { $path } holds several programs ({ $files }); name one, or give it a folder of its own
class-too-many-sources = there are more than { $most } source files
class-and-more = { $files } and { GROUPED($more) } more

## Notes in a row.

class-late = late
class-latest = the latest of { $count } attempts counts
class-passed-over = { $main } is taken for the program, and not { $files }
class-not-counted = not counted: { $verdict } beyond your tests
class-extra-time = passes only by its language's extra time, and not within { $seconds } s
class-undiagnosed = the score stands, but the search for the mistake was cut short: { $cause }
class-unshared = not run on the inputs that classmates fail: { $cause }
class-out-of-time = its runs took more than { GROUPED($seconds) } s in all; raise --student-time, or lower --cases
class-our-fault = judge itself failed on this program
class-changed = the files of { $name } changed during the marking
class-not-reached = the marking was stopped before this student
class-provisional = the marking was stopped, and classmates' inputs are still to be run

## Picking a program, and going on.

class-pick-advice = To say which file is a student's program, run the same command with --pick { $pick }
class-pick-student = --pick: { $count ->
        [0] no student has the name or the id { $name }
       *[other] { $count } students are called { $name }; give the id
    }
class-pick-file = --pick: { $file } does not name one program of { $name }, who handed in { $files }
class-going-on = going on with an unfinished marking; seed { $seed }
class-unfinished = the marking is not finished; the same command goes on from here
class-marks-kept = { $path } is left as it was: it has a mark for { $name }, whose marking is now unfinished. The new marks are in { $beside }
class-other-pages = { $path } is a page about other work; choose another folder, or pass --force to remove such pages
class-outputs-clash = two outputs both need { $path }; choose another name

## The platform's gradebook.

gradebook-unknown = { $path } is not a CSV file with the columns of Canvas's gradebook (Student, ID) or of Moodle's grading worksheet (Identifier, Grade); export it again, in English
gradebook-too-large = { $path } is larger than { $most } MiB; is it the right file?
gradebook-no-assignment = { $path } has no column for an assignment, such as "Week 3 (1234)"
gradebook-which = it is not clear which column of { $path } to fill; give a part of its title with --assignment. There are: { $titles }
gradebook-scale = the assignment in { $path } is graded on a scale; set it to points, and export it again
gradebook-no-maximum = { $path } does not say what the assignment is worth; export it again, and keep its Points Possible or Maximum Grade
gradebook-maximum = in { $path } the assignment is worth "{ $text }", which is not a number above 0
gradebook-nobody = no student of this class is in { $path }; is it the sheet of this course and this assignment?
gradebook-column = the scores go into the column "{ $title }"
gradebook-not-in-gradebook = Handed in work, but not in the gradebook, or there more than once:
gradebook-not-in-class = In the gradebook, but handed in nothing:
gradebook-changed = Had another mark in the gradebook:
gradebook-excused = Got no score, since the gradebook has a word for a mark:
