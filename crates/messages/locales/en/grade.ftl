grade-limits = { $seconds } s, { $memory } MiB
grade-expected-got = expected { $expected }, got { $got }
grade-not-compiled = It does not compile:
grade-first-failure = First failure: { $verdict } on { $test }
grade-why = Why:
grade-input = Input:
grade-score = Score: { $score } of 100
grade-subtask = Subtask { $number }: { $points }.
grade-points = { $earned } of { $points }
grade-conclusion = { $verdict }: { GROUPED($passed) } of { GROUPED($tests) } { $tests ->
        [one] test
       *[other] tests
    } passed; at most { $time } ms and { $memory } MiB.
grade-skipped = The program passed a limit on five tests, so { GROUPED($count) } more { $count ->
        [one] was
       *[other] were
    } not run. Add --keep-going to run every test.
grade-not-counted = Not counted: { $verdict } on { $test }, which is none of the given tests
grade-extra-time = It passes only by its language's extra time. A judge that keeps to the statement's { $seconds } s would give TLE.
grade-fresh-passed = It also passed { GROUPED($count) } freshly generated { $count ->
        [one] case
       *[other] cases
    }.
grade-try-stress = `judge stress` finds the smallest failing input, names the mistake and looks for a fix.

grade-column-program = Program
grade-column-student = Student
grade-column-verdict = Verdict
grade-column-score = Score
grade-column-passed = Passed
grade-column-time = Time
grade-column-memory = Memory
grade-column-first-failure = First failure
grade-column-finding = What was found
grade-ungraded = not graded
grade-only-by-extra-time = none, but it needs its extra time
grade-stopped = { $test } (only { GROUPED($count) } tests were run)
grade-accepted = { GROUPED($accepted) } of { GROUPED($count) } { $count ->
        [one] program
       *[other] programs
    } accepted.
grade-not-all-graded = not every program could be graded
grade-can-read = { $program } can read { $path }; keep that elsewhere
