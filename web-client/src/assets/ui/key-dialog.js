import { t } from "../language/translate.js";
import { hasKey, keepKey } from "../net/create-key.js";
import { addStylesheet, button, element } from "./dom.js";
import { sentence } from "./format.js";

/**
 * Asks for the server's key, unless this browser has it by now.
 * @returns {Promise<boolean>} false if the person gives up
 */
export async function obtainKey() {
  if (await hasKey()) return true;
  // A page with no dialog of its own lacks these. The dialog works without them.
  if (![...document.styleSheets].some(({ href }) => href?.endsWith("dialogs.css")))
    await addStylesheet("/assets/css/dialogs.css").catch(() => {});
  return new Promise(openDialog);
}

/** @param {(isKept: boolean) => void} onClose */
function openDialog(onClose) {
  const heading = element("h2", { id: "key-heading" }, t("This server needs a key"));
  const note = element(
    "p",
    { id: "key-note", class: "muted" },
    t(
      "Starting a game takes the key, which this browser then remembers. Anyone with a link can play without it.",
    ),
  );
  const problem = element("p", { id: "key-problem", class: "problem", role: "alert" });
  const field = element("input", {
    id: "create-key",
    type: "password",
    required: "",
    autofocus: "",
    autocomplete: "current-password",
    enterkeyhint: "go",
    "aria-describedby": problem.id,
  });
  const submit = element("button", { class: "primary" }, t("Continue // after typing a password"));
  const form = element(
    "form",
    {},
    heading,
    note,
    element("div", {}, element("label", { for: field.id }, t("Key // a password")), field),
    problem,
    element(
      "div",
      { class: "row even" },
      button({}, () => dialog.close(), t("Cancel")),
      submit,
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { "aria-labelledby": heading.id, "aria-describedby": note.id },
    form,
  );
  let isKept = false;

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submit.hasAttribute("aria-busy")) return;
    submit.setAttribute("aria-busy", "true");
    problem.replaceChildren();
    try {
      await keepKey(field.value);
      isKept = true;
      dialog.close();
    } catch (failure) {
      problem.textContent = sentence(/** @type {Error} */ (failure).message);
      field.focus();
      field.select();
    }
    submit.removeAttribute("aria-busy");
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose(isKept);
  });
  document.body.append(dialog);
  dialog.showModal();
}
