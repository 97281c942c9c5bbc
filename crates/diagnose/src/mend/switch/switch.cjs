// Goes before a batch of edits.
/* exported blizzard_edit, blizzard_burn */
const [blizzard_edit, blizzard_fuel] = require("fs")
  .readFileSync("blizzard-edit", "utf8")
  .split(" ")
  .map(Number);
let blizzard_burnt = 0;

function blizzard_burn() {
  if (++blizzard_burnt > blizzard_fuel) throw new Error("out of fuel");
  return true;
}
