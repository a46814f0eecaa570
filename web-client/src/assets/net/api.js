// The server's HTTP routes. Each function throws an Error whose message is for the user.

/** @import { Diff, State } from "../types.js" */
import { addressAt, underBase } from "../base.js";
import { fromServer, t } from "../language/translate.js";
import { arrivingAs, awaitedBot, lastName } from "../state/storage.js";
import { findRoute, rememberRoute, routed, routeIn } from "./route.js";
/** @typedef {{session: string, watch: string, route?: string}} Ids */
/** @typedef {[{at: number, state: State}, ...Diff[]]} Frames a replay's */

export const BROKE_OFF = t("the connection broke off");

/** From a node that a rolling upgrade has yet to replace. */
// eslint-disable-next-line no-restricted-syntax -- Matched against the untranslated refusal.
const NO_ROUTES = "the only query parameter";

/** @type {(path: string, request?: RequestInit) => Promise<Response>} */
async function call(path, request) {
  let response, refusal;
  try {
    response = await fetch(underBase(`/api/${path}`), request);
    if (!response.ok) refusal = await response.json();
  } catch (cause) {
    throw new Error(t("the server cannot be reached; try again in a moment"), { cause });
  }
  if (refusal) throw new Error(fromServer(refusal, refusal.message), { cause: refusal });
  return response;
}

/** @type {(id: string, rest?: string, request?: RequestInit) => Promise<Response>} */
async function callGame(id, rest = "", request = undefined) {
  await findRoute(id);
  const path = `sessions/${id}${rest}`;
  return call(routed(path, id), request).catch((failure) =>
    failure.cause?.message?.startsWith(NO_ROUTES) ? call(path, request) : Promise.reject(failure),
  );
}

/** @type {(path: string, body?: BodyInit) => Promise<any>} */
const post = async (path, body) => (await call(path, { method: "POST", body })).json();

/** @type {(response: Response) => Promise<Ids>} Of a game that a call has made. */
const idsIn = async (response) => ({ ...(await response.json()), route: routeIn(response) });

/** Off by default only for the sake of scripts that were written without them. */
export const PAGE_OPTIONS = { sealed: true, holdClock: true };

/**
 * Starts a session, and goes to it.
 * @param {string} game
 * @param {object} options
 * @param {string} [botSkill] to play against such a bot at once
 */
export async function startGame(game, options, botSkill) {
  const ids = await createGame(game, options);
  awaitedBot(ids.session).set(botSkill);
  goToGame(ids, lastName.get());
}

/** @type {(game: string, options: object) => Promise<Ids>} */
export async function createGame(game, options) {
  const body = JSON.stringify({ game, options: { ...options, ...PAGE_OPTIONS } });
  return idsIn(await call("sessions", { method: "POST", body }));
}

/** @type {(ids: Ids, name?: string) => void} With a name, the page takes a seat without asking. */
export function goToGame(ids, name) {
  rememberRoute(ids);
  arrivingAs(ids.session).set(name);
  location.assign(underBase(`/s/${ids.session}`));
}

/** @param {string} id either of a game's */
export const openSocket = (id) =>
  new WebSocket(routed(addressAt(location.origin.replace(/^http/, "ws"), "/ws"), id));

/** @type {() => Promise<string[]>} The names of the games that this server has, in order. */
export const gameNames = async () => (await (await call("games")).json()).games;

/** @type {(file: Blob) => Promise<string>} In whichever encoding an editor saved it. */
export const decodeText = async (file) => (await post("text", file)).text;

/** @type {() => Promise<boolean>} */
export const takesUploads = async () => (await (await call("pictures")).json()).uploads;

/** @type {(file: Blob) => Promise<{picture: string}>} */
export const uploadPicture = (file) => post("pictures", file);

/** @param {string} id */
export const pictureAddress = (id) => underBase(`/api/pictures/${id}`);

/** @param {string} [key] or else the cookie's. It is refused unless that may start games. */
export const checkKey = (key) =>
  call("create-key", { headers: key ? { "Gridlog-Create-Key": key } : {}, cache: "no-store" });

/** @type {() => Promise<string[]>} With no base path. */
export const lanOrigins = async () => (await (await call("lan")).json()).origins;

/** @type {(link: string) => Promise<string[]>} */
export const qrCode = async (link) => (await post("qr", JSON.stringify({ link }))).rows;

/** @type {(game: string, question: object) => Promise<any>} */
export const inspect = (game, question) => post(`games/${game}/inspect`, JSON.stringify(question));

