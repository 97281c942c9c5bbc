// The page.

import "../../picture/templates/copy.js";
import { connectJava } from "./java";
import { connectPlaying } from "./play";
import { connectSolving } from "./solve";
import { element, passKeysToPlayer } from "./view";
import { switchLanguage, translatePage } from "./words";

connectSolving();
connectJava();
connectPlaying();
translatePage();
element("#switch").addEventListener("click", switchLanguage);
addEventListener("keydown", passKeysToPlayer);
