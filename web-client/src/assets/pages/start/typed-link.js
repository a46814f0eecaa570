import { underBase } from "../../base.js";

/** An app on the home screen has no address bar, so this is its only way to open such a link. */
const OTHER_PAGE = /^[^?#]*\/((?:daily|learn|editor|solver)(?:[?#].*)?)$/;

/**
 * The page of this server that a code or a pasted link is for. A link's host is dropped, since a
 * server has several, and its seat, step or presentation is kept.
 *
 * @param {string} typed
 */
export function pathOfLink(typed) {
  const other = OTHER_PAGE.exec(typed.trim());
  if (other) return underBase(`/${other[1]}`);
  const parts = typed.trim().split(/[?#]/)[0].split("/").filter(Boolean);
  const id = (parts.pop() ?? "").replace(/%20|[^a-z0-9]/gi, "") || "-";
  const route = /^[swr]$/i.exec(parts.pop() ?? "")?.[0].toLowerCase() ?? "s";
  const kept = [/\?talk=[\w-]+/, /#[\w=]+/].map((part) => part.exec(typed)?.[0] ?? "");
  return underBase(`/${route}/${id}${kept.join("")}`);
}

/** @param {string} typed a big screen's code is much shorter than a game's own id */
export const shortCodeIn = (typed) => /^[a-z0-9]{1,8}$/i.exec(typed.replace(/[\s-]/g, ""))?.[0];
