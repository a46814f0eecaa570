/** @import { Connection } from "./connection.js" */
/** @import { Store } from "./store.js" */
import { byId, setText } from "./dom.js";
import { lastName } from "./memory.js";
import { listed } from "./words.js";

const NAMES_LISTED = 3;

/**
 * The dialogs for taking a seat, changing its name, and giving it up.
 * @param {Store} store
 * @param {Connection} connection
 */
export function mountSeat(store, connection) {
  const join = byId("join", HTMLDialogElement);
  const rename = byId("rename", HTMLDialogElement);
  const leave = byId("leave", HTMLDialogElement);
  const joinName = byId("join-name", HTMLInputElement);
  const newName = byId("rename-name", HTMLInputElement);

  /** @param {string} [problem] why the last try failed */
  function askToJoin(problem = "") {
    byId("join-problem").textContent = problem;
    joinName.value ||= lastName.get() ?? "";
    if (!join.open) join.showModal();
    joinName.select();
  }

  join.addEventListener("submit", () => {
    lastName.set(joinName.value.trim());
    connection.sitDown(joinName.value.trim());
  });
  rename.addEventListener("submit", () => {
    lastName.set(newName.value.trim());
    connection.send({ type: "rename", name: newName.value.trim() });
  });
  leave.addEventListener("submit", () => connection.send({ type: "leave" }));

  byId("join-open").addEventListener("click", () => askToJoin());
  byId("leave-open").addEventListener("click", () => leave.showModal());
  byId("rename-open").addEventListener("click", () => {
    newName.value = store.state.players[store.me ?? ""]?.name ?? "";
    rename.showModal();
    newName.select();
  });

  return {
    askToJoin,
    show() {
      const here = [...store.presence.keys()].flatMap((id) => store.state.players[id]?.name ?? []);
      setText(byId("join-company"), company(here));
    },
  };
}

/** @param {string[]} names the players who are here */
function company(names) {
  if (names.length === 0) return "Pick a name, then invite your friends.";
  const rest = names.length - NAMES_LISTED;
  const shown = rest > 1 ? [...names.slice(0, NAMES_LISTED), `${rest} others`] : names;
  return `${listed(shown)} ${names.length === 1 ? "is" : "are"} already here.`;
}
