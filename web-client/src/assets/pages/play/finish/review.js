/** @import { ReviewPage, State } from "../../../types.js" */
import { underBase } from "../../../base.js";
import { loadReview } from "../../../games/load.js";
import { t } from "../../../language/translate.js";
import { fetchReview } from "../../../net/api.js";
import { button, byId } from "../../../ui/dom.js";
import { sentence } from "../../../ui/format.js";

/**
 * The review on the closing screen. Nothing of it is loaded before that screen opens.
 * @param {string} watch
 */
export function mountReview(watch) {
  const [body, status] = [byId("review-body"), byId("review-status")];
  /** @type {ReviewPage["chosen"]} */
  const chosen = {};
  /** @type {ReturnType<typeof loadReview> | undefined} */
  let files;
  /** @type {State | undefined} The one whose review is shown, or on its way. */
  let reviewed;

  /** @type {(state: State, me?: string) => Promise<void>} */
  async function load(state, me) {
    reviewed = state;
    // Whatever had the focus is about to go.
    if (body.contains(document.activeElement)) byId("review").focus({ preventScroll: true });
    body.replaceChildren();
    status.replaceChildren(t("Looking back over the game…"));
    byId("review").dataset.state = "loading";
    const [code, answer] = await Promise.allSettled([
      (files ??= loadReview(state.game)),
      fetchReview(watch),
    ]);
    if (reviewed !== state) return;
    // A browser remembers an import that failed, so only a reload can try that again.
    if (code.status === "rejected") return fail(code.reason, () => location.reload());
    if (answer.status === "rejected") return fail(answer.reason, () => load(state, me));
    const replayAt = (/** @type {number} */ seq) => underBase(`/r/${watch}#${seq}`);
    body.replaceChildren(...code.value(answer.value, { state, me, chosen, replayAt }));
    status.replaceChildren();
    byId("review").dataset.state = "ready";
  }

  /** @type {(failure: Error & {cause?: {code?: string}}, retry: () => unknown) => void} */
  function fail({ message, cause }, retry) {
    byId("review").dataset.state = "failed";
    status.replaceChildren(`${t("The review could not be loaded.")} ${sentence(message)}`);
    if (cause?.code !== "too_large") body.replaceChildren(button({}, retry, t("Try again")));
  }

  return {
    /** @type {(state: State, me?: string) => void} Chat and notes do not change a review. */
    show(state, me) {
      if (state.board !== reviewed?.board || namesIn(state) !== namesIn(reviewed)) load(state, me);
    },
  };
}

/** @param {State} [state] */
const namesIn = (state) => JSON.stringify(Object.values(state?.players ?? {}).map((it) => it.name));
