// Every game. Each has a namesake in scorebook/rules/games/.
import { callbreak } from "./callbreak.js";
import { hearts } from "./hearts.js";
import { judgement } from "./judgement.js";
import { marriage } from "./marriage.js";
import { mendicot } from "./mendicot.js";
import { points } from "./points.js";
import { spades } from "./spades.js";

/** @type {Record<string, GameType>} */
export const GAMES = { callbreak, marriage, judgement, spades, hearts, mendicot, points };
