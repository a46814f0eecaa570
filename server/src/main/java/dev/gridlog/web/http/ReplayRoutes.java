package dev.gridlog.web.http;

import static dev.gridlog.web.http.Replies.answer;
import static dev.gridlog.web.http.Requests.id;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.archive.HistoryWriter;
import dev.gridlog.archive.Recording;
import dev.gridlog.archive.ReplayStart;
import dev.gridlog.archive.save.SaveWriter;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.function.Supplier;

/** The routes that read a session's log out: as a state, a replay, a save, a table or a review. */
record ReplayRoutes(Supplier<Node> node, Guard guard) {
  void addTo(RoutesConfig routes) {
    routes.get("/api/sessions/{id}", guard.around(this::state));
    routes.get("/api/sessions/{id}/replay", guard.around(this::replay));
    routes.get("/api/sessions/{id}/replay/start", guard.around(this::replayStart));
    routes.get("/api/sessions/{id}/export", guard.around(this::export));
    routes.get("/api/sessions/{id}/history.csv", guard.around(this::history));
    routes.get("/api/sessions/{id}/review", guard.around(this::review));
  }

  private void state(Context http, Quota quota) {
    answer(http, node.get().replays().stateAt(id(http), Requests.onlySeq(http), quota).join());
  }

  private void replay(Context http, Quota quota) throws IOException {
    try (Recording recording = wholeRecording(http, quota)) {
      http.header(Replies.HORIZON, Long.toString(recording.to()));
      Replies.streamLines(
          http,
          () ->
              recording
                  .next()
                  .thenApply(frames -> frames.stream().map(Recording.Frame::line).toList()));
    }
  }

  private void replayStart(Context http, Quota quota) {
    ReplayStart start = node.get().replays().start(id(http), quota).join();
    http.header(Replies.HEAD, Long.toString(start.head()));
    Replies.lines(http, start.lines());
  }

  private void export(Context http, Quota quota) throws IOException {
    SaveWriter file = node.get().replays().export(id(http), quota).join();
    Replies.streamLines(Replies.asFile(http, file.game() + ".gridlog"), file::next);
  }

  /** It is made from the replay, so it holds nothing that the replay hides. */
  private void history(Context http, Quota quota) throws IOException {
    try (Recording recording = wholeRecording(http, quota)) {
      HistoryWriter file = new HistoryWriter(recording, node.get().games());
      Supplier<byte[]> rows = () -> file.next().join().getBytes(UTF_8);
      byte[] first = rows.get();
      Replies.stream(
          Replies.asFile(http, file.game() + ".csv"), "text/csv; charset=utf-8", first, rows);
    }
  }

  private void review(Context http, Quota quota) {
    Replies.json(http, node.get().reviews().of(id(http), quota));
  }

  private Recording wholeRecording(Context http, Quota quota) {
    return node.get().replays().replay(id(http), 1, null, quota).join();
  }
}
