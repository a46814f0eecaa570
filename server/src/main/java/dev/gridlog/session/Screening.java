package dev.gridlog.session;

import dev.gridlog.game.Fields;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A {@code replay} on its way to one connection, at the recorded pace and no faster than the client
 * reads. Its state is guarded by the conversation's lock.
 */
final class Screening {
  private static final long LONGEST_PAUSE_MILLIS = 2_000;
  private static final int MAX_SPEED = 1_000_000;

  /** What a {@code replay} asks for. Without {@code to}, it runs to the horizon. */
  record Ticket(
      @Nullable RequestId id, String session, long from, @Nullable Long to, double speed) {
    static Ticket of(Request request) {
      Fields fields =
          new Fields(request.fields())
              .allowing("replay", List.of("session", "from", "to", "speed"));
      return new Ticket(
          request.id(),
          fields.text("session"),
          fields.has("from") ? fields.seq("from") : 1,
          fields.has("to") ? fields.seq("to") : null,
          fields.has("speed") ? fields.number("speed", 0, MAX_SPEED) : 1);
    }
  }

  private final Conversation conversation;
  private final Peer peer;
  private final Ticket ticket;
  private final Recording recording;
  private final Environment environment;
  private final Queue<ServerMessage> frames = new ArrayDeque<>();
  private long seq;
  private long recordedAt;
  private long shownAt;
  private boolean over;

  Screening(
      Conversation conversation,
      Peer peer,
      Ticket ticket,
      Recording recording,
      Environment environment) {
    this.conversation = conversation;
    this.peer = peer;
    this.ticket = ticket;
    this.recording = recording;
    this.environment = environment;
  }

  /** Fetches more frames and plays them. Only one fetch, timer or write is awaited at a time. */
  @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
  void fetch() {
    recording.next().whenCompleteAsync(this::receive, environment.turns());
  }

  private void receive(@Nullable List<ServerMessage> more, @Nullable Throwable failure) {
    synchronized (conversation) {
      if (over) {
        return;
      }
      if (more == null) {
        over = true;
        conversation.endScreening(
            ServerMessage.Refused.of(
                ticket.id(), Failures.refusalFor(Objects.requireNonNull(failure))));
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
      long sentBytes = 0;
      while (!over && !frames.isEmpty() && sentBytes < Limits.HELD_BYTES_PER_TURN) {
        long wait = dueAt(frames.element()) - environment.clock().millis();
        if (wait > 0) {
          peer.flush();
          environment.timer().after(wait, this::play);
          return;
        }
        sentBytes += show(frames.remove());
        stopIfAsked();
      }
      if (!over) {
        peer.flush();
        peer.whenWritten(
            frames.isEmpty() ? this::fetch : () -> environment.turns().execute(this::play));
      }
    }
  }

  private long dueAt(ServerMessage frame) {
    if (ticket.speed() == 0 || !(frame instanceof ServerMessage.Diff diff)) {
      return environment.clock().millis();
    }
    return shownAt
        + (long) Math.min(LONGEST_PAUSE_MILLIS, (diff.at() - recordedAt) / ticket.speed());
  }

  private int show(ServerMessage frame) {
    shownAt = dueAt(frame);
    if (frame instanceof ServerMessage.Diff diff) {
      seq = diff.seq();
      recordedAt = diff.at();
    } else if (frame instanceof ServerMessage.State state) {
      seq = state.seq();
      recordedAt = Objects.requireNonNull(state.at());
    }
    byte[] message = Wire.encode(frame);
    peer.send(message);
    return message.length;
  }

  /** A paced replay gives way to the next request, once it has shown its first frame. */
  void stopIfAsked() {
    boolean interrupted = seq > 0 && ticket.speed() > 0 && conversation.hasRequestWaiting();
    if (!over && (interrupted || conversation.isEnding())) {
      end();
    }
  }

  private void end() {
    over = true;
    conversation.endScreening(new ServerMessage.Ack(ticket.id(), seq, null));
  }
}
