tests-none = { $path } holds no tests; they have names such as 1.in, input1.txt or in/1.txt
tests-not-zip = { $path } is not a zip archive; unpack it, and name the folder
tests-unofficial = { $name } breaks the limits of the problem, so nobody can be marked by it: { $reason }
tests-wrong-answer = { $name } holds { $stored }, but the rules give { $right }; correct that file, or delete it to use our answer
tests-unanswered = no answer file for { GROUPED($count) } { $count ->
        [one] input
       *[other] inputs
    }: using our own answers
tests-unused = { $path } is not used: { $why }
tests-unused-more = { GROUPED($count) } other { $count ->
        [one] file is
       *[other] files are
    } not used either
tests-beside-loose = an archive beside loose tests is not opened
tests-no-role = its name is neither an input's nor an answer's, such as 1.in or 1.out
tests-stray-answer = it is named as an answer, but its input is missing, ambiguous or already answered
tests-not-an-input = it is named as an input, but does not start with numbers
tests-stray-input = it has no answer, and the other inputs are named like 1.in
