/** @import { State } from "../types.js" */
import { fork, goToGame, look, recording, saveAddress } from "../api.js";
import { GAMES } from "../games/index.js";
import { attempt } from "../ui/attempt.js";
import { captionOf } from "../ui/caption.js";
import { copyText } from "../ui/clipboard.js";
import { inColourOf } from "../ui/colours.js";
import { makeDialogsClosable } from "../ui/dialogs.js";
import { byId, element, oncePerFrame, setText } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { sentence } from "../words.js";
import { mountMoveList } from "./move-list.js";
import { Playhead } from "./playhead.js";
import { Reel } from "./reel.js";
import { fillSummary } from "./summary.js";
import { mountTransport } from "./transport.js";

const CHAT_LINES_SHOWN = 30;

const id = location.pathname.split("/")[2];

try {
  const { seq } = await look(id);
  const frames = await recording(id);
  byId("held-back").hidden = frames.length >= seq;
  open(new Reel(frames, GAMES[frames[0].state.game]));
} catch (failure) {
  byId("dead-reason").textContent = sentence(/** @type {Error} */ (failure).message);
  document.body.dataset.role = "stranger";
}

/** @param {Reel} reel */
function open(reel) {
  const game = GAMES[reel.last.game];
  document.body.dataset.role = "spectator";
  document.title = `Replay of ${game.title(reel.last)} · Gridlog`;
  byId("title").textContent = game.title(reel.last);
  byId("chat").hidden = Object.keys(reel.last.chat).length === 0;

  const view = game.view(byId("stage"), byId("notes"), reel.stateAt(1));

  document.body.classList.toggle("explained", reel.hasExplanations);
  const head = new Playhead(reel, oncePerFrame(show));
  const showTransport = mountTransport(head, reel);
  const showInList = mountMoveList(byId("moves"), reel, (seq) => head.seek(seq));

  function show() {
    const { seq, following, playing, speed } = head;
    const { diff } = reel.step(seq);
    const state = reel.stateAt(seq);
    const before = reel.stateAt(Math.max(1, seq - 1));
    const player = following ?? diff?.by;
    view.show({ state, before, diff, player, speed: playing ? speed : 0 });
    byId("caption").replaceChildren(captionOf(diff, state.players));
    setText(byId("progress-text"), game.progress(state, player).label);
    showChat(state);
    showTransport();
    showInList(seq);
  }

  // With a grid each, the board would jump from one to another at every step.
  if (game.hasBoardEach(reel.last)) {
    head.following = game.outcome(reel.last).shares[0]?.player;
    byId("follow", HTMLSelectElement).value = head.following ?? "";
  }
  const seekToLink = () => head.seek(Math.trunc(Number(location.hash.slice(1))) || 1);
  addEventListener("hashchange", seekToLink);
  seekToLink();
  fillSummary(reel, game);
  mountActions(head);
}

/** @param {State} state */
function showChat({ chat, players }) {
  const list = byId("chat-lines");
  list.replaceChildren(
    ...Object.values(chat)
      .slice(-CHAT_LINES_SHOWN)
      .map(({ by, text }) =>
        inColourOf(
          element("p", {}, element("bdi", {}, players[by].name), " ", element("bdi", {}, text)),
          by,
        ),
      ),
  );
  list.scrollTop = list.scrollHeight;
}

/** @param {Playhead} head */
function mountActions(head) {
  /** @type {(button: string, action: () => unknown) => void} */
  const on = (button, action) => byId(button).addEventListener("click", action);
  const { classList } = document.body;
  makeDialogsClosable();
  byId("save-link", HTMLAnchorElement).href = saveAddress(id);

  on("fork", () => attempt(byId("fork"), toast, async () => goToGame(await fork(id, head.seq))));
  on("summary-open", () => byId("summary", HTMLDialogElement).showModal());
  on("copy-moment", async () => {
    const link = `${location.origin}${location.pathname}#${head.seq}`;
    history.replaceState(null, "", link);
    toast((await copyText(link)) ? `Copied the link to step ${head.seq}.` : link);
  });
  for (const button of ["moves-open", "moves-close"])
    on(button, () => classList.toggle("people-shown"));

  // An iPhone has no full screen for pages, and gets the large layout alone.
  /** @param {boolean} wanted */
  const project = (wanted) => {
    classList.toggle("projector", wanted);
    if (wanted) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  };
  on("project", () => project(!classList.contains("projector")));
  addEventListener("fullscreenchange", () => document.fullscreenElement || project(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && project(false));
}
