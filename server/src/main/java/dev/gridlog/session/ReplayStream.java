package dev.gridlog.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.game.Fields;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.replay.Recording;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A {@code replay} on its way to one connection, at the recorded pace and no faster than the client
 * reads. Its state is guarded by the conversation's lock.
 */
final class ReplayStream {
  private static final long LONGEST_PAUSE_MILLIS = 2_000;
  private static final int MAX_SPEED = 1_000_000;

  /** What a {@code replay} asks for. Without {@code to}, it runs to the horizon. */
  record Options(
      @Nullable RequestId id, String session, long from, @Nullable Long to, double speed) {
    static Options of(Request request) {
      Fields fields =
          new Fields(request.fields())
              .allowing("replay", List.of("session", "from", "to", "speed"));
      return new Options(
          request.id(),
          fields.text("session"),
          fields.has("from") ? fields.seq("from") : 1,
          fields.has("to") ? fields.seq("to") : null,
          fields.has("speed") ? fields.number("speed", 0, MAX_SPEED) : 1);
    }
  }

  private final Conversation conversation;
  private final Peer peer;
  private final Options options;
  private final Recording recording;
  private final Environment environment;
  private final Queue<Recording.Frame> frames = new ArrayDeque<>();
  private long seq;
  private long recordedAt;
  private long shownAt;
  private boolean over;

  ReplayStream(
      Conversation conversation,
      Peer peer,
      Options options,
      Recording recording,
      Environment environment) {
    this.conversation = conversation;
    this.peer = peer;
    this.options = options;
    this.recording = recording;
    this.environment = environment;
  }

  /** Fetches more frames and plays them. Only one fetch, timer or write is awaited at a time. */
  @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
  void fetch() {
    recording.next().whenCompleteAsync(this::receive, environment.turns());
  }

  private void receive(@Nullable List<Recording.Frame> more, @Nullable Throwable failure) {
    synchronized (conversation) {
      if (over) {
        return;
      }
      if (more == null) {
        over = true;
        recording.close();
        conversation.endReplay(
            ServerMessage.Refused.of(
                options.id(), Failures.refusalFor(Objects.requireNonNull(failure))));
      } else if (more.isEmpty()) {
        end();
      } else {
        frames.addAll(more);
        play();
      }
    }
  }

  private void play() {
    synchronized (conversation) {
      while (!over && !frames.isEmpty()) {
        long wait = dueAt(frames.element()) - environment.clock().millis();
        if (wait > 0) {
          peer.flush();
          environment.timer().after(wait, this::play);
          return;
        }
        show(frames.remove());
        stopIfAsked();
      }
      if (!over) {
        peer.flush();
        peer.whenWritten(this::fetch);
      }
    }
  }

  private long dueAt(Recording.Frame frame) {
    if (options.speed() == 0 || seq == 0) {
      return environment.clock().millis();
    }
    return shownAt
        + (long) Math.min(LONGEST_PAUSE_MILLIS, (frame.at() - recordedAt) / options.speed());
  }

  private void show(Recording.Frame frame) {
    shownAt = dueAt(frame);
    seq = frame.seq();
    recordedAt = frame.at();
    peer.send(frame.line().getBytes(UTF_8));
  }

  /** A paced replay gives way to the next request, once it has shown its first frame. */
  void stopIfAsked() {
    boolean interrupted = seq > 0 && options.speed() > 0 && conversation.hasRequestWaiting();
    if (!over && (interrupted || conversation.isEnding())) {
      end();
    }
  }

  private void end() {
    over = true;
    recording.close();
    conversation.endReplay(new ServerMessage.Ack(options.id(), seq, null));
  }
}
