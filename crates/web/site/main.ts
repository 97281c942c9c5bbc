// The page.

import { connectPlaying } from "./play";
import { connectSolving } from "./solve";
import { element } from "./view";
import { switchLanguage, translatePage } from "./words";

connectSolving();
connectPlaying();
translatePage();
element("#switch").addEventListener("click", switchLanguage);
