explain-more = For more, add --spell K, --all or --html OUT.
explain-wrote = Wrote { $file }. Open it in a browser.
explain-stopped = stopped after { $count } lines; pass --all for the rest
explain-no-such-spell = there is no spell { $spell }: the case has { GROUPED($count) } { $count ->
        [one] spell
       *[other] spells
    }
explain-solve-instead = { $reason }; `judge solve` gives its answer
explain-pick-spells = { $reason }; pick earlier spells with --spell
