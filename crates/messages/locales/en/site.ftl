## The page

site-title = Wizard Shark and Blizzard: a judge for Baekjoon 21611
site-tagline = Baekjoon 21611, judged in your browser. Your code never leaves this page.
site-offer = Paste a solution in Python, C, C++ or JavaScript, and get its score. If it is wrong, see a tiny input that breaks it, the mistake, the line and, if you ask, a fix. For Java there is a download.
# The switch names the language that it leads to.
site-other-language = 한국어
site-problem = Problem
site-solution = Your solution
site-language = Programming language
site-paste-here = Paste your solution here, or drop its file.
site-open = Open a file
site-earlier = Earlier solutions
site-earlier-one = { $when }, { $name }, lines: { $lines }
site-example = Try a wrong example
site-check = Check
site-stop = Stop
site-keys = Ctrl+Enter checks. Esc and then Tab leaves the editor.
site-tests = Tests
site-player = The game, step by step
site-outdated = You have changed the code since this was found. Press Check to judge it again.
site-show-fix = Show a fix
site-apply-fix = Apply it to my code
site-undo-fix = Undo the fix
site-honest = A browser's times are not a judge's, so the limits here are generous: 3 s for C and C++, 15 s for Python and JavaScript. A C or C++ program with a bad pointer or vector index may pass here and crash on a judge.
site-play = Play an input
site-play-about = Paste any input to see its answer and watch every spell.
site-input = Input
site-paste-input = Paste an input here.
site-play-input = Show the answer
site-play-sample = Watch it play
site-link = Copy a link to this input
site-link-copied = The link is copied.
site-link-in-address = Copy the link from the address bar.
site-other-languages = Other languages
site-not-others = This site does not run this language. You can take the tests to your own computer.
site-other-languages-about = Unpack the tests. Run your program with each .in file as its standard input, and compare what it prints with the .ans file of the same name. Paste an input that it fails above, to watch the right game.
site-download-tests = Download the tests and their answers (zip)
site-install = On Linux, macOS or WSL, the judge command runs the tests for you: download it.
site-licences = Licences

## Java

site-not-java = This site does not run Java. One download checks it on your own computer.
site-java-about = Check a Java solution on your own computer, with Windows, macOS or Linux. It needs only a JDK, version 11 or later.
site-java-download = Download Check.java, and put it beside your Main.java.
site-java-run = Open a terminal in that folder, and run:
site-java-paste = It prints the verdict and the smallest input that fails. Paste its last lines here to see the mistake and the game.
site-java-result = What Check.java printed
site-java-paste-here = Paste the result, from "blizzard:" to the full stop.
site-java-explain = Show the mistake

## While it works

site-downloading = Downloading what is needed, just this once: { $done } of { $total } MB
site-starting = Starting…
site-compiling = Compiling…
site-testing = Running the tests, and then fresh cases…
site-scoring = Working out the score…
site-stopped = Stopped.
site-download-failed = The download failed. Check your connection, and press the button again.
site-broken = This browser could not do it. A newer one may. It said: { $reason }
site-no-source = Paste a solution first.
site-no-input = Paste an input first.
site-lacks = There is no verdict: your program uses { $what }, which this site does not have. A real judge may well accept it.
site-not-a-source = { $file } is not a source file: it is not text, or is larger than 1 MiB.

## What it finds

site-graded = { $verdict }: { $passed } of { $count } tests passed.
site-skipped = { $count ->
        [one] The last test was
       *[other] The other { $count } tests were
    } not run, since a limit was passed.
site-fails = { $verdict }: { $program } fails on an input with N = { $size } and M = { $spells }.
site-answer = The answer is { $answer }.
site-unofficial = The official tests hold no such input: { $reason }
site-bad-input = This input cannot be read: { $reason }

## Check.java, and its result

java-usage = Usage: java Check.java Main.java
java-no-file = There is no file { $file }. Give the name of your solution, as in: java Check.java Main.java
java-not-compiled = CE (compile error): the program does not compile.
java-no-main = RE (run-time error): no class has a main method.
java-running = Running your program on { $count } inputs...
java-passed = AC (accepted): all { $tests } tests passed, and { $others } more inputs.
java-failed = { $verdict }: { $passed } of { $tests } tests passed. Of the inputs tried, this is the smallest that fails:
java-answers =
    Expected: { $expected }
    Got:      { $got }
java-paste = To see the mistake and the game, paste this into the site, under "Java":
java-no-result = This text holds no result. Check.java prints one after a failure, beginning with "blizzard:".
java-cut-result = This result is not whole. Copy all of it, from "blizzard:" to the full stop.
java-old-result = This result comes from another version of Check.java. Download it again, and run it once more.