/** @type {() => Promise<(Ids & {game: string, daily?: string, players: string[]})[]>} */
export const lobby = async () => (await (await call("lobby")).json()).sessions;

/** @type {(id: string) => Promise<import("../types.js").Rank>} */
export const fetchRank = async (id) => (await callGame(id, "/rank")).json();

/** @type {(game: string, request: object, signal: AbortSignal) => Promise<Blob>} A PDF. */
export async function fetchBooklet(game, request, signal) {
  const body = JSON.stringify(request);
  const response = await call(`games/${game}/booklet`, { method: "POST", body, signal });
  return response.blob().catch((cause) => Promise.reject(new Error(BROKE_OFF, { cause })));
}

/** @type {(file: Blob) => Promise<Ids>} */
export const loadSave = async (body) => idsIn(await call("import", { method: "POST", body }));

/** @type {(id: string, seq: number) => Promise<Ids>} */
export const fork = async (id, seq) =>
  idsIn(await callGame(id, `/fork?seq=${seq}`, { method: "POST" }));

/**
 * The short code of a game's table, which lasts a while from each call, and its newest game.
 * @type {(session: string) => Promise<{code: string, session: string}>}
 */
export const renewCode = async (session) =>
  (await callGame(session, "/code", { method: "POST" })).json();

/** @type {(id: string, player: string, seq?: number) => Promise<Ids>} A game against their last attempt. */
export const ghostGame = async (id, player, seq) =>
  idsIn(
    await callGame(id, `/ghost?player=${player}${seq ? `&seq=${seq}` : ""}`, { method: "POST" }),
  );

/** @type {(code: string) => Promise<string>} The session that a big screen's short code leads to. */
export const sessionOfCode = async (code) => (await (await call(`codes/${code}`)).json()).session;

/** @param {string} id only "not found" counts, never a failure */
export const isErased = (id) =>
  fetch(underBase(`/api/sessions/${id}`), { method: "HEAD" }).then(
    ({ status }) => status === 404,
    () => false,
  );

/** @type {(id: string, token: string) => Promise<unknown>} */
export const deleteGame = (id, token) =>
  // eslint-disable-next-line no-restricted-syntax -- HTTP's own word.
  callGame(id, "", { method: "DELETE", headers: { Authorization: `Bearer ${token}` } });

/** @type {(id: string, seq?: number) => Promise<{seq: number, state: State}>} Now, or at a seq. */
export const fetchState = async (id, seq) => (await callGame(id, seq ? `?seq=${seq}` : "")).json();

/** @type {(id: string) => Promise<unknown>} Its fields are the game's own. */
export async function fetchReview(id) {
  const response = await callGame(id, "/review");
  return response.json().catch((cause) => Promise.reject(new Error(BROKE_OFF, { cause })));
}

/**
 * A replay's first frames, which come as quickly for a long game as for a short one.
 * @type {(id: string) => Promise<{frames: Frames, head: number}>}
 */
export async function fetchReplayStart(id) {
  const response = await callGame(id, "/replay/start");
  return { frames: await framesOf(response), head: Number(response.headers.get("Gridlog-Head")) };
}

/** @type {(id: string) => Promise<Frames>} */
export const fetchReplay = async (id) => framesOf(await callGame(id, "/replay"));

/**
 * A whole replay as it arrives: a line for each seq from 1 to the horizon.
 * @type {(id: string) => Promise<{lines: AsyncIterable<string>, horizon: number}>}
 */
export async function streamReplay(id) {
  const response = await callGame(id, "/replay");
  return { lines: linesOf(response), horizon: Number(response.headers.get("Gridlog-Horizon")) };
}

/** @type {(response: Response) => Promise<Frames>} */
async function framesOf(response) {
  const frames = [];
  for await (const line of linesOf(response)) frames.push(JSON.parse(line));
  return /** @type {Frames} */ (frames);
}

/** @param {Response} response a line that it ends in the middle of is left out */
async function* linesOf(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (;;) {
    const { done, value } = await reader.read().catch((cause) => {
      throw new Error(BROKE_OFF, { cause });
    });
    if (done) return;
    const lines = (unfinished + decoder.decode(value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

/** @param {string} id */
export const saveAddress = (id) => routed(underBase(`/api/sessions/${id}/export`), id);

/** @param {string} id */
export const spreadsheetAddress = (id) => routed(underBase(`/api/sessions/${id}/history.csv`), id);
