// The script of every page. It starts the parts that this page has.
import "../site.js";
import { BOOK } from "./core/book.js";
import "./core/time_zone.js";
import { keepTypingThroughLanguageSwitch } from "./forms/language.js";
import { setUpNewGame } from "./forms/new_game.js";
import { setUpRules } from "./forms/rules_editor.js";
import { startBookPage } from "./pages/book.js";
import { showChosenChips } from "./pages/chips.js";
import { listenForPictures } from "./pages/picture.js";
import { fitStandings } from "./pages/standings.js";
import { startScoring } from "./screen/scorer.js";
import { startWatching } from "./watch/watcher.js";

const { classList } = document.body;
const rulesForm = document.querySelector("[name=editing]")?.closest("form");

if (classList.contains("scoring")) startScoring();
else if (classList.contains("watching")) startWatching();
else if (BOOK) startBookPage();

if (rulesForm?.id === "new-game") setUpNewGame(rulesForm);
else if (rulesForm) setUpRules(rulesForm);
keepTypingThroughLanguageSwitch();
showChosenChips();
listenForPictures();
fitStandings();
