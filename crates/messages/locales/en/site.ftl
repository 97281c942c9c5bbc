## The page

site-title = Wizard Shark and Blizzard: a judge for Baekjoon 21611
site-tagline = Baekjoon 21611, judged in your browser. Your code never leaves this page.
# The switch names the language that it leads to.
site-other-language = 한국어
site-problem = Problem
site-solution = Your solution
site-language = Programming language
site-paste-here = Paste your solution here, or drop its file.
site-open = Open a file
site-example = Try a wrong example
site-check = Check
site-stop = Stop
site-keys = Ctrl+Enter checks. Esc and then Tab leaves the editor.
site-tests = Tests
site-player = The game, step by step
site-honest = A browser's times are not a judge's, so the limits here are generous: 3 s for C and C++, 15 s for Python and JavaScript. A C or C++ program with a bad pointer or vector index may pass here and crash on a judge.
site-play = Play an input
site-play-about = Paste any input to see its answer and watch every spell.
site-input = Input
site-play-input = Show the answer
site-play-sample = Watch it play
site-link = Link to this input
site-other-languages = Java and other languages
site-other-languages-about = This page runs only Python, C, C++ and JavaScript. For any other language, try the tests on your own computer.
site-download-tests = Download the tests and their answers (zip)
site-install = The judge command does all that this page does, for Java and Rust too. With Rust installed, on Linux, macOS or WSL, run this in Blizzard's source folder:
site-licences = Licences

## While it works

site-downloading = Downloading what is needed, just this once: { $done } of { $total } MB
site-starting = Starting…
site-compiling = Compiling…
site-testing = Running test { $number } of { $count }…
site-searching = Looking for a small failing input ({ $step })
site-stopped = Stopped.
site-download-failed = The download failed. Check your connection, and press the button again.
site-broken = This browser could not do it. A newer one may. It said: { $reason }
site-no-source = Paste a solution first.
site-not-a-source = { $file } is not a source file: it is not text, or is larger than 1 MiB.
site-cannot-run = This language cannot run in a browser. The tests and the judge command are offered below.

## What it finds

site-graded = { $verdict }: { $passed } of { $count } tests passed.
site-skipped = { $count ->
        [one] The last test was
       *[other] The other { $count } tests were
    } not run, since a limit was passed.
site-trapped = crashed ({ $words })
site-too-slow = ran for more than { $seconds } s
site-answer = The answer is { $answer }.
site-unofficial = The official tests hold no such input: { $reason }
site-bad-input = This input cannot be read: { $reason }
