/**
 * The page of this server that a code or a pasted link is for. A link's host is dropped, since a
 * server has several, and its seat or step is kept.
 *
 * @param {string} typed
 */
export function pathOfLink(typed) {
  const parts = typed.trim().split(/[?#]/)[0].split("/").filter(Boolean);
  const id = (parts.pop() ?? "").replace(/%20|[^a-z0-9]/gi, "") || "-";
  const route = /^[swr]$/i.exec(parts.pop() ?? "")?.[0].toLowerCase() ?? "s";
  return `/${route}/${id}${/#[\w=]+/.exec(typed)?.[0] ?? ""}`;
}

/** @param {string} typed a big screen's code is much shorter than a game's own id */
export const shortCodeIn = (typed) => /^[a-z0-9]{1,8}$/i.exec(typed.replace(/[\s-]/g, ""))?.[0];
