/** @import { GameUi, Table } from "../types.js" */
import { mountKakuro } from "./kakuro/index.js";

/** @type {Record<string, (table: Table) => GameUi>} Every game, by its name in the state. */
export const GAMES = { kakuro: mountKakuro };
