package dev.gridlog.connection;

import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.CommandMetrics;
import dev.gridlog.session.fanout.Client;
import dev.gridlog.session.fanout.Subscription;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One connection's requests, which take effect and are answered in the order they came.
 *
 * <p>Most go straight to the session, whose mailbox keeps their order. One that enters a session
 * waits until all before it are answered; and after it, or after slow work, the rest wait in turn.
 *
 * <p>Thread-safe: the network's threads and the sessions' meet here.
 */
public final class Connection implements Client {
  final String route;

  private final Connections connections;
  private final BatchingTransport transport;
  private final RequestReader reader;
  private final Quota quota;
  private final long number;
  private final Queue<Incoming> waiting = new ArrayDeque<>();

  private @Nullable JoinedSession joined;
  private @Nullable ReplayStream replay;

  /** Where the latest replay ended, which is where a connection in no session stands. */
  private long replayedSeq;

  private int unanswered;
  private boolean awaitingAllAnswers;
  private boolean readingPaused;
  private boolean stopping;
  private boolean closed;

  Connection(
      Connections connections,
      Transport transport,
      RequestReader reader,
      Quota quota,
      String route,
      long number) {
    this.route = route;
    this.connections = connections;
    this.transport = new BatchingTransport(transport);
    this.reader = reader;
    this.quota = quota;
    this.number = number;
  }

  /** Takes a whole message, in UTF-8. Calls must not overlap. */
  public void receive(byte[] message) {
    enqueue(reader.read(message));
  }

  /** Takes the place of a message that the network could not hand over. */
  public void receiveUnreadable(Refusal why) {
    enqueue(Incoming.rejected(null, why));
  }

  /** The connection is gone. What it sent before still takes effect, as a script expects. */
  public synchronized void onClosed() {
    closed = true;
    advance();
  }

  /** The server is stopping: answers what is under way, then closes the connection. */
  public synchronized void stop() {
    stopping = true;
    advance();
  }

  private synchronized void enqueue(@Nullable Incoming incoming) {
    if (incoming != null && !closed) {
      waiting.add(incoming);
    }
    readingPaused = true;
    advance();
  }

  private void advance() {
    if (replay != null) {
      replay.stopIfAsked();
    }
    awaitingAllAnswers &= unanswered > 0;
    while (!stopping
        && !awaitingAllAnswers
        && !waiting.isEmpty()
        && !(unanswered > 0 && waiting.element().is(SessionRequest.Entering.class))) {
      dispatch(waiting.remove());
    }
    if (stopping && unanswered == 0) {
      close(
          null, new Refusal(UNAVAILABLE, phrase("the server is stopping; resume when it is back")));
    }
    if (unanswered == 0 && waiting.isEmpty()) {
      reader.allAnswered();
      if (closed) {
        switchTo(null);
      }
    }
    if (readingPaused
        && !reader.isFull()
        && waiting.size() + unanswered < Limits.UNANSWERED_REQUESTS) {
      readingPaused = false;
      transport.readNext();
    }
  }

  private void dispatch(Incoming next) {
    if (next.is(SessionRequest.Entering.class)) {
      unanswered++;
      awaitingAllAnswers = true;
      connections.enter(this, next);
    } else if (joined != null) {
      unanswered++;
      awaitingAllAnswers = joined.mayBeSlow(next);
      joined.post(next);
    } else if (!next.is(SessionRequest.Cursor.class)) {
      sendNow(connections.replyOutside(next, replayedSeq));
    }
  }

  /**
   * Answers the entering request with a welcome, which is a frame of its own, and then sends the
   * rest. Any earlier session falls silent from here.
   */
  synchronized void admit(JoinedSession next, List<byte[]> greeting, boolean batches) {
    switchTo(next);
    send(next.subscription(), greeting.get(0));
    transport.setOn(batches && !reader.isPlainText());
    greeting.stream().skip(1).forEach(message -> send(next.subscription(), message));
    answer(null);
  }

  /** Leaves the session for a replay, which answers the entering request when it ends. */
  synchronized void beginReplay(Function<Transport, ReplayStream> onTransport) {
    switchTo(null);
    replay = onTransport.apply(transport);
    replay.fetch();
  }

  synchronized void endReplay(@Nullable RequestId id, long seq) {
    replay = null;
    replayedSeq = seq;
    sendNow(new ServerMessage.Ack(id, seq, null));
    answer(null);
  }

  synchronized void failReplay(@Nullable RequestId id, Refusal refusal) {
    replay = null;
    refuse(id, refusal);
  }

  synchronized boolean hasRequestWaiting() {
    return !waiting.isEmpty();
  }

  synchronized boolean isEnding() {
    return closed || stopping;
  }

  private void switchTo(@Nullable JoinedSession next) {
    if (joined != null) {
      joined.leave();
    }
    joined = next;
    transport.setOn(false);
  }

  private boolean isIn(Subscription subscription) {
    return joined != null && joined.subscription().equals(subscription);
  }

  @Override
  public synchronized void send(Subscription from, byte[] message) {
    if (isIn(from) && !closed) {
      transport.send(message);
    }
  }

  @Override
  public synchronized void answer(byte @Nullable [] reply) {
    if (reply != null && !closed) {
      transport.send(reply);
    }
    unanswered--;
    advance();
  }

  @Override
  public synchronized void refuse(@Nullable RequestId id, Refusal refusal) {
    if (refusal.code() == UNAVAILABLE) {
      close(id, refusal);
    } else {
      sendNow(ServerMessage.Refused.of(id, refusal));
    }
    answer(null);
  }

  @Override
  public synchronized void disconnect(Subscription from, Refusal unavailable) {
    if (isIn(from)) {
      close(null, unavailable);
      advance();
    }
  }

  /** Says why first, since wscat shows no close codes. */
  private void close(@Nullable RequestId id, Refusal unavailable) {
    waiting.clear();
    if (!closed) {
      sendNow(ServerMessage.Refused.of(id, unavailable));
      closed = true;
      transport.close(stopping ? Transport.CloseReason.STOPPING : Transport.CloseReason.TRY_AGAIN);
    }
  }

  private void sendNow(ServerMessage.Reply reply) {
    if (reply instanceof ServerMessage.Refused refused) {
      CommandMetrics.refused(refused.code());
    }
    if (!closed) {
      transport.send(Wire.encode(reply));
      transport.flush();
    }
  }

  @Override
  public synchronized void flush() {
    transport.flush();
  }

  @Override
  public void charge(long events, long bytes) {
    reader.charge(events, bytes);
  }

  @Override
  public synchronized boolean isClosed() {
    return closed;
  }

  @Override
  public Quota quota() {
    return quota;
  }

  @Override
  public long number() {
    return number;
  }
}
