fix-complete = { $count ->
        [one] This change makes
       *[other] These changes make
    } your program pass every test:
fix-all-but-slips = { $count ->
        [one] This change mends
       *[other] These changes mend
    } the game itself. To pass, the program must also read its input and print its answer as described above.
fix-slips-only = { $count ->
        [one] This change takes
       *[other] These changes take
    } out the local file or the extra output. It is only a partial fix: the program still fails.
fix-partial = { $count ->
        [one] This change mends
       *[other] These changes mend
    } the bug above. It is only a partial fix: the program still fails other inputs.
fix-none = No small change was found that mends the program.
fix-not-saved = there is no fix to save, so { $path } was not written
fix-trouble = the search for a fix had to stop: { $cause }

progress-mending = looking for a fix
progress-proving = running every test on a fix
