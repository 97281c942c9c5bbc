#!/usr/bin/env bash
# Lints the checker that the site offers, and the switch that goes before a batch of edits.
set -euo pipefail

javac --release 11 -Xlint:all -Werror -encoding ASCII -d target/linted-classes \
    crates/web/java/Check.java crates/diagnose/src/mend/switch/*.java
