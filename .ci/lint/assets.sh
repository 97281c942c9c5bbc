#!/usr/bin/env bash
# Lints the C and the runner's Java that go beside a program, and fails if the Java's classes are stale.
set -euo pipefail

hosts=crates/runner/assets/warm
watchers=crates/runner/assets/watch
classes=target/asset-classes

gcc -std=gnu11 -Wall -Wextra -Werror -DPLAN='""' -fsyntax-only "$watchers"/*.[ch]
cppcheck --enable=warning,performance,portability --error-exitcode=1 --quiet -DPLAN='""' "$watchers"
gcc -std=gnu11 -Wall -Wextra -Werror -fsyntax-only crates/diagnose/src/mend/switch/*.h
clang++ --target=wasm32 -std=gnu++17 -Wall -Wextra -Werror -fsyntax-only -xc++-header crates/web/site/sandbox/c/watch.h

rm -rf "$classes"
# Otherwise each run would first generate the code that joins strings.
javac --release 11 -XDstringConcat=inline -Xlint:all -Werror -d "$classes/watch" "$watchers"/*.java
javac --release 8 -Xlint:all,-options -Werror -d "$classes/warm" "$hosts/WarmHost.java"
diff --recursive "$classes/watch/blizzard_judge" "$watchers/blizzard_judge"
diff --recursive "$classes/warm/blizzard_judge" "$hosts/blizzard_judge"
