// The shapes that the client's modules share. Nothing loads this file at run time.

/**
 * What one viewer may see of a session.
 * @typedef {object} State
 * @property {string} game
 * @property {"waiting" | "playing" | "finished"} status
 * @property {string} [host]
 * @property {number} [playedMillis]
 * @property {Record<string, {name: string, left?: true}>} players
 * @property {Record<string, {by: string, text: string}>} chat
 * @property {any} board
 */

/** @typedef {{type: string, id?: string, [field: string]: unknown}} Request */

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {string} [session]
 * @property {string} watch
 * @property {string} [player]
 * @property {string} [token]
 * @property {number} seq
 * @property {number} head
 * @property {string} [applied]
 * @property {State} [state]
 */

/** @typedef {{type: "diff", seq: number, by?: string, event: string, patch: object}} Diff */
/** @typedef {{type: "presence", player: string, online: boolean, cell?: string}} Presence */
/** @typedef {{type: "ack", id?: string, seq: number}} Ack */
/** @typedef {{type: "error", id?: string, code: string, message: string}} Refusal */
/** @typedef {Welcome | Diff | Presence | Ack | Refusal} Message */

/**
 * What the play page gives a game.
 * @typedef {object} Table
 * @property {import("./store.js").Store} store
 * @property {HTMLElement} stage where the board goes
 * @property {HTMLElement} controls where the game's buttons go
 * @property {(request: Request, guess?: object) => void} send
 * @property {(cell: string) => void} point shows the others where I am
 */

/**
 * What a game tells the play page.
 * @typedef {object} GameUi
 * @property {string} title
 * @property {(state: State) => Progress} progress
 */

/** @typedef {{done: number, total: number, unit: string, byPlayer: Map<string, number>}} Progress */

export {};
