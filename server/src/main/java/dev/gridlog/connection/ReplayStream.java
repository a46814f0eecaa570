package dev.gridlog.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.archive.Recording;
import dev.gridlog.limits.Environment;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.session.Failures;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A {@code replay} on its way to one connection, at the recorded pace and no faster than the client
 * reads. Its state is guarded by the connection's lock.
 */
final class ReplayStream {
  private static final long LONGEST_PAUSE_MILLIS = 2_000;

  private final Connection connection;
  private final Transport transport;
  private final @Nullable RequestId id;
  private final double speed;
  private final Recording recording;
  private final Environment environment;
  private final Queue<Recording.Frame> frames = new ArrayDeque<>();
  private long seq;
  private long recordedAt;
  private long shownAt;
  private boolean over;
  private Runnable cancelPause = () -> {};

  ReplayStream(
      Connection connection,
      Transport transport,
      @Nullable RequestId id,
      double speed,
      Recording recording,
      Environment environment) {
    this.connection = connection;
    this.transport = transport;
    this.id = id;
    this.speed = speed;
    this.recording = recording;
    this.environment = environment;
  }

  /** Fetches more frames and plays them. Only one fetch, timer or write is awaited at a time. */
  @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
  void fetch() {
    recording.next().whenCompleteAsync(this::receive, recording.thread());
  }

  private void receive(@Nullable List<Recording.Frame> more, @Nullable Throwable failure) {
    synchronized (connection) {
      if (over) {
        return;
      }
      if (more == null) {
        over = true;
        recording.close();
        connection.failReplay(id, Failures.refusalFor(Objects.requireNonNull(failure)));
      } else if (more.isEmpty()) {
        end();
      } else {
        frames.addAll(more);
        play();
      }
    }
  }

  private void play() {
    synchronized (connection) {
      while (!over && !frames.isEmpty()) {
        long wait = dueAt(frames.element()) - environment.clock().millis();
        if (wait > 0) {
          transport.flush();
          cancelPause = environment.timer().after(wait, this::play);
          return;
        }
        show(frames.remove());
        stopIfAsked();
      }
      if (!over) {
        transport.flush();
        transport.whenWritten(this::fetch);
      }
    }
  }

  private long dueAt(Recording.Frame frame) {
    if (speed == 0 || seq == 0) {
      return environment.clock().millis();
    }
    return shownAt + (long) Math.min(LONGEST_PAUSE_MILLIS, (frame.at() - recordedAt) / speed);
  }

  private void show(Recording.Frame frame) {
    shownAt = dueAt(frame);
    seq = frame.seq();
    recordedAt = frame.at();
    transport.send(frame.line().getBytes(UTF_8));
  }

  /** A paced replay gives way to the next request, once it has shown its first frame. */
  void stopIfAsked() {
    boolean interrupted = seq > 0 && speed > 0 && connection.hasRequestWaiting();
    if (!over && (interrupted || connection.isEnding())) {
      end();
    }
  }

  private void end() {
    cancelPause.run();
    over = true;
    recording.close();
    connection.endReplay(id, seq);
  }
}
