// The shapes that the client's modules share. Nothing loads this file at run time.

/** @import { Phrase } from "./language/translate.js" */
/** @import { Finish } from "./state/dailies.js" */

/**
 * What one viewer may see of a session.
 * @typedef {object} State
 * @property {string} game
 * @property {"waiting" | "playing" | "finished"} status
 * @property {string} [host]
 * @property {number} [playedMillis]
 * @property {string} [founder]
 * @property {true} [locked]
 * @property {string} [daily] the date whose puzzle it is
 * @property {{session?: string, watch: string}} [next] the game that the players have moved on to
 * @property {Record<string, Player>} players
 * @property {Record<string, {by: string, text: string}>} chat
 * @property {Record<string, {by: string, step: number, text: string}>} [notes] by the seq of their pinning
 * @property {Standings} [standings]
 * @property {Ghost} [ghost]
 * @property {any} board the game's own. Shared code reads only `paused`, which stops the clock, and `startsAt`, the end of a countdown
 */

/**
 * @typedef {object} Standings the evening so far
 * @property {{game: string, watch?: string, places: Record<string, number>}[]} games oldest first
 * @property {Record<string, {name: string, wins: number, points: number}>} players
 */

/**
 * @typedef {object} Ghost a recorded attempt at the same puzzle
 * @property {string} name
 * @property {[number, number][]} progress milliseconds of play, and the cells or words by then
 * @property {{count: number, millis?: number, score?: number, words?: Record<string, number>}} [result] once the game is over
 */

/** @typedef {Finish & {rank: number, of: number, unaided: number, best: Finish[]}} Rank a finished Daily's */

/** @typedef {Record<string, number | undefined>} Handicap by its parts' names. A seat keeps it from game to game */

/**
 * @typedef {object} HandicapPart one that a game uses
 * @property {string} name as the server knows it
 * @property {string} label
 * @property {number[]} offered
 * @property {(value: number) => boolean} [helps] false for one that changes nothing
 * @property {(value: number) => string} amount under its label
 * @property {(value: number) => string} text beside a name
 */

/** @typedef {{name: string, left?: true, vacant?: true, bot?: true, skill?: string, handicap?: Handicap} & Record<string, any>} Player games add fields */

/** @typedef {{type: string, id?: string, [field: string]: unknown}} Request */

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {string} [session]
 * @property {string} watch
 * @property {string} [route]
 * @property {string} [player]
 * @property {string} [token]
 * @property {number} seq
 * @property {number} head
 * @property {{millis: number, at?: number}} played
 * @property {number} now
 * @property {string} [applied]
 * @property {State} [state]
 */

/** @typedef {{type: "diff", seq: number, at: number, by?: string, event: string, caption?: string, patch: any} & Phrase} Diff */
/** @typedef {{type: "presence", player: string, online: boolean, cell?: string, holding?: string, x?: number, y?: number, turn?: number}} Presence */
/** @typedef {{type: "ack", id?: string, seq: number}} Ack */
/** @typedef {{type: "error", id?: string, code: string, message: string} & Phrase} Refusal */
/** @typedef {{type: "presenter", talk: string, online: boolean, seq?: number, player?: string, x?: number, y?: number}} Presenter */
/** @typedef {Welcome | Diff | Presence | Presenter | Ack | Refusal} Message */

/**
 * What `games/NAME/index.js` exports as `game`. `games/defaults.js` fills in what it leaves out.
 *
 * @typedef {object} GameDefinition
 * @property {(page: PlayPage) => GameUi | void} play puts the board and its buttons on the page
 * @property {(boardArea: HTMLElement, notes: HTMLElement, first: State) => ReplayBoard} replay
 * @property {(state: State, me?: string) => Progress} progress
 * @property {(state: State) => string} [title]
 * @property {(state: State, me?: string) => Outcome} [outcome] for the closing screen
 * @property {boolean} [takesBots] whether the server's bots can play it
 * @property {(state: State) => HandicapPart[]} [handicaps] those that the host may give
 * @property {boolean} [hasReview] whether the server reviews it, and its folder has a `review.js` to show that
 * @property {(state: State) => Attempt[]} [attempts] of a race or round that is over, best first; each can become a ghost
 * @property {(state: State, now: number) => number | undefined} [attemptMillis] how far into its race or round it is, if it has a clock of its own
 * @property {(state: State) => boolean} [isShared] whether all play on one board, in the open
 * @property {(state: State) => boolean} [isSealed] whether the server still withholds the puzzle
 * @property {(state: State) => boolean} [hasBoardEach] whether a replay shows one player at a time
 * @property {(state: State) => Record<string, unknown>} [options] this game's, for the card's choices
 * @property {(request: Request) => string | undefined} [nameMove] for one that was not applied
 * @property {string[][] | ((state: State) => string[][])} [keys] each with its use
 * @property {(diff: Diff, after: State) => string | undefined} [describe] in words that follow a name
 * @property {(diff: Diff) => {part: string, value: unknown}[]} [partsWritten] to find mistakes by
 * @property {(state: State) => boolean} [isTimeLapse] whether its replay is best seen as one
 * @property {string[]} [helpEvents] those that a replay marks as help
 * @property {(state: State, diff: Diff) => number} [readingMillis] for a step's explanation
 */

/** @typedef {Required<GameDefinition> & {card: GameCard}} Game one that is loaded */

