// The big screen. It never loads anew for the next game, since that would end full screen.

/** @import { Table } from "./table.js" */
import { pageRoute, underBase } from "../../base.js";
import { t } from "../../language/translate.js";
import { plainId } from "../../net/route.js";
import { byId } from "../../ui/dom.js";
import { showFailure } from "../../ui/failure.js";
import { keepAwake } from "./awake.js";
import { mountControls } from "./controls.js";
import { mountJoin } from "./join.js";
import { mountScreen } from "./screen.js";
import { hasBegun, watchTable } from "./table.js";

const RELOAD_MILLIS = 5000;

const id = plainId(pageRoute()[1]);
const join = mountJoin(id, update);
/** @type {{table: Table, screen: ReturnType<typeof mountScreen>} | undefined} */
let shown;
/** @type {Table | undefined} The table's newest game, once it has loaded. It may wait for a reveal. */
let newest;

mountControls();
keepAwake();
follow(id);

/** @param {string} game either of its ids */
function follow(game) {
  watchTable(game, {
    onWelcome({ session }) {
      if (session) join.allow();
      // After a restart, the server may have forgotten the code.
      join.renew();
      if (game !== id && !join.isAllowed())
        history.replaceState(null, "", underBase(`/tv/${game}`));
    },
    onLoaded(table) {
      newest = table;
      update();
    },
    onChange: update,
    onEnded: ({ code, message }) => fail(code === "not_found" ? undefined : message, false),
    onLoadFailed() {
      fail(t("the game could not be loaded; trying again"), true);
      reloadOnceServed();
    },
  });
}

function update() {
  const next = newest?.store.state.next;
  if (newest && next) {
    if (newest !== shown?.table) newest.connection.close();
    newest = undefined;
    follow(next.watch);
  }
  if (newest && newest !== shown?.table && (!shown?.screen.isRevealing() || hasBegun(newest))) {
    shown?.screen.close();
    shown?.table.connection.close();
    shown = { table: newest, screen: mountScreen(newest, join.isOpen, update) };
  }
  join.show(Boolean((newest ?? shown?.table)?.store.state.locked));
  byId("offline").hidden = shown?.table.connection.online ?? true;
  shown?.screen.show();
}

/** @type {(message: string | undefined, retry: boolean) => void} */
function fail(message, retry) {
  shown?.screen.close();
  shown?.table.connection.close();
  shown = newest = undefined;
  join.close();
  showFailure(message, { retry });
}

/** Nobody is there to press a button, and a reload with no server would leave the page for good. */
function reloadOnceServed() {
  setTimeout(async () => {
    const page = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
    if (page?.ok) location.reload();
    else reloadOnceServed();
  }, RELOAD_MILLIS);
}
