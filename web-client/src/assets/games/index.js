/** @import { Game } from "../types.js" */
import { boggle } from "./boggle/index.js";
import { jigsaw } from "./jigsaw/index.js";
import { kakuro } from "./kakuro/index.js";

/** @type {Record<string, Game>} Every game, by its name in the state. */
export const GAMES = { kakuro, boggle, jigsaw };
