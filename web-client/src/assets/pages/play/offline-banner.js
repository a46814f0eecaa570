/** @import { Store } from "../../state/store.js" */
import { t } from "../../language/translate.js";
import { byId, setText } from "../../ui/dom.js";
import { sentence, withoutAdvice } from "../../ui/format.js";

/** A break that mends within this long is not worth a flash of yellow. */
const GRACE_MILLIS = 400;

/** A server that says why it hangs up is often handing its players to another. */
const HANDOVER_MILLIS = 2000;

/**
 * Says when the page is offline, and that no move is lost by it.
 * @param {Store} store
 */
export function mountOfflineBanner(store) {
  const banner = byId("banner");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let cause = "";

  const show = () => {
    const count = store.unanswered.length;
    const moves = t("{count, plural, one {# move will be sent.} other {# moves will be sent.}}", {
      count,
    });
    setText(banner, [cause, t("Reconnecting…"), ...(count > 0 ? [moves] : [])].join(" "));
  };
  store.subscribe(() => banner.hidden || show());

  return {
    /** @param {string} [reason] the server's, if it gave one */
    offline(reason) {
      // This page follows the advice by itself.
      cause = reason ? sentence(withoutAdvice(reason)) : t("Offline.");
      show();
      timer ??= setTimeout(() => (banner.hidden = false), reason ? HANDOVER_MILLIS : GRACE_MILLIS);
    },
    online() {
      clearTimeout(timer);
      timer = undefined;
      banner.hidden = true;
    },
  };
}
