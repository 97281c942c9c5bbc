"""Goes before a batch of edits. Past its fuel, `blizzard_burn` raises."""

with open("blizzard-edit", encoding="ascii") as blizzard_file:
    blizzard_edit, blizzard_fuel = map(int, blizzard_file.read().split())
blizzard_burn = iter(range(1, blizzard_fuel)).__next__
