stress-not-compiled = { $verdict }: { $program } does not compile.
stress-fails-once-mended = { $verdict }: { $program } has two faults. Once the first one below is put right, it fails on this input.
stress-fails = { $verdict }: { $program } fails on this input.
stress-fails-minimal = { $verdict }: { $program } fails on this input, shrunk as far as it goes.
stress-no-failure = No failure:
stress-passed = { $outcome } { $program } passed { $stored } stored and { GROUPED($generated) } generated { $generated ->
        [one] case
       *[other] cases
    } (seed { $seed }).
stress-unofficial = This input is outside the official limits, so a right solution may fail it.
stress-too-slow = { $verdict }: { $program } is too slow on a large input.
stress-large-input = That input has N = { $size } and M = { $spells }. No small input that was tried fails.
stress-no-example = { $verdict }: { $program } fails a hidden test, but no other failing input was found to show you.
stress-right-past-slips = Nothing else seems wrong: with that set aside, the program passed every input that was tried.
stress-wrong-past-slips = There is a bug behind it too: with that set aside, the program still fails on this input.

unsteady = The program is not deterministic: two runs on this input gave different results.
unsteady-one = One run:{" "}
unsteady-other = Another:
unsteady-near-limit = It may only be very near the time limit.
unsteady-advice = Look for an uninitialised variable, an index out of range, the clock or randomness.

diagnosis-exact = The program behaves like { $mistake }.
diagnosis-close = The program behaves much like { $mistake }.
diagnosis-second-bug = On other inputs, such as the one below, the program behaves like { $mistake }.
diagnosis-misreading = The program's answers fit a misreading of the rules.
diagnosis-unexplained = There may be another bug too. Fix this one, and try again.

slip-debug-output = The answer is right, but debug output surrounds it.
slip-output-advice = Print the answer alone; send the rest to standard error.
slip-extra-output = The program prints more than its answer, perhaps debug output.
slip-reads-file = The program seems to read a local file instead of stdin.
slip-reads-file-advice = Read standard input: on a judge there is no such file.
slip-writes-file = The program seems to write a local file instead of stdout.
slip-writes-file-advice = Print the answer to standard output.
slip-case-count = The program expects the number of test cases first.
slip-case-count-advice = This problem has one case in each input, and the first line is N and M. Remove the loop over the cases.
slip-case-number = The program prints a case number, such as "#1", before its answer.
slip-case-number-advice = Print the answer alone.
slip-late-crash = The program crashes after it has printed its answer.
slip-late-crash-advice = A judge counts that as a run-time error. Look at what runs last, and see that the exit code is 0.
slip-ignores-input = The program never reads its input, and always prints the same.
slip-ignores-input-advice = Read N, M, the grid and the spells from standard input. Is an example still written into the code, or is the function that reads never called?
slip-line = line { $line }: { $text }

stress-seed = seed { $seed }
stress-wrote = wrote { $path }
stress-leaves-limits = these cases leave the official limits, so a right solution may fail them: { $reason }
stress-ragged = they have gaps and long groups
stress-advice-shrink = A smaller failing input may exist: a larger --shrink-time looks for longer.
stress-advice-bare = To compare these boards with your own as plain numbers, run: judge explain { $path } --bare
stress-advice-save = To compare these boards with your own as plain numbers, add --out FILE, and then run: judge explain FILE --bare
stress-same-file = two of --out, --html and --fixed name { $path }; give each its own file
stress-not-stdout = name a file, not -: the report takes standard output
stress-is-source = { $path } is a source file; choose another name
