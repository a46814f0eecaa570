// A game's route, on which a proxy hashes to send all that is about the game to one node.

import { underBase } from "../base.js";
import { routeOf } from "../state/storage.js";

const PATIENCE_MILLIS = 2000;

/** @type {Map<string, Promise<void>>} */
const lookups = new Map();

/** @type {Map<string, string | undefined>} By either id. Storage may be forbidden. */
const routes = new Map();

/** @param {{session?: string, watch: string, route?: string}} game */
export function rememberRoute({ session, watch, route }) {
  if (!route) return;
  for (const id of session ? [session, watch] : [watch]) {
    routes.set(id, route);
    routeOf(id).set(route);
  }
}

/** @param {string} id */
const known = (id) => routes.get(id) ?? routeOf(id).get();

/**
 * Asks for a game's route, once, unless it is known. Without one, play is as correct.
 * @param {string} id
 */
export async function findRoute(id) {
  if (!known(id) && !lookups.has(id)) lookups.set(id, lookUp(id));
  await lookups.get(id);
}

/** @param {string} id */
async function lookUp(id) {
  const asking = new AbortController();
  setTimeout(() => asking.abort(), PATIENCE_MILLIS);
  const request = { method: "HEAD", signal: asking.signal };
  const response = await fetch(underBase(`/api/sessions/${id}`), request).catch(() => undefined);
  if (response) routes.set(id, routeIn(response));
}

/** @param {Response} response */
export const routeIn = (response) => response.headers.get("Gridlog-Route") ?? undefined;

/** @type {(address: string, id: string) => string} With that game's route, if it is known. */
export function routed(address, id) {
  const route = known(id);
  return route ? `${address}${address.includes("?") ? "&" : "?"}route=${route}` : address;
}

/** @param {string} typed an id in an address, which may have been read aloud in groups */
export const plainId = (typed) => typed.toLowerCase().replace(/-|%20/g, "");
