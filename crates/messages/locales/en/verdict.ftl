verdict-ac = { $code } (accepted)
verdict-wa = { $code } (wrong answer)
verdict-tle = { $code } (time limit exceeded)
verdict-mle = { $code } (memory limit exceeded)
verdict-ole = { $code } (output limit exceeded)
verdict-re = { $code } (run-time error)
verdict-ce = { $code } (compile error)

run-expected = Expected:
run-got = Got:
run-nothing = nothing
run-no-answer = no answer: the program { $cause }
run-stdout = Standard output:
run-stderr = Standard error:
