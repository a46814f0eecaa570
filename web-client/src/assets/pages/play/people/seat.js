/** @import { Connection } from "../../../net/connection.js" */
/** @import { Store } from "../../../state/store.js" */
import { t } from "../../../language/translate.js";
import { lastName } from "../../../state/storage.js";
import { askFirst } from "../../../ui/confirm.js";
import { button, byId, changeTest, element, setText } from "../../../ui/dom.js";
import { upAgainst } from "../../../ui/ghosts/ghost.js";
import { avatar } from "../../../ui/players/avatars.js";
import { suggestedName } from "../../../ui/players/suggested-name.js";

const NAMES_LISTED = 3;
const LEAVE = {
  heading: t("Give up your seat?"),
  text: t(
    "Your moves stay, but you can no longer undo them. To take a break, just close the page: your seat will wait.",
  ),
  yes: t("Give it up // my seat"),
  dangerous: true,
};

/**
 * The dialogs for taking a seat, changing its name, and giving it up.
 * @param {Store} store
 * @param {Connection} connection
 */
export function mountSeat(store, connection) {
  const join = byId("join", HTMLDialogElement);
  const rename = byId("rename", HTMLDialogElement);

  const joinName = byId("join-name", HTMLInputElement);
  const newName = byId("rename-name", HTMLInputElement);

  /** @param {string} [problem] why the last try failed */
  function askToJoin(problem = "") {
    byId("join-problem").textContent = problem;
    joinName.value ||= suggestedName();
    showVacancies();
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

  byId("join-open").addEventListener("click", () => askToJoin());
  byId("leave-open").addEventListener("click", () =>
    askFirst(LEAVE, () => connection.send({ type: "leave" })),
  );
  byId("rename-open").addEventListener("click", () => {
    newName.value = store.state.players[store.me ?? ""]?.name ?? "";
    rename.showModal();
    newName.select();
  });

  const playersChanged = changeTest();

  /** A saved or forked game keeps its seats for whoever had them. */
  function showVacancies() {
    const { players } = store.state;
    if (!playersChanged(players)) return;
    const seats = Object.entries(players)
      .filter(([, player]) => player.vacant)
      .map(([id, { name }]) =>
        button(
          { "data-close": "" },
          () => connection.sitDown(name),
          avatar(id, name),
          element("bdi", { class: "name" }, name),
        ),
      );
    byId("vacancies").hidden = seats.length === 0;
    byId("vacant-seats").replaceChildren(...seats);
  }

  return {
    askToJoin,
    show() {
      showVacancies();
      const here = [...store.presence.keys()].flatMap((id) => store.state.players[id]?.name ?? []);
      const { ghost } = store.state;
      setText(byId("join-who"), ghost && here.length === 0 ? upAgainst(ghost) : whoIsHere(here));
    },
  };
}

/** @param {string[]} names the players who are here */
function whoIsHere(names) {
  if (names.length === 0) return t("Pick a name, then invite your friends.");
  if (names.length === 1) return t("{name} is already here.", { name: names[0] });
  const count = names.length - NAMES_LISTED;
  if (count <= 1) return t("{names, and} are already here.", { names });
  return t("{names} and {count} others are already here. // never fewer than two others", {
    names: names.slice(0, NAMES_LISTED),
    count,
  });
}
