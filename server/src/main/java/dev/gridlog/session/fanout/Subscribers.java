package dev.gridlog.session.fanout;

import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.presence.Presence;
import dev.gridlog.session.presence.Talks;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The connections in a session. None of this is in the log, and all of it reflects only durable
 * events. It belongs to the session's current turn.
 */
public final class Subscribers {
  private final Set<Subscription> all = new LinkedHashSet<>();
  private final Set<Subscription> unflushed = new LinkedHashSet<>();
  private final Presence presence;
  private final Talks<Subscription> talks;

  /** The last diff that went out. Every subscription stands there. */
  private long seq;

  public Subscribers(Presence presence) {
    this.presence = presence;
    this.talks = new Talks<>(presence.followers());
  }

  /** Adds one that stands at the last diff, and returns the messages that tell it who is online. */
  public List<byte[]> add(Subscription newcomer) {
    presence.arrive(newcomer.player);
    announce();

    all.add(newcomer);
    unflushed.add(newcomer);
    return presence.online().stream()
        .filter(it -> !isAbout(newcomer, it))
        .map(Wire::encode)
        .toList();
  }

  public void remove(Subscription leaving) {
    if (all.remove(leaving)) {
      presence.leave(leaving.player);
      talks.leave(leaving);
      announce();
    }
  }

  public void broadcast(Diff diff) {
    seq = diff.seq();
    all.forEach(each -> send(each, diff.messageFor(each.player)));
    if (diff.unseated() != null) {
      of(diff.unseated()).forEach(this::remove);
    }
  }

  /** After a failed append, shows the events that turned out to be in the log all the same. */
  public void catchUp(RecentDiffs diffs, long head) {
    diffs
        .between(seq, head)
        .ifPresentOrElse(
            missed -> missed.forEach(this::broadcast),
            () -> disconnectAll(new Refusal(UNAVAILABLE, phrase("the game has moved on; resume"))));
    seq = head;
  }

  /** Where the subscriptions stand, or the largest seq there is if there are none. */
  public long since() {
    return all.isEmpty() ? Long.MAX_VALUE : seq;
  }

  /** Changes who is online or where they point, and tells the others. */
  public void update(Consumer<Presence> change) {
    change.accept(presence);
    announce();
  }

  /** Changes who presents or follows a replay, and tells the followers. */
  public void updateTalks(Consumer<Talks<Subscription>> change) {
    change.accept(talks);
    talks.tell(this::send);
  }

  private void announce() {
    talks.tell(this::send);
    for (ServerMessage.Presence change : presence.takeChanges()) {
      byte[] message = Wire.encode(change);
      all.stream().filter(each -> !isAbout(each, change)).forEach(each -> send(each, message));
    }
  }

  private static boolean isAbout(Subscription subscription, ServerMessage.Presence change) {
    return subscription.player != null && subscription.player.toString().equals(change.player());
  }

  private void send(Subscription to, byte[] message) {
    unflushed.add(to);
    to.client.send(to, message);
  }

  public void answer(Subscription to, byte @Nullable [] reply) {
    unflushed.add(to);
    to.client.answer(reply);
  }

  /** One write for each connection, however many messages a turn had for it. */
  public void flush() {
    unflushed.forEach(each -> each.client.flush());
    unflushed.clear();
    talks.report(presence.report());
  }

  public void disconnectAll(Refusal unavailable) {
    List<Subscription> leaving = List.copyOf(all);
    for (Subscription each : leaving) {
      each.drop();
      each.client.disconnect(each, unavailable);
    }
    leaving.forEach(this::remove);
  }

  public List<Subscription> of(PlayerId player) {
    return all.stream().filter(each -> player.equals(each.player)).toList();
  }

  /** One that has a seat, if any has. */
  public @Nullable Subscription anyPlayer() {
    return all.stream().filter(each -> each.player != null).findFirst().orElse(null);
  }

  public int count() {
    return all.size();
  }

  public Presence presence() {
    return presence;
  }
}
