/** @import { State } from "../../../types.js" */

/** @type {(board: State["board"], now: number) => number} Of a timed round; below 0 once it is up. */
export const millisLeftIn = (board, now) => board.millisLeft ?? board.endsAt - now;
