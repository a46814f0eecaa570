package dev.gridlog.connection;

import static dev.gridlog.protocol.ErrorCode.BAD_TOKEN;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;

import dev.gridlog.codec.RequestMark;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.Route;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.Batch;
import dev.gridlog.session.Mail;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.fanout.Diff;
import dev.gridlog.session.fanout.Subscribers;
import dev.gridlog.session.fanout.Subscription;
import dev.gridlog.session.log.Depth;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.SeatCommand;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.state.seats.Seats;
import dev.gridlog.state.seats.UserText;
import dev.gridlog.store.Log;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A connection that asks into a session: to take a new seat, to resume an old one, or to watch.
 *
 * @param join absent to watch
 * @param since the last diff that the client has, or 0
 * @param hasSessionId false if it came with the watch id, which must never reveal the other
 */
record JoinMail(
    Connection client,
    @Nullable RequestId id,
    SessionRequest.@Nullable Join join,
    long since,
    SessionCache.Lease lease,
    boolean hasSessionId,
    boolean batches)
    implements Mail {

  @Override
  public boolean needsLatest() {
    return true;
  }

  @Override
  public boolean subscribes() {
    return true;
  }

  @Override
  public Depth depth() {
    return pending().isEmpty() ? Depth.STATE : Depth.RECEIPTS;
  }

  @Override
  public void handle(Batch batch) {
    try {
      if (join == null) {
        welcome(batch, null, null);
      } else if (!hasSessionId) {
        throw new Refusal(FORBIDDEN, phrase("this is a watch id: it lets you watch, but not join"));
      } else if (join.token() == null) {
        takeSeat(batch, UserText.optionalName(join.name()));
      } else {
        resume(batch, join.token());
      }
    } catch (Refusal refusal) {
      batch.whenDurable(
          () -> fail(refusal.code() == BAD_TOKEN ? client.quota().missed(refusal) : refusal));
    }
  }

  private void takeSeat(Batch batch, @Nullable String name) {
    String token = Secrets.newToken(batch.environment.random());
    Seats seats = batch.state().seats();
    PlayerId player = seats.seatFor(name);
    List<?> events =
        batch
            .decide(player, new SeatCommand.TakeSeat(name, Secrets.hashOf(token)))
            .events(TimeLimit.NONE);
    batch.requireRoomFor(1, seats.host() == null);
    if (batch.state().hasCopiedCountdown()) {
      batch.append(null, List.of(new SeatEvent.CountdownStopped()), null);
    }
    batch.append(player, events, null);
    welcome(batch, player, token);
  }

  private void resume(Batch batch, String token) {
    PlayerId player =
        batch
            .state()
            .seats()
            .withToken(token)
            .orElseThrow(
                () -> new Refusal(BAD_TOKEN, phrase("token opens no seat in this session")));
    pending()
        .forEach(
            pending ->
                batch.resumedIds.takeOver(RequestMark.keyOf(player, pending), client.number()));
    for (Subscription earlier : batch.subscribers.of(player)) {
      if (earlier.client.isClosed()) {
        // What it still has queued would come after this client's resent and newer moves.
        batch.drop(earlier);
        earlier.client.disconnect(earlier, new Refusal(UNAVAILABLE, phrase("resumed elsewhere")));
      }
    }
    welcome(batch, player, token);
  }

  private List<RequestId> pending() {
    return join == null ? List.of() : join.pendingIds();
  }

  private void welcome(Batch batch, @Nullable PlayerId player, @Nullable String token) {
    SessionState state = batch.state();
    Log log = lease.log();
    Optional<List<Diff>> missed = batch.log.recentDiffs().between(since, state.seq());
    Optional<RequestId> applied =
        pending().stream()
            .filter(
                it ->
                    batch.log.receipts().find(RequestMark.keyOf(requireNonNull(player), it))
                        != null)
            .reduce((first, last) -> last);
    ServerMessage welcome =
        new ServerMessage.Welcome(
            id,
            ServerMessage.PROTOCOL_VERSION,
            hasSessionId ? log.sessionId() : null,
            log.watchId(),
            Route.of(log.watchId()),
            log.game(),
            player == null ? null : player.toString(),
            token,
            batch.now(),
            missed.isPresent() ? since : state.seq(),
            state.seq(),
            state.played(),
            applied.orElse(null),
            missed.isPresent() ? null : state.view(player));
    List<byte[]> greeting = new ArrayList<>(List.of(batch.hold(Wire.encode(welcome))));
    missed.ifPresent(
        diffs -> diffs.forEach(diff -> greeting.add(batch.hold(diff.messageFor(player)))));
    batch.whenDurable(
        () -> admit(batch.subscribers, new Subscription(client, state, player), greeting));
  }

  private void admit(Subscribers subscribers, Subscription subscription, List<byte[]> greeting) {
    if (subscription.player == null && subscribers.presence().spectators() >= Limits.SPECTATORS) {
      fail(
          new Refusal(
              SESSION_FULL,
              phrase("{count} people are watching, which is the most", Limits.SPECTATORS)));
    } else {
      client.charge(0, greeting.stream().mapToLong(message -> message.length).sum());

      greeting.addAll(subscribers.add(subscription));
      client.admit(new JoinedSession(subscription, lease), greeting, batches);
    }
  }

  @Override
  public void fail(Refusal refusal) {
    lease.release();
    client.refuse(id, refusal);
  }
}
