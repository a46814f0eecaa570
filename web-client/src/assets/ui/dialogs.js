import { button, element } from "./dom.js";
import { problemOf } from "./format.js";

/** Lets every dialog be closed by its `data-close` buttons, and by a click beside it
 * unless it is `data-keep`, and so holds something that would be lost. */
export function makeDialogsClosable() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // A drag that selects text and ends outside the dialog is also a click on its backdrop.
    let pressedBackdrop = false;
    dialog.addEventListener("pointerdown", ({ target }) => (pressedBackdrop = target === dialog));
    dialog.addEventListener("click", ({ target }) => {
      const closer = target instanceof Element && target.closest("[data-close]");
      if (closer || (pressedBackdrop && target === dialog && !dialog.hasAttribute("data-keep")))
        dialog.close();
    });
  }
}

/**
 * Opens a dialog that is one form, and is removed when it closes.
 *
 * @param {Record<string, string>} attributes the dialog's
 * @param {object} form
 * @param {HTMLElement[]} form.parts all that is above its buttons
 * @param {HTMLElement} form.problem the one of them that says why submitting failed
 * @param {string} form.cancel
 * @param {(Node | string)[]} form.submit
 * @param {(form: HTMLFormElement) => Promise<void>} form.onSubmit runs once at a time
 */
export function openFormDialog(attributes, { parts, problem, cancel, submit, onSubmit }) {
  const submitter = element("button", { class: "primary" }, ...submit);
  const closer = button({}, () => dialog.close(), cancel);
  const form = element(
    "form",
    {},
    ...parts,
    element("div", { class: "row even" }, closer, submitter),
  );
  /** @type {HTMLDialogElement} */
  const dialog = element("dialog", attributes, form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submitter.hasAttribute("aria-busy")) return;
    submitter.setAttribute("aria-busy", "true");
    problem.replaceChildren();
    await onSubmit(form).catch((failure) => (problem.textContent = problemOf(failure)));
    submitter.removeAttribute("aria-busy");
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
