/** @import { Store } from "../../../state/store.js" */
/** @import { Request, State } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { inColourOf } from "../../../ui/colours.js";
import { byId, element } from "../../../ui/dom.js";

/** Someone who has scrolled up further than this is reading, and is left where they are. */
const NEAR_END_PIXELS = 40;

/**
 * @param {Store} store
 * @param {(request: Request) => void} send
 */
export function mountChat(store, send) {
  const list = byId("chat-lines");
  const input = byId("chat-text", HTMLInputElement);
  const unread = byId("unread");
  /** @type {Map<string, HTMLElement>} The rows on the page, by seq or by request id. */
  const rows = new Map();
  /** @type {State["players"] | undefined} */
  let namedBy;
  let readUpTo = store.seq;
  list.dataset.empty = t("No messages yet.");

  byId("chat-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value.trim() === "") return;
    list.scrollTop = list.scrollHeight;
    send({ type: "chat", text: input.value.trim() });
    input.value = "";
  });

  function lines() {
    const said = Object.entries(store.state.chat).map(([key, line]) => ({ key, ...line }));
    const unsent = store.unanswered
      .filter(({ request }) => request.type === "chat")
      .map(({ request }) => ({ key: request.id, by: store.me ?? "", text: String(request.text) }));
    return [...said, ...unsent];
  }

  /** Adds and removes single rows, so that a screen reader hears only the new ones. */
  function showLines() {
    const { chat, players } = store.state;
    const current = new Map(lines().map((line) => [line.key, line]));
    for (const [key, row] of rows) {
      if (!current.has(key)) {
        row.remove();
        rows.delete(key);
      }
    }
    for (const { key, by, text } of current.values()) {
      const isNew = !rows.has(key);
      const row = rows.get(key) ?? addRow(key, by, text, !Object.hasOwn(chat, key));
      if (isNew || namedBy !== players) row.children[0].textContent = players[by]?.name ?? "";
    }
    namedBy = players;
  }

  /** @type {(key: string, by: string, text: string, unsent: boolean) => HTMLElement} */
  function addRow(key, by, text, unsent) {
    const row = element("p", unsent ? { class: "unsent" } : {}, element("bdi"), " ");
    row.append(element("bdi", { class: "said" }, text));
    list.insertBefore(inColourOf(row, by), unsent ? null : list.querySelector(".unsent"));
    rows.set(key, row);
    return row;
  }

  function showUnread() {
    if (list.offsetParent) readUpTo = store.seq;
    const count = Object.entries(store.state.chat).filter(
      ([seq, line]) => Number(seq) > readUpTo && line.by !== store.me,
    ).length;
    unread.textContent = count > 0 ? String(count) : "";
  }

  return {
    show() {
      const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PIXELS;
      showLines();
      if (atEnd) list.scrollTop = list.scrollHeight;
      showUnread();
    },
    scrollToEnd() {
      list.scrollTop = list.scrollHeight;
    },
    /** @param {string} text a refused line, which is put back to be mended */
    restore(text) {
      input.value ||= text;
    },
  };
}
