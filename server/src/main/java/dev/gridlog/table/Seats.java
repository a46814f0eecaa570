package dev.gridlog.table;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;

import dev.gridlog.game.Changes;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.table.SessionEvent.PlayerJoined;
import dev.gridlog.table.SessionEvent.PlayerLeft;
import dev.gridlog.table.SessionEvent.PlayerRenamed;
import dev.gridlog.table.SessionEvent.Reopened;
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

/** Who sits at a table, and who is host. */
public final class Seats {
  /** A player who left stays listed, so that their moves and their chat keep a name. */
  private record PlayerView(String name, @Nullable Boolean left, @Nullable Boolean vacant) {}

  /** The event that seats a newcomer, and the seat that it gives them. */
  public record Seating(PlayerId player, Event event) {}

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

  public Seating decideJoin(@Nullable String name, String token) {
    String hash = Secrets.hashOf(token);
    for (PlayerId seat : vacant) {
      if (name != null && name.equalsIgnoreCase(names.get(seat))) {
        return new Seating(seat, new SeatTaken(host == null, hash));
      }
    }
    requireRoom();
    PlayerId player = nextPlayer();
    String wanted = name != null ? name : "Player " + player.number();
    return new Seating(player, new PlayerJoined(unusedName(wanted, player), host == null, hash));
  }

  private PlayerId nextPlayer() {
    return new PlayerId(names.size() + 1);
  }

  private void requireRoom() {
    if (locked) {
      throw new Refusal(FORBIDDEN, "the host has locked this game, but you can still watch");
    }
    if (inUse.size() >= Limits.PLAYERS) {
      throw new Refusal(
          SESSION_FULL, "all " + Limits.PLAYERS + " seats are taken, but you can still watch");
    }
  }

  Decision decideRename(PlayerId player, String wanted) {
    String name = unusedName(wanted, player);
    return name.equals(names.get(player)) ? Decision.NOTHING : Decision.of(new PlayerRenamed(name));
  }

  /** A host's role passes to whoever has been seated longest. */
  Decision decideLeave(PlayerId player) {
    PlayerId heir =
        inUse.stream()
            .filter(seat -> !seat.equals(player) && isSeated(seat))
            .findFirst()
            .orElse(null);
    return Decision.of(new PlayerLeft(isHost(player) ? heir : null));
  }

  private String unusedName(String wanted, PlayerId player) {
    String name = wanted;
    for (int number = 2; isUsedByAnother(name, player); number++) {
      String suffix = " " + number;
      int room = Limits.NAME_CHARACTERS - suffix.length();
      int kept = Math.min(room, wanted.codePointCount(0, wanted.length()));
      name = wanted.substring(0, wanted.offsetByCodePoints(0, kept)) + suffix;
    }
    return name;
  }

  private boolean isUsedByAnother(String name, PlayerId player) {
    return inUse.stream()
        .anyMatch(seat -> !seat.equals(player) && name.equalsIgnoreCase(names.get(seat)));
  }

  /** Refuses an event from a save file whose player could not have done it from their seat. */
  void vet(Event event, Stamp stamp) {
    if (event instanceof Reopened) {
      require(stamp.by() == null, "it is the server's own event, and names no player");
    } else if (event instanceof PlayerJoined joined) {
      requireRoom();
      require(nextPlayer().equals(stamp.by()), "the next seat is " + nextPlayer());
      require(joined.host() == (host == null), "a newcomer is host only if nobody is");
      vetName(joined.name(), nextPlayer());
    } else if (event instanceof SeatTaken taken) {
      require(vacant.contains(stamp.requirePlayer()), "the seat is not vacant");
      require(taken.host() == (host == null), "a newcomer is host only if nobody is");
    } else if (event instanceof SessionEvent || stamp.by() != null) {
      require(isSeated(stamp.requirePlayer()), stamp.by() + " is not seated");
    }
    if (event instanceof PlayerRenamed renamed) {
      vetName(renamed.name(), stamp.player());
    } else if (event instanceof PlayerLeft left && left.newHost() != null) {
      require(
          isSeated(left.newHost()) && !left.newHost().equals(stamp.by()),
          "the new host is not seated");
    }
  }

  private void vetName(String name, PlayerId player) {
    UserText.name(name);
    require(!isUsedByAnother(name, player), "the name is in use");
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new Refusal(BAD_REQUEST, otherwise);
    }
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
