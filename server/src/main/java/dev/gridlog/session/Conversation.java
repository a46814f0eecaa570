package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.ServerMessage.Refused;
import dev.gridlog.protocol.Wire;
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
public final class Conversation {
  private final Sessions sessions;
  private final Peer peer;
  private final RequestGate gate;
  private final Quota quota;
  private final long number;
  private final Queue<Incoming> waiting = new ArrayDeque<>();
  private @Nullable Visit visit;
  private @Nullable ReplayStream replay;

  /** Where the latest replay ended, which is where a connection in no session stands. */
  private long replayedSeq;

  private int unanswered;
  private boolean awaitingAllAnswers;
  private boolean readingPaused;
  private boolean stopping;
  private boolean closed;

  Conversation(Sessions sessions, Peer peer, RequestGate gate, Quota quota, long number) {
    this.quota = quota;
    this.sessions = sessions;
    this.peer = peer;
    this.gate = gate;
    this.number = number;
  }

  /** Takes a whole message, in UTF-8. Calls must not overlap. */
  public void receive(byte[] message) {
    enqueue(gate.read(message).orElse(null));
  }

  /** Takes the place of a message that the network could not hand over. */
  public void receiveUnreadable(Refusal why) {
    enqueue(new Incoming.Rejected(null, why));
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
    while (!stopping && !awaitingAllAnswers && !waiting.isEmpty() && !mustWait(waiting.element())) {
      dispatch(waiting.remove());
    }
    if (stopping && unanswered == 0) {
      close(null, new Refusal(UNAVAILABLE, "the server is stopping; resume when it is back"));
    }
    if (closed && unanswered == 0 && waiting.isEmpty()) {
      switchTo(null);
    }
    if (unanswered == 0 && waiting.isEmpty()) {
      gate.allAnswered();
    }
    if (readingPaused
        && !gate.isLaden()
        && waiting.size() + unanswered < Limits.UNANSWERED_REQUESTS) {
      readingPaused = false;
      peer.readNext();
    }
  }

  private boolean mustWait(Incoming next) {
    return unanswered > 0 && next instanceof Incoming.Accepted it && Entrance.isOne(it.request());
  }

  private void dispatch(Incoming next) {
    Request request = next instanceof Incoming.Accepted accepted ? accepted.request() : null;
    if (request != null && Entrance.isOne(request)) {
      unanswered++;
      awaitingAllAnswers = true;
      sessions.enter(this, request);
    } else if (visit != null) {
      unanswered++;
      awaitingAllAnswers = request != null && visit.rules().mayBeSlow(request.type());
      visit.post(Errand.of(visit, next));
    } else if (next instanceof Incoming.Rejected rejected) {
      sendNow(rejected.id(), rejected.refusal());
    } else if (request != null && !request.type().equals(CursorErrand.TYPE)) {
      sendNow(sessions.replyOutside(request, replayedSeq));
    }
  }

  /** Answers the entering request with a welcome. The previous session falls silent from here. */
  synchronized void admit(Visit next, List<byte[]> greeting) {
    switchTo(next);
    greeting.forEach(message -> send(next, message));
    answer(null);
  }

  /** Leaves the session for a replay, which answers the entering request when it ends. */
  synchronized void beginReplay(Function<Peer, ReplayStream> onPeer) {
    switchTo(null);
    replay = onPeer.apply(peer);
    replay.fetch();
  }

  synchronized void endReplay(ServerMessage.Reply reply) {
    replay = null;
    if (reply instanceof ServerMessage.Ack ack) {
      replayedSeq = ack.seq();
      sendNow(ack);
      answer(null);
    } else if (reply instanceof Refused it) {
      refuse(it.id(), new Refusal(it.code(), it.message()));
    }
  }

  synchronized boolean hasRequestWaiting() {
    return !waiting.isEmpty();
  }

  synchronized boolean isEnding() {
    return closed || stopping;
  }

  private void switchTo(@Nullable Visit next) {
    if (visit != null) {
      visit.end();
    }
    visit = next;
  }

  /** Sends a diff or a presence, unless the connection has moved on from that visit. */
  synchronized void send(Visit from, byte[] message) {
    if (from.equals(visit) && !closed) {
      peer.send(message);
    }
  }

  /** Settles the oldest unanswered request. */
  synchronized void answer(byte @Nullable [] reply) {
    if (reply != null && !closed) {
      peer.send(reply);
    }
    unanswered--;
    advance();
  }

  /** Settles the oldest unanswered request with an error, which if it is in doubt ends it all. */
  synchronized void refuse(@Nullable RequestId id, Refusal refusal) {
    if (refusal.code() == UNAVAILABLE) {
      close(id, refusal);
    } else {
      sendNow(id, refusal);
    }
    answer(null);
  }

  /** Ends the connection, unless it has moved on from that visit. */
  synchronized void disconnect(Visit from, Refusal unavailable) {
    if (from.equals(visit)) {
      close(null, unavailable);
      advance();
    }
  }

  /** Says why first, since wscat shows no close codes. */
  private void close(@Nullable RequestId id, Refusal unavailable) {
    waiting.clear();
    if (!closed) {
      sendNow(id, unavailable);
      closed = true;
      peer.close(stopping ? Peer.Farewell.STOPPING : Peer.Farewell.TRY_AGAIN);
    }
  }

  private void sendNow(@Nullable RequestId id, Refusal refusal) {
    sendNow(Refused.of(id, refusal));
  }

  private void sendNow(ServerMessage.Reply reply) {
    if (reply instanceof Refused refused) {
      Meters.refused(refused.code());
    }
    if (!closed) {
      peer.send(Wire.encode(reply));
      peer.flush();
    }
  }

  synchronized void flush() {
    peer.flush();
  }

  synchronized boolean isClosed() {
    return closed;
  }

  Quota quota() {
    return quota;
  }

  RequestGate gate() {
    return gate;
  }

  /** Higher for a connection that was opened later. */
  long number() {
    return number;
  }
}
