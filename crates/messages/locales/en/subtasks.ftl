# What each subtask guarantees. The statement shows these too, as Markdown and as LaTeX: keep them plain.

subtask-plain = N is at most 9. The top row stays empty, and the board always holds two marbles or more. No spell leaves fewer marbles than it found. Groups explode one at a time, and never the first or the last group.
subtask-shrinking = As subtask 1, but a spell may leave fewer marbles than it found.
subtask-any-explosions = As subtask 1, but any group may explode, and several at once.
subtask-overflowing = N is at most 9. Every regrouping makes more marbles than fit. Groups explode one at a time.
subtask-whole = No further guarantees.

# The words around a statement's text.

statement-sample-input = Sample input { $number }
statement-sample-output = Sample output { $number }
statement-time-limit = Time limit: { $seconds } s in every language
statement-memory-limit = Memory limit: { $mib } MiB
statement-subtasks = Subtasks
statement-subtasks-rule = A subtask earns its points if every test that keeps its guarantees is passed. The guarantees hold for the whole game, up to the end of the last spell.
statement-points = { $points } points
