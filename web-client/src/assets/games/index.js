/** @import { Game } from "../types.js" */
import { kakuro } from "./kakuro/index.js";

/** @type {Record<string, Game>} Every game, by its name in the state. */
export const GAMES = { kakuro };
