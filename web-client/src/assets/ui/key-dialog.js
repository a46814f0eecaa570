import { t } from "../language/translate.js";
import { hasKey, keepKey } from "../net/create-key.js";
import { openFormDialog } from "./dialogs.js";
import { addStylesheet, element, labelled } from "./dom.js";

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
  let isKept = false;
  const dialog = openFormDialog(
    { "aria-labelledby": heading.id, "aria-describedby": note.id },
    {
      parts: [heading, note, labelled(t("Key // a password"), field), problem],
      problem,
      cancel: t("Cancel"),
      submit: [t("Continue // after typing a password")],
      async onSubmit() {
        await keepKey(field.value).catch((failure) => {
          field.focus();
          field.select();
          throw failure;
        });
        isKept = true;
        dialog.close();
      },
    },
  );
  dialog.addEventListener("close", () => onClose(isKept));
}
