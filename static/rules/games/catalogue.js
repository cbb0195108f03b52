// The games that a phone can score by itself. Any other game gets the plain forms.
import { callbreak } from "./callbreak.js";
import { hearts } from "./hearts.js";
import { judgement } from "./judgement.js";
import { mendicot } from "./mendicot.js";
import { points } from "./points.js";
import { spades } from "./spades.js";

/** @type {Record<string, Game>} */
export const GAMES = { callbreak, judgement, spades, hearts, mendicot, points };
