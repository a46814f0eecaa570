/** Lets every dialog be closed by its `data-close` buttons, and by a click beside it
 * unless it is `data-keep`, and so holds something that would be lost. */
export function makeDialogsClosable() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // A drag that selects text and ends outside the dialog is also a click on its backdrop.
    let pressedBackdrop = false;
    dialog.addEventListener("pointerdown", ({ target }) => (pressedBackdrop = target === dialog));
    dialog.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("[data-close]");
      if (button || (pressedBackdrop && target === dialog && !dialog.hasAttribute("data-keep")))
        dialog.close();
    });
  }
}
