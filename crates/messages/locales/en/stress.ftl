stress-not-compiled = { $verdict }: { $program } does not compile.
stress-fails = { $verdict }: { $program } fails on this input.
stress-fails-minimal = { $verdict }: { $program } fails on this input, shrunk as far as it goes.
stress-shrink-time-over = Shrinking ran out of time; --shrink-time gives it more.
stress-not-diagnosed = No known mistake matches: they show only as wrong answers and crashes.
stress-no-failure = No failure:
stress-passed = { $outcome } { $program } passed { $stored } stored and { GROUPED($generated) } generated { $generated ->
        [one] case
       *[other] cases
    } (seed { $seed }).
stress-few-cases = A larger --time or --cases tries more.

unsteady = The program is not deterministic: it answers this input differently.
unsteady-one = One run:{" "}
unsteady-other = Another:
unsteady-near-limit = It may only be very near the time limit; try a larger --time-limit.
unsteady-advice = Look for an uninitialised variable, an index out of range, the clock or randomness.

diagnosis-exact = The program behaves like { $mistake }.
diagnosis-exact-evidence = It fails just as this mistake does on { $confirmed } of { $predicted } inputs.
diagnosis-close = The program is close to, but not exactly, { $mistake }.
diagnosis-close-evidence = It fails just as a form of this mistake does on { $confirmed } of { $predicted } inputs.
diagnosis-misreading = No known mistake matches, but its answers fit a misreading of the rules.
diagnosis-misreading-too = Its answers also fit a misreading of the rules.
diagnosis-none = No known mistake matches.
diagnosis-none-advice = Compare your own boards with those below. To get them as plain numbers, add --out FILE, and run `judge explain FILE --bare`.
diagnosis-unexplained = That leaves failures on { $count } of { $tried } inputs unexplained: fix this, and run again.

slip-debug-output = The answer is right, but debug output surrounds it.
slip-debug-output-advice = Print the number alone; send the rest to standard error.
slip-extra-output = The program prints more than one number, perhaps debug output.
slip-extra-output-advice = Print the answer alone; send the rest to standard error.
slip-reads-file = The program seems to read a local file instead of stdin.
slip-reads-file-advice = Read standard input: on a judge there is no such file.
slip-writes-file = The program seems to write a local file instead of stdout.
slip-writes-file-advice = Print the answer to standard output.
slip-line = line { $line }: { $text }
