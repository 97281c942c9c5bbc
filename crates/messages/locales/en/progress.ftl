progress-cases = { GROUPED($count) } { $count ->
        [one] case
       *[other] cases
    }
progress-building = building { $program }
progress-test = { $name } { $verdict }
progress-repeating = repeating the failure
progress-shrinking = shrinking: N = { $size }, M = { $spells }
progress-diagnosing = comparing with the known mistakes
progress-confirming = confirming the failure
jobs-not-started = cannot start the threads; try a smaller --jobs
