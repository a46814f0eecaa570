// A server may be under a path, such as /games. It puts that into the pages' HTML, but serves
// scripts as they are written, so every address that a script makes or reads goes through here.

/** Empty, or such as "/games". This file is always one folder below it. */
export const BASE_PATH = new URL("..", import.meta.url).pathname.slice(0, -1);

/** For a cookie that the rest of the site is not sent. */
export const COOKIE_PATH = BASE_PATH || "/";

/** @param {string} path as on a server with no base path, such as "/daily" */
export const underBase = (path) => BASE_PATH + path;

/**
 * Where this page's build has a file, at which address the browser may keep it.
 * @param {string} path such as "/assets/icons.svg"
 */
export const assetAt = (path) => new URL(path.replace("/assets/", ""), import.meta.url).href;

/** @type {(origin: string, path?: string) => string} A whole address, to hand to someone. */
export const addressAt = (origin, path = "") => origin + BASE_PATH + path;

/** The parts of this page's path after the base, such as ["s", id]. */
export const pageRoute = () => location.pathname.slice(BASE_PATH.length + 1).split("/");
