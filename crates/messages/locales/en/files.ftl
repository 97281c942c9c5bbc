label-note = note
label-warning = warning
label-error = error

file-paste = paste the input, then press Ctrl-D (Ctrl-Z and Enter on Windows)
file-is-folder = { $name } is a folder; name a file in it
file-unreadable = cannot read { $name }
file-too-large = { $name } is larger than { $mib } MiB, which no case is; is it the right file?
file-faulty = { $name }: { $fault }{ $excerpt }
file-unofficial = { $name } is not an official input: { $reason }
file-not-a-file = { $name } exists and is not a file; choose another name
file-exists = { $name } exists; choose another name, or pass --force
file-unwritable = cannot write { $name }
file-not-a-folder = { $name } exists and is not a folder; choose another name
file-is-the-program = { $name } is the program itself; choose another name
file-is-the-input = { $name } is the input itself; choose another name
