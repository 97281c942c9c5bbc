#!/usr/bin/env bash
# Lints the runner's C and Java, and fails if the classes of Java's warm host are stale.
set -euo pipefail

hosts=crates/runner/assets/warm
watchers=crates/runner/assets/watch
classes=target/asset-classes

gcc -std=gnu11 -Wall -Wextra -Werror -DPLAN='""' -fsyntax-only "$watchers"/*.[ch]
cppcheck --enable=warning,performance,portability --error-exitcode=1 --quiet -DPLAN='""' "$watchers"

javac -source 8 -target 8 -Xlint:all,-options -Werror -d "$classes/watch" "$watchers"/*.java
javac --release 8 -Xlint:all,-options -Werror -d "$classes/warm" "$hosts/WarmHost.java"
diff --recursive "$classes/warm/blizzard_judge" "$hosts/blizzard_judge"
