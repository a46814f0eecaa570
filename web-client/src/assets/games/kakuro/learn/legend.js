/** @import { ExplanationPage } from "../help/explanation.js" */
import { t } from "../../../language/translate.js";
import { spokenCell } from "../../../ui/screen-reader.js";

/** @param {ExplanationPage} page what it draws on the grid, for those who cannot see that */
export function legendOf({ target, letters, candidates }) {
  const cells = new Set([
    ...(target ? [target] : []),
    ...letters.keys(),
    ...Object.keys(candidates),
  ]);
  return [...cells]
    .map((cell) => {
      const name = letters.get(cell) ?? (cell === target && t("The cell to fill"));
      const digits =
        candidates[cell] && t("candidates {digits}", { digits: candidates[cell].join(" ") });
      return `${[name, spokenCell(cell), digits].filter(Boolean).join(": ")}.`;
    })
    .join(" ");
}
