// The key that a server may ask of whoever starts a game. A cookie holds it, since a page cannot
// give its socket a header.

import { COOKIE_PATH } from "../base.js";
import { t } from "../language/translate.js";
import { checkKey } from "./api.js";

const COOKIE = "gridlog-create-key";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** As every server's key is. Other text cannot be put in a header. */
const ASCII = /^[ -~]+$/;

const cookies = () => document.cookie.split("; ");

/** Whether this browser has the right key by now, as when another tab was given it. */
export async function hasKey() {
  if (!cookies().some((cookie) => cookie.startsWith(`${COOKIE}=`))) return false;
  return checkKey().then(
    () => true,
    () => false,
  );
}

/**
 * Keeps a key, if the server says that it is right.
 * @param {string} typed
 * @throws {Error} with a message for the user
 */
export async function keepKey(typed) {
  const key = typed.trim();
  const wrong = new Error(t("that is not this server’s key"));
  if (!ASCII.test(key)) throw wrong;
  await checkKey(key).catch((failure) => {
    if (failure.cause?.code === "forbidden") throw wrong;
    if (failure.cause?.code !== "rate_limited") throw failure;
    throw new Error(t("there have been too many tries; wait a minute"));
  });
  const cookie = `${COOKIE}=${encodeURIComponent(key)}`;
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${cookie}; Path=${COOKIE_PATH}; Max-Age=${YEAR_SECONDS}; SameSite=Strict${secure}`;
  if (!cookies().includes(cookie))
    throw new Error(t("the key is right, but this browser must allow cookies to keep it"));
}
