package dev.gridlog.session.presence;

import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage.Presenter;
import dev.gridlog.protocol.Wire;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The replays of one session that are being presented, on this node and on others, and who follows
 * them. It belongs to the session's current turn.
 *
 * @param <C> a connection, which presents one talk or follows one
 */
public final class Talks<C> {
  private final Followers nodes;
  private final Map<C, Presenter> presenters = new LinkedHashMap<>();
  private final Map<String, List<Presenter>> elsewhere = new LinkedHashMap<>();

  /** What each follower was told last. */
  private final Map<C, Presenter> told = new LinkedHashMap<>();

  private final Map<C, String> followed = new LinkedHashMap<>();

  /** Whether anything has changed since the followers were last told. */
  private boolean hasNews;

  private boolean reportIsDue;

  /** From then on a report is repeated with each of presence, as any one may be lost. */
  private boolean hasReported;

  public Talks(Followers nodes) {
    this.nodes = nodes;
  }

  /** Takes the talk over from any other connection, such as the one before a reload. */
  public void present(C presenter, Presenter position) {
    long others =
        everywhere()
            .map(Presenter::talk)
            .filter(talk -> !talk.equals(position.talk()))
            .distinct()
            .count();
    if (position.online() && others >= Limits.TALKS && !presenters.containsKey(presenter)) {
      throw new Refusal(
          SESSION_FULL,
          phrase("{count} people are presenting this game, which is the most", Limits.TALKS));
    }
    presenters.remove(presenter);
    presenters.values().removeIf(it -> it.talk().equals(position.talk()));
    if (position.online()) {
      presenters.put(presenter, position);
    }
    followed.put(presenter, position.talk());
    hasNews = true;
    reportIsDue = true;
  }

  public void follow(C follower, String talk) {
    leave(follower);
    followed.put(follower, talk);
  }

  public void leave(C connection) {
    reportIsDue |= presenters.remove(connection) != null;
    followed.remove(connection);
    told.remove(connection);
    hasNews = true;
  }

  /** Sends each follower what is new to them. It is called at every cursor move. */
  public void tell(BiConsumer<C, byte[]> send) {
    hasNews |= !elsewhere.isEmpty() && elsewhere.keySet().retainAll(nodes.nodes());
    if (!hasNews) {
      return;
    }
    hasNews = false;
    Map<Presenter, byte[]> written = new HashMap<>();
    followed.forEach(
        (follower, talk) -> {
          Presenter now = positionIn(talk);
          if (!now.equals(told.put(follower, now))) {
            send.accept(follower, written.computeIfAbsent(now, Wire::encode));
          }
        });
  }

  private Stream<Presenter> everywhere() {
    return Stream.concat(
        presenters.values().stream(), elsewhere.values().stream().flatMap(List::stream));
  }

  private Presenter positionIn(String talk) {
    return everywhere()
        .filter(it -> it.talk().equals(talk))
        .findFirst()
        .orElseGet(() -> new Presenter(talk, false, null, null, null, null));
  }

  /** Tells other nodes of the talks here: each as its message, which holds no space. */
  public void report(boolean withPresence) {
    if (reportIsDue || (withPresence && hasReported)) {
      reportIsDue = false;
      hasReported = true;
      nodes.tellTalks(
          presenters.values().stream().map(Wire::line).collect(Collectors.joining(" ")));
    }
  }

  public void hear(String node, String report) {
    hasNews = true;
    elsewhere.put(
        node,
        Stream.of(report.split(" "))
            .filter(it -> !it.isEmpty())
            .map(it -> (Presenter) Wire.decodeServerMessage(it).orElseThrow())
            .toList());
  }
}
