/** @import { Game, State } from "../../types.js" */
import { loadGame } from "../../games/load.js";
import { fork, goToGame, fetchState, fetchReplay, saveAddress } from "../../net/api.js";
import { attempt } from "../../ui/attempt.js";
import { captionOf } from "../../ui/caption.js";
import { copyText } from "../../ui/clipboard.js";
import { inColourOf } from "../../ui/colours.js";
import { makeDialogsClosable } from "../../ui/dialogs.js";
import { byId, element, oncePerFrame, setText } from "../../ui/dom.js";
import { showFailure } from "../../ui/failure.js";
import { toast } from "../../ui/toast.js";
import { mountMoveList } from "./move-list.js";
import { mountPlaybackControls } from "./playback-controls.js";
import { Playhead } from "./playhead.js";
import { Recording } from "./recording.js";
import { fillSummary } from "./summary.js";

const CHAT_LINES_SHOWN = 30;

const id = location.pathname.split("/")[2];

let exists = false;
try {
  const { seq, state } = await fetchState(id);
  exists = true;
  const [frames, game] = await Promise.all([fetchReplay(id), loadGame(state.game)]);
  byId("held-back").hidden = frames.length >= seq;
  open(new Recording(frames, game), game);
} catch (failure) {
  showFailure(/** @type {Error} */ (failure).message, { retry: exists });
}

/** @type {(recording: Recording, game: Game) => void} */
function open(recording, game) {
  document.body.dataset.role = "spectator";
  document.title = `Replay of ${game.title(recording.last)} · Gridlog`;
  byId("title").textContent = game.title(recording.last);
  byId("chat").hidden = Object.keys(recording.last.chat).length === 0;

  const board = game.replay(byId("board-area"), byId("notes"), recording.stateAt(1));

  document.body.classList.toggle("explained", recording.hasExplanations);
  const playhead = new Playhead(recording, oncePerFrame(show));
  const showControls = mountPlaybackControls(playhead, recording);
  const showInList = mountMoveList(byId("moves"), recording, goTo);
  const leader = game.hasBoardEach(recording.last)
    ? game.outcome(recording.last).shares[0]?.player
    : undefined;

  /** @param {number} seq a move on a rival's board makes them the one who is followed */
  function goTo(seq) {
    playhead.seek(seq);
    playhead.following &&= recording.step(playhead.seq).owner ?? playhead.following;
    playhead.retime();
  }

  function show() {
    const { seq, following, playing, speed } = playhead;
    const { diff, owner } = recording.step(seq);
    const state = recording.stateAt(seq);
    const before = recording.stateAt(Math.max(1, seq - 1));
    const player = owner ?? following ?? leader ?? diff?.by;
    if (leader) showWhose(recording.last, player ?? leader);
    board.show({ state, before, diff, player, speed: playing ? speed : 0 });
    byId("caption").replaceChildren(captionOf(diff, state.players));
    setText(byId("progress-text"), game.progress(state, player).label);
    showChat(state);
    showControls();
    showInList(seq);
  }

  // With a grid each, the board would jump from one to another at every step.
  playhead.following = leader;
  const seekToLink = () => goTo(Math.trunc(Number(location.hash.slice(1))) || 1);
  addEventListener("hashchange", seekToLink);
  seekToLink();
  fillSummary(recording, game);
  mountActions(playhead);
}

/** @type {(state: State, player: string) => void} */
function showWhose({ players }, player) {
  const name = inColourOf(element("bdi", { class: "who" }, players[player].name), player);
  byId("whose").replaceChildren(name, "'s grid");
  byId("whose").hidden = false;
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

/** @param {Playhead} playhead */
function mountActions(playhead) {
  /** @type {(button: string, action: () => unknown) => void} */
  const on = (button, action) => byId(button).addEventListener("click", action);
  const { classList } = document.body;
  makeDialogsClosable();
  byId("save-link", HTMLAnchorElement).href = saveAddress(id);

  on("fork", () =>
    attempt(byId("fork"), toast, async () => goToGame(await fork(id, playhead.seq))),
  );
  on("summary-open", () => byId("summary", HTMLDialogElement).showModal());
  on("copy-moment", async () => {
    const link = `${location.origin}${location.pathname}#${playhead.seq}`;
    history.replaceState(null, "", link);
    toast((await copyText(link)) ? `Copied the link to step ${playhead.seq}.` : link);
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