/**
 * What `games/NAME/card.js` exports as `card`: all that is known of a game before it is opened.
 *
 * @typedef {object} GameCard
 * @property {string} name
 * @property {string} lead
 * @property {[string, string][]} rules each a point in bold, and the rest
 * @property {{name: string, label: string, values: [unknown, string][], usual?: unknown, applies?: (chosen: Record<string, unknown>) => boolean}[]} [choices] options; one that does not apply is hidden and not sent
 * @property {(canvas: HTMLCanvasElement) => void} [preview]
 * @property {object} [daily] the options of the day's puzzle
 * @property {string[]} [dailyLevels] the name of its level on each day of the week, rising from Monday
 * @property {(options: object, changed: object) => object} [againstBot] its options, from the card's and those of them that were changed by hand
 * @property {Action[]} [extras] other ways to start
 * @property {OwnPuzzle} [own]
 * @property {(options: object, file?: File) => Promise<void>} [openPicture] starts it with a photo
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

/**
 * What the play page gives a game.
 * @typedef {object} PlayPage
 * @property {import("./state/store.js").Store} store
 * @property {string} watch the id under which the browser may keep something of the game
 * @property {HTMLElement} boardArea where the board goes
 * @property {HTMLElement} controls where the game's buttons go
 * @property {(request: Request, guess?: object, onRefusal?: (refusal: Refusal) => boolean) => void} send
 * @property {() => number} now by the server's clock
 * @property {() => number} played milliseconds of play so far, without pauses
 * @property {() => void} openHistory
 * @property {() => void} beatThis offers the game's `attempts` as ghosts
 * @property {(cell?: string, holding?: string, draggedTo?: {x: number, y: number, turn: number}) => void} point shows the others where I am
 */

/**
 * @typedef {object} GameUi
 * @property {(then: State) => void} [showChangesSince]
 * @property {() => Element | undefined} [printed] nothing while there is no board to show
 * @property {(refusal: Refusal, request: Request) => boolean} [onRefusal] true if it has shown it
 */

/**
 * What `games/NAME/review.js` exports as `review`. It is given the server's review.
 * @typedef {(data: any, page: ReviewPage) => HTMLElement[]} Review
 */

/**
 * @typedef {object} ReviewPage
 * @property {State} state
 * @property {string} [me]
 * @property {(seq: number) => string} replayAt the address of a step
 * @property {Record<string, string>} chosen what the reader has picked, such as a player
 */

/**
 * @typedef {object} ReplayBoard
 * @property {(step: ReplayStep) => void} show
 * @property {() => {x: number, y: number, cell: number}} [frame] its corner and unit in CSS pixels, for a presenter's pointer. By default, the frame that `keepPainted` gives its canvas, or else its whole box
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
 * @property {(count: number) => string} [counted] such as "3 cells"
 * @property {string} [unit] in place of that, an English noun whose plural ends in s
 * @property {string} label
 * @property {Map<string, number>} [byPlayer] without it, players have no scores
 */

/**
 * @typedef {object} Outcome
 * @property {string} heading
 * @property {string} summary
 * @property {Share[]} shares
 * @property {string} [note]
 * @property {boolean} [failed] whether the table lost together
 * @property {Duel} [duel] in a game against a ghost
 */

/** @typedef {{player: string, label: string}} Attempt what one player did in a race or a round */

/**
 * @typedef {object} Duel one player's result beside a ghost's
 * @property {string} player
 * @property {DuelSide} own
 * @property {DuelSide} ghost
 * @property {string} ghostLabel its result, as the labels of the shares give the players'
 * @property {(player: string) => number} leadOf negative if the ghost did better than that player
 */
/** @typedef {{result: string, detail: string, words?: {word: string, points: number, both: boolean}[]}} DuelSide */

/** @typedef {{player: string, share: number, label: string}} Share a bar, from 0 to 1 */

/**
 * What `games/NAME/tv.js` exports as `tv`, for the big screen. `games/tv-defaults.js` fills in what
 * it leaves out, or all of it for a game with no such file.
 *
 * @typedef {object} TvDefinition
 * @property {string} [stylesheet] its path, as on a server with no base path
 * @property {(area: HTMLElement, store: import("./state/store.js").Store) => TvBoard} [board]
 * @property {(state: State) => string} [setup] this game's settings, for those who wait
 * @property {(state: State, player: string) => string | undefined} [teamOf]
 * @property {(state: State, now: number) => {heading: string, note: string} | undefined} [cover] hides the board
 * @property {(state: State, now: number) => number | undefined} [millisLeft] without it, the clock counts up
 * @property {(state: State, now: number) => Tally} [tally] how play stands, with no secret
 * @property {(state: State) => Scene[] | undefined} [reveal] what leads up to the outcome, or ends a round; none during play
 */

/** @typedef {Required<TvDefinition>} Tv one that is loaded */

/** @typedef {{show: (highlight?: string) => void}} TvBoard shows the store's state */

/**
 * @typedef {object} Tally
 * @property {string} heading
 * @property {string} [lead]
 * @property {{player: string, count: number, name?: string, badge?: string, note?: string}[]} counts a team has a name and a badge
 * @property {number} [goal] what each of them must reach
 */

/**
 * A step of the big screen's reveal.
 * @typedef {object} Scene
 * @property {string} name
 * @property {string} heading
 * @property {string} [lead]
 * @property {HTMLElement[]} content
 * @property {number} millis how long it stays
 * @property {string} [highlight] for the board
 * @property {number} [verdictMillis] the heading gives the end away, so it waits so long
 */

export {};
