fix-complete = { $count ->
        [one] This change makes
       *[other] These changes make
    } your program pass every test:
fix-partial = { $count ->
        [one] This change mends
       *[other] These changes mend
    } the failure above, but only a part of your program: it still fails other inputs.
fix-none = No small change was found that mends the program.
fix-not-saved = there is no fix to save, so { $path } was not written
fix-trouble = the search for a fix had to stop: { $cause }

progress-mending = looking for a fix
progress-proving = running every test on a fix
