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

place-board = Your board first goes wrong { $when }
place-watched = Seen by watching the variable { $variable } while the program ran.
place-printed = Seen in the boards that the program prints.
place-elsewhere-read = On other inputs, your board first goes wrong as it is read
place-elsewhere-ice = On other inputs, your board first goes wrong at the ice or the slide after it
place-elsewhere-explode = On other inputs, your board first goes wrong at the explosions
place-elsewhere-regroup = On other inputs, your board first goes wrong at the regrouping
place-elsewhere-seen = Watching this input showed too little, but { $count } others that the program fails agree.
place-sum = Your boards are right, but the sum is wrong
place-sum-advice = Look at how the answer is added up: each exploded marble scores its colour once, and a marble that the ice destroys scores nothing.
place-crash = The program crashes
place-crash-when = The program crashes { $when }
place-hang = The program gets stuck in a loop
place-hang-when = The program gets stuck in a loop { $when }
place-hang-advice = It was still in this loop when it was stopped. Check what is meant to end the loop.
place-sanitizer = A build with run-time checks says: { $finding }

place-overrun = The program reaches outside an array
place-overrun-advice = C and C++ do not check this, so it may pass here and fail on the judge.
place-overrun-input = It happens on this input:
place-overrun-large = It happens on a large input, which starts with "{ $start }". --json gives all of it.

place-no-watcher = Where it goes wrong is not known: only a Python, C, C++ or Java source can be watched as it runs.
place-answered-differently = Where it goes wrong is not known: the program answered differently while it was watched. An uninitialised variable or an index out of range can do that.
place-too-long = Where it goes wrong is not known: the program runs too long on this input to be watched.
place-no-board = Where it goes wrong is not known: no variable was seen to hold the board.
place-unclear = Where it goes wrong is not known: watching the board showed no spell at which it certainly does.
place-another-bug = No line is given: watching the program did not point to this mistake. If it still fails once this is fixed, run again.
place-print-advice = Print your board to standard error after each step of each spell, and run again: printed boards are compared too.

place-watching = watching the program run
place-sanitizing = checking the array indices

place-no-picture = No picture: { $reason }.
place-picture-advice = To see every step, add --html FILE and open that file in a browser.
place-picture-on-page = To see every step, open { $path } in a browser.
