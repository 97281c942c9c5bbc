place-sentence = { $what }.
place-sentence-at = { $what }: { $code }.
place-function-line = { $function }(), line { $line }
place-function = { $function }()
place-line = line { $line }

place-when-read = before the first spell, as it is read
place-when-spell = in spell { $spell }
place-when-ice = in spell { $spell }, at the ice or the slide after it
place-when-explode = in spell { $spell }, at the explosions
place-when-regroup = in spell { $spell }, at the regrouping

place-board = Your board is first seen to be wrong { $when }
place-watched = Seen by watching the variable { $variable } while the program ran.
place-printed = Seen in the boards that the program prints.
place-sum = Your boards are right, but the sum is wrong
place-sum-advice = Look at how the answer is added up: each exploded marble scores its colour once, and a marble that the ice destroys scores nothing.
place-crash = The program crashes
place-hang = The program gets stuck in a loop
place-hang-advice = It was still in this loop when it was stopped. Check what is meant to end the loop.
place-skipped = After this line the program skips the code that writes the new board to { $variable }.
place-nothing-explodes = Nothing explodes in spell { $spell }
place-explode-advice = After the ice the marbles slide together, and then every group of four or more explodes.
place-stops-early = The program stops after spell { $spell }, though a later spell scores
place-slow = { $percent }% of the time is spent in one place
place-slow-advice = One spell can set off hundreds of waves, so each slide and each wave must take a single pass over the line.
place-mended = The bug is here
place-watcher-failed = Where it goes wrong is not known, because the program could not be watched:
place-watched-run = the watched run { $cause }
place-sanitizer = A build with run-time checks says: { $finding }

place-overrun = The program reaches outside an array
place-overrun-advice = C and C++ do not check this, so it may pass here and fail on the judge.
place-overrun-input = It happens on this input:
place-overrun-large = It happens on a large input, which starts with "{ $start }". --json gives all of it.

place-no-watcher = Where it goes wrong is not known: only a Python, C, C++ or Java source can be watched as it runs.
place-answered-differently = Where it goes wrong is not known: the program answered differently while it was watched. An uninitialised variable or an index out of range can do that.
place-too-long = Where it goes wrong is not known: the program runs too long on this input to be watched.
place-no-board = Where it goes wrong is not known: no variable was seen to hold the board.
place-unclear = Where it goes wrong is not known: nothing that was seen points to one place.
place-print-advice = Print your board to standard error after each step of each spell, and run again: printed boards are compared too.

place-watching = watching the program run
place-sanitizing = checking the array indices

place-no-picture = No picture: { $reason }.
place-picture-advice = To see every step, add --html FILE and open that file in a browser.
place-picture-on-page = To see every step, open { $path } in a browser.
