// The shapes that the client's modules share. Nothing loads this file at run time.

/**
 * What one viewer may see of a session.
 * @typedef {object} State
 * @property {string} game
 * @property {"waiting" | "playing" | "finished"} status
 * @property {string} [host]
 * @property {number} [playedMillis]
 * @property {string} [founder]
 * @property {true} [locked]
 * @property {{session?: string, watch: string}} [next] the game that the players have moved on to
 * @property {Record<string, Player>} players
 * @property {Record<string, {by: string, text: string}>} chat
 * @property {any} board
 */

/** @typedef {{name: string, left?: true, vacant?: true} & Record<string, any>} Player games add fields */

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
 * @property {{millis: number, at?: number}} played
 * @property {number} now
 * @property {string} [applied]
 * @property {State} [state]
 */

/** @typedef {{type: "diff", seq: number, at: number, by?: string, event: string, caption?: string, patch: any}} Diff */
/** @typedef {{type: "presence", player: string, online: boolean, cell?: string, holding?: string}} Presence */
/** @typedef {{type: "ack", id?: string, seq: number}} Ack */
/** @typedef {{type: "error", id?: string, code: string, message: string}} Refusal */
/** @typedef {Welcome | Diff | Presence | Ack | Refusal} Message */

/**
 * What the play page gives a game.
 * @typedef {object} PlayPage
 * @property {import("./state/store.js").Store} store
 * @property {HTMLElement} boardArea where the board goes
 * @property {HTMLElement} controls where the game's buttons go
 * @property {(request: Request, guess?: object, onRefusal?: (refusal: Refusal) => boolean) => void} send
 * @property {() => number} now by the server's clock
 * @property {() => void} openHistory
 * @property {(cell?: string, holding?: string) => void} point shows the others where I am
 */

/**
 * What the pages know of a game.
 *
 * @typedef {object} Game
 * @property {GameCard} card
 * @property {(state: State) => boolean} hasBoardEach whether a replay shows one player at a time
 * @property {(state: State) => string} title
 * @property {(state: State) => boolean} isShared whether all play on one board, in the open
 * @property {(state: State, me?: string) => Progress} progress
 * @property {(state: State) => {heading: string, summary: string, shares: Share[]}} outcome
 * @property {(page: PlayPage) => GameUi} play
 * @property {(boardArea: HTMLElement, notes: HTMLElement, first: State) => ReplayBoard} replay
 * @property {(diff: Diff) => {part: string, value: unknown}[]} partsWritten to find mistakes by
 * @property {string[][]} keys each with its use
 * @property {(diff: Diff, after: State) => string | undefined} describe in words that follow a name
 * @property {string[]} helpEvents
 * @property {(state: State, diff: Diff) => number} readingMillis for a step's explanation
 */

/**
 * A game's part of the start page.
 *
 * @typedef {object} GameCard
 * @property {string} name
 * @property {string} lead
 * @property {{name: string, label: string, values: [unknown, string][], usual?: unknown}[]} choices options
 * @property {object} [daily] the options of the day's puzzle
 * @property {Action[]} extras
 * @property {(canvas: HTMLCanvasElement) => void} preview
 * @property {[string, string][]} rules
 * @property {OwnPuzzle} own
 */

/**
 * @typedef {object} OwnPuzzle
 * @property {string} heading
 * @property {string} help with `code` in backticks
 * @property {string} placeholder
 * @property {string} label
 * @property {(text: string, options: object) => Promise<void | {text: string, actions: Action[]}>} play starts it, or says why not yet
 */

/** @typedef {{label: string, run: (options: object) => unknown}} Action a button */

/** @typedef {{showChangesSince: (then: State) => void, printed?: () => Element}} GameUi */

/**
 * A board in a replay.
 *
 * @typedef {object} ReplayBoard
 * @property {(moment: ReplayStep) => void} show
 */

/**
 * @typedef {object} ReplayStep
 * @property {State} state
 * @property {State} before
 * @property {Diff} [diff]
 * @property {string} [player] whose board to show, if each has their own
 * @property {number} speed 0 while paused
 */

/**
 * @typedef {object} Progress
 * @property {number} done
 * @property {number} total
 * @property {string} unit
 * @property {string} label
 * @property {Map<string, number>} byPlayer
 */

/** @typedef {{player: string, share: number, label: string}} Share a bar, from 0 to 1 */

export {};
