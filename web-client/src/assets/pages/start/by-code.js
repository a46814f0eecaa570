import { underBase } from "../../base.js";
import { t } from "../../language/translate.js";
import { sessionOfCode } from "../../net/api.js";
import { attempt } from "../../ui/attempt.js";
import { byId } from "../../ui/dom.js";
import { pathOfLink, shortCodeIn } from "./typed-link.js";

/** The field that takes a big screen's code, a game's id, or a link. */
export function mountByCode() {
  const field = byId("code", HTMLInputElement);
  /** @param {string} text */
  const report = (text) => byId("code-problem").replaceChildren(text);

  field.addEventListener("input", () => report(""));
  byId("by-code").addEventListener("submit", (event) => {
    event.preventDefault();
    report("");
    const code = shortCodeIn(field.value);
    if (!code) return location.assign(pathOfLink(field.value));
    attempt(byId("code-join"), report, async () => {
      const session = await sessionOfCode(code).catch((failure) => {
        if (failure.cause?.code !== "not_found") throw failure;
        report(t("No game has this code. Check it against the big screen."));
      });
      if (session) location.assign(underBase(`/s/${session}`));
    });
  });
}
