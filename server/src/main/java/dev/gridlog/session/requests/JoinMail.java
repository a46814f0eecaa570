package dev.gridlog.session.requests;

import static dev.gridlog.protocol.ErrorCode.BAD_TOKEN;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static java.util.Objects.requireNonNull;

import dev.gridlog.codec.Secrets;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.Batch;
import dev.gridlog.session.Mail;
import dev.gridlog.session.Receipts;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.fanout.Client;
import dev.gridlog.session.fanout.Diff;
import dev.gridlog.session.fanout.Subscribers;
import dev.gridlog.session.fanout.Subscription;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.SeatCommand;
import dev.gridlog.state.seats.Seats;
import dev.gridlog.store.Log;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A connection that asks into a session: to take a new seat, to resume an old one, or to watch.
 *
 * @param hasSessionId false if it came with the watch id, which must never reveal the other
 */
public record JoinMail(
    Client client,
    @Nullable RequestId id,
    Wish wish,
    SessionCache.Lease lease,
    boolean hasSessionId)
    implements Mail {
  /**
   * How it asks to be let in.
   *
   * @param name for a new seat
   * @param token for an old one
   * @param since the last diff that the client has, or 0
   */
  public record Wish(
      boolean toWatch,
      @Nullable String name,
      @Nullable String token,
      long since,
      List<RequestId> pending) {}

  @Override
  public boolean needsLatest() {
    return true;
  }

  @Override
  public long since() {
    return wish.since();
  }

  @Override
  public void handle(Batch batch) {
    try {
      if (wish.toWatch()) {
        welcome(batch, null, null);
      } else if (!hasSessionId) {
        throw new Refusal(FORBIDDEN, "this is a watch id: it lets you watch, but not join");
      } else if (wish.token() == null) {
        takeSeat(batch);
      } else {
        resume(batch, wish.token());
      }
    } catch (Refusal refusal) {
      batch.whenDurable(
          () -> fail(refusal.code() == BAD_TOKEN ? client.quota().missed(refusal) : refusal));
    }
  }

  private void takeSeat(Batch batch) {
    String token = Secrets.newToken(batch.environment().random());
    Seats seats = batch.state().seats();
    PlayerId player = seats.seatFor(wish.name());
    List<?> events =
        batch
            .decide(player, new SeatCommand.TakeSeat(wish.name(), Secrets.hashOf(token)))
            .events(TimeLimit.NONE);
    batch.requireRoomFor(1, seats.host() == null);
    batch.append(player, events, null);
    welcome(batch, player, token);
  }

  private void resume(Batch batch, String token) {
    PlayerId player =
        batch
            .state()
            .seats()
            .withToken(token)
            .orElseThrow(() -> new Refusal(BAD_TOKEN, "token opens no seat in this session"));
    wish.pending()
        .forEach(
            pending -> batch.resumedIds().takeOver(Receipts.key(player, pending), client.number()));
    for (Subscription earlier : batch.subscribers().of(player)) {
      if (earlier.client.isClosed()) {
        // What it still has queued would come after this client's resent and newer moves.
        earlier.drop();
        earlier.client.disconnect(earlier, new Refusal(UNAVAILABLE, "resumed elsewhere"));
      }
    }
    welcome(batch, player, token);
  }

  private void welcome(Batch batch, @Nullable PlayerId player, @Nullable String token) {
    SessionState state = batch.state();
    Log log = lease.log();
    Optional<List<Diff>> missed = batch.log().recentDiffs().between(wish.since(), state.seq());
    Optional<RequestId> applied =
        wish.pending().stream()
            .filter(
                it -> batch.log().receipts().find(Receipts.key(requireNonNull(player), it)) != null)
            .reduce((first, last) -> last);
    ServerMessage welcome =
        new ServerMessage.Welcome(
            id,
            ServerMessage.PROTOCOL_VERSION,
            hasSessionId ? log.sessionId() : null,
            log.watchId(),
            log.game(),
            player == null ? null : player.toString(),
            token,
            batch.now(),
            missed.isPresent() ? wish.since() : state.seq(),
            state.seq(),
            state.played(),
            applied.orElse(null),
            missed.isPresent() ? null : state.view(player));
    List<byte[]> greeting = new ArrayList<>(List.of(batch.hold(Wire.encode(welcome))));
    missed.ifPresent(
        diffs -> diffs.forEach(diff -> greeting.add(batch.hold(diff.messageFor(player)))));
    batch.whenDurable(
        () -> admit(batch.subscribers(), new Subscription(client, state, player), greeting));
  }

  private void admit(Subscribers subscribers, Subscription subscription, List<byte[]> greeting) {
    if (subscription.player == null && subscribers.presence().spectators() >= Limits.SPECTATORS) {
      fail(
          new Refusal(SESSION_FULL, Limits.SPECTATORS + " people are watching, which is the most"));
    } else {
      client.charge(0, greeting.stream().mapToLong(message -> message.length).sum());

      subscribers.admit(subscription, greeting);
    }
  }

  @Override
  public void fail(Refusal refusal) {
    lease.release();
    client.refuse(id, refusal);
  }
}
