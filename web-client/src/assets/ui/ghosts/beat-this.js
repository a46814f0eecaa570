/** @import { Attempt, State } from "../../types.js" */
import { addressAt } from "../../base.js";
import { t } from "../../language/translate.js";
import { ghostGame, goToGame } from "../../net/api.js";
import { lastName } from "../../state/storage.js";
import { attempt } from "../attempt.js";
import { button, byId, element, labelled, problemLine } from "../dom.js";
import { markedName } from "../players/avatars.js";
import { copyWith } from "../sharing/clipboard.js";
import { originForOthers } from "../sharing/origins.js";

/**
 * Opens the dialog that makes a game against one of the attempts of a race or a round.
 *
 * @param {object} from
 * @param {string} from.id either of the game's
 * @param {State} from.state
 * @param {Attempt[]} from.attempts
 * @param {string} [from.me]
 * @param {number} [from.seq] a step at which those attempts are the newest
 */
export function openBeatThis({ id, state, attempts, me, seq }) {
  const whose = element(
    "select",
    { id: "beat-whose" },
    ...attempts.map(
      ({ player, label }) =>
        new Option(`${markedName(state.players[player])} · ${label}`, player, false, player === me),
    ),
  );
  const problem = problemLine();
  const made = element("div", { class: "made-link" });

  /** @type {(attributes: Record<string, string>, label: string, use: (ids: {session: string, watch: string}) => unknown) => HTMLElement} */
  function maker(attributes, label, use) {
    const make = async () => {
      problem.replaceChildren();
      await use(await ghostGame(id, whose.value, seq));
    };
    const key = button(attributes, () => attempt(key, (it) => problem.append(it), make), label);
    return key;
  }
  const playNow = maker({}, t("Play it now // myself; short"), (ids) =>
    goToGame(ids, state.players[me ?? ""]?.name ?? lastName.get()),
  );
  const getLink = maker({ class: "primary" }, t("Get a link // short"), async ({ session }) => {
    made.replaceChildren(...linkParts(addressAt(await originForOthers(), `/s/${session}`)));
    made.querySelector("button")?.focus();
  });
  whose.addEventListener("change", () => made.replaceChildren());

  const dialog = byId("beat", HTMLDialogElement);
  dialog.replaceChildren(
    element(
      "div",
      {},
      element("h2", { id: "beat-heading" }, t("Beat this // a challenge to do better; short")),
      element(
        "p",
        { class: "muted" },
        t("The same puzzle again, with this attempt beside the player as a ghost."),
      ),
      labelled(t("Whose attempt"), whose),
      element("div", { class: "row even" }, playNow, getLink),
      problem,
      made,
      element("button", { type: "button", "data-close": "" }, t("Close")),
    ),
  );
  dialog.showModal();
}

/** @param {string} url */
function linkParts(url) {
  const link = element("input", { "aria-label": t("Link"), readonly: "", value: url });
  link.addEventListener("focus", () => link.select());
  /** @type {HTMLElement} */
  const copy = button({}, () => copyWith(copy, url), t("Copy link // short"));
  // It is refused when the person changes their mind, which is no fault.
  const share = () => navigator.share({ url }).catch(() => {});
  return [
    link,
    element(
      "div",
      { class: "row even" },
      copy,
      "share" in navigator && button({}, share, t("Share // a link; short")),
    ),
    element("p", { class: "muted" }, t("A link is for one try. Get another for each friend.")),
  ];
}
