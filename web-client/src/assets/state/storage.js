// What the browser keeps between visits. Storage can be full or forbidden; play goes on without.

/** @import { Pending } from "./store.js" */
import { BASE_PATH } from "../base.js";

/**
 * @template T
 * @typedef {{get: () => T | undefined, set: (value: T | undefined) => void}} Stored
 */

/** @type {Stored<string>} */
export const lastName = stored(() => localStorage, "name");

/**
 * @param {string} session
 * @returns {Stored<string>}
 */
export const seatToken = (session) => stored(() => localStorage, `token:${session}`);

/** @type {(session: string) => Stored<string>} The name that I am on my way to a session with. */
export const arrivingAs = (session) => stored(() => sessionStorage, `arriving:${session}`);

/** @type {(session: string) => Stored<string>} The skill of a bot to seat there, and start against. */
export const awaitedBot = (session) => stored(() => sessionStorage, `bot:${session}`);

/** @type {(id: string) => Stored<string>} It spares this tab's next page a lookup. */
export const routeOf = (id) => stored(() => sessionStorage, `route:${id}`);

const GAMES_REMEMBERED = 12;

/** @typedef {{session: string, watch: string, title: string, at: number}} PlayedGame */

/** @type {Stored<PlayedGame[]>} The latest first. A server under another path has its own. */
export const myGames = stored(() => localStorage, `games${BASE_PATH}`);

/** @param {PlayedGame} game */
export function rememberGame(game) {
  const others = (myGames.get() ?? []).filter(({ session }) => session !== game.session);
  myGames.set([game, ...others].slice(0, GAMES_REMEMBERED));
}

/** @param {string} watch */
export const forgetGame = (watch) =>
  myGames.set(myGames.get()?.filter((game) => game.watch !== watch));

/** @type {(watch: string) => Stored<number>} The seq at which a session was last on the screen. */
export const lastSeen = (watch) => stored(() => localStorage, `seen:${watch}`);

/** @type {(session: string, token: string) => Stored<Pending[]>} Those of all my tabs. */
export const unsentMoves = (session, token) =>
  stored(() => localStorage, `unsent:${session}:${token}`);

/** @type {(session: string) => Stored<boolean>} Whether the host took my seat there away. */
export const wasRemoved = (session) => stored(() => localStorage, `removed:${session}`);

/**
 * @param {() => Storage} storage even naming it can throw
 * @param {string} name
 * @returns {Stored<any>}
 */
export function stored(storage, name) {
  const key = `gridlog:${name}`;
  return {
    get() {
      try {
        return JSON.parse(storage().getItem(key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(value) {
      try {
        if (value === undefined) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
      } catch {
        // See above.
      }
    },
  };
}
