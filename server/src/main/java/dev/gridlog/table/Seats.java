package dev.gridlog.table;

import dev.gridlog.game.Changes;
import dev.gridlog.game.Fact;
import dev.gridlog.game.PlayerId;
import dev.gridlog.table.SessionEvent.PlayerJoined;
import dev.gridlog.table.SessionEvent.PlayerLeft;
import dev.gridlog.table.SessionEvent.PlayerRenamed;
import dev.gridlog.table.SessionEvent.SeatTaken;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who sits at a table, and who is host. {@link Seating} and {@link Hosting} decide on changes. */
public final class Seats {
  /** A player who left stays listed, so that their moves and their chat keep a name. */
  private record PlayerView(String name, @Nullable Boolean left, @Nullable Boolean vacant) {}

  private final Map<PlayerId, String> names = new LinkedHashMap<>();

  /** The seats that have not been given up, oldest first. */
  private final Set<PlayerId> inUse = new LinkedHashSet<>();

  /** Those of them that wait for whoever joins with their name. */
  private final Set<PlayerId> vacant = new HashSet<>();

  private final Map<PlayerId, String> tokenHashes = new HashMap<>();
  private @Nullable PlayerId host;
  private @Nullable PlayerId founder;
  private boolean locked;

  boolean isSeated(PlayerId player) {
    return inUse.contains(player) && !vacant.contains(player);
  }

  boolean isVacant(PlayerId player) {
    return vacant.contains(player);
  }

  public boolean isHost(@Nullable PlayerId player) {
    return player != null && player.equals(host);
  }

  boolean isFounder(PlayerId player) {
    return player.equals(founder);
  }

  boolean isInUse(PlayerId player) {
    return inUse.contains(player);
  }

  public boolean isLocked() {
    return locked;
  }

  public @Nullable PlayerId host() {
    return host;
  }

  /** What shows that a seat still has the same holder: it changes when the seat is taken anew. */
  public @Nullable String keyOf(PlayerId player) {
    return tokenHashes.get(player);
  }

  /** Everyone who has ever had a seat. */
  List<PlayerId> all() {
    return List.copyOf(names.keySet());
  }

  public List<String> namesInUse() {
    return inUse.stream().map(names::get).toList();
  }

  int inUse() {
    return inUse.size();
  }

  public Optional<PlayerId> withToken(String token) {
    String hash = Secrets.hashOf(token);
    return inUse.stream().filter(seat -> hash.equals(tokenHashes.get(seat))).findAny();
  }

  public boolean isFoundersToken(String token) {
    return withToken(token).filter(this::isFounder).isPresent();
  }

  /** The vacant seat that waits for this name. */
  Optional<PlayerId> vacantFor(String name) {
    return vacant.stream().filter(seat -> name.equalsIgnoreCase(names.get(seat))).findAny();
  }

  /** The seat that a newcomer would get. */
  PlayerId next() {
    return new PlayerId(names.size() + 1);
  }

  /** Whoever else has been seated longest. */
  @Nullable PlayerId eldestBesides(PlayerId player) {
    return inUse.stream()
        .filter(seat -> !seat.equals(player) && isSeated(seat))
        .findFirst()
        .orElse(null);
  }

  @Nullable String nameOf(PlayerId player) {
    return names.get(player);
  }

  boolean isUsedByAnother(String name, PlayerId player) {
    return inUse.stream()
        .anyMatch(seat -> !seat.equals(player) && name.equalsIgnoreCase(names.get(seat)));
  }

  void join(PlayerId player, PlayerJoined event, Changes changes) {
    expect(player, changes);
    names.put(player, event.name());
    inUse.add(player);
    sit(player, event.host(), event.tokenHash());
  }

  void take(PlayerId player, SeatTaken event, Changes changes) {
    expect(player, changes);
    vacant.remove(player);
    sit(player, event.host(), event.tokenHash());
  }

  private void sit(PlayerId player, boolean asHost, @Nullable String tokenHash) {
    tokenHashes.compute(player, (seat, old) -> tokenHash);
    host = asHost ? player : host;
    founder = Objects.requireNonNullElse(founder, player);
  }

  void rename(PlayerId player, PlayerRenamed event, Changes changes) {
    expect(player, changes);
    names.replace(player, event.name());
  }

  void leave(PlayerId player, PlayerLeft event, Changes changes) {
    expect(player, changes);
    inUse.remove(player);
    tokenHashes.remove(player);
    if (isHost(player)) {
      host = event.newHost();
    }
  }

  void host(SessionEvent.OfHosting event, Changes changes) {
    facts().forEach(changes::expect);
    if (event instanceof SessionEvent.LockSet lock) {
      locked = lock.locked();
    } else if (event instanceof SessionEvent.HostChanged changed) {
      host = changed.player();
    } else if (event instanceof SessionEvent.SeatReleased released) {
      vacant.add(released.player());
      tokenHashes.remove(released.player());
    } else if (event instanceof SessionEvent.PlayerKicked kicked) {
      inUse.remove(kicked.player());
      vacant.remove(kicked.player());
      tokenHashes.remove(kicked.player());
    }
  }

  /** A copy of a game belongs to nobody yet. */
  void vacateAll(Changes changes) {
    facts().forEach(changes::expect);
    vacant.addAll(inUse);
    tokenHashes.clear();
    host = null;
    founder = null;
    locked = false;
  }

  private void expect(PlayerId player, Changes changes) {
    roles().forEach(changes::expect);
    changes.expect(fact(player));
  }

  List<Fact> facts() {
    List<Fact> facts = new ArrayList<>(roles());
    facts.add(Fact.at(List.of("locked"), () -> locked ? true : null));
    facts.add(Fact.at(List.of("players"), Map::of));
    names.keySet().forEach(player -> facts.add(fact(player)));
    return facts;
  }

  private List<Fact> roles() {
    return List.of(
        Fact.at(List.of("host"), () -> host), Fact.at(List.of("founder"), () -> founder));
  }

  private Fact fact(PlayerId player) {
    return Fact.at(List.of("players", player.toString()), () -> view(player));
  }

  private @Nullable PlayerView view(PlayerId player) {
    String name = names.get(player);
    return name == null
        ? null
        : new PlayerView(
            name, inUse.contains(player) ? null : true, vacant.contains(player) ? true : null);
  }
}
