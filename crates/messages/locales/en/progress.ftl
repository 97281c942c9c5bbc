progress-cases = { GROUPED($count) } { $count ->
        [one] case
       *[other] cases
    }
