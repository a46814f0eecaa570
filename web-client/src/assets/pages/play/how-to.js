/** @import { Game, State } from "../../types.js" */
import { t } from "../../language/translate.js";
import { byId, element } from "../../ui/dom.js";
import { ruleItems } from "../../ui/starting/rules.js";

/** @type {(game: Game, state: State) => void} Shows its rules and keys from the menu, and by the ? key. */
export function mountHowTo({ card, keys }, state) {
  const dialog = byId("how-to", HTMLDialogElement);
  byId("how-to-rules").replaceChildren(...ruleItems(card));
  byId("keys").replaceChildren(
    ...[...(Array.isArray(keys) ? keys : keys(state)), ["?", t("This list // of keys")]].flatMap(
      ([key, use]) => [element("dt", {}, element("kbd", {}, key)), element("dd", {}, use)],
    ),
  );
  byId("how-to-open").addEventListener("click", () => dialog.showModal());
  addEventListener("keydown", (event) => {
    const isWriting = event.target instanceof Element && event.target.closest("dialog, #chat-form");
    // On some layouts ? is Shift with a digit, which the game may have taken.
    if (event.key !== "?" || isWriting || event.defaultPrevented) return;
    event.preventDefault();
    dialog.showModal();
  });
}
