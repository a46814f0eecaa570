package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;

import dev.gridlog.game.Changes;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Fact;
import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.SessionEvent.PlayerJoined;
import dev.gridlog.session.SessionEvent.PlayerLeft;
import dev.gridlog.session.SessionEvent.PlayerRenamed;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who sits at a table, and who is host. */
final class Seats {
  /** A player who left stays listed, so that their moves and their chat keep a name. */
  private record PlayerView(String name, @Nullable Boolean left) {}

  private final Map<PlayerId, String> names = new LinkedHashMap<>();

  /** Only for the seats in use, oldest first. */
  private final Map<PlayerId, String> tokenHashes = new LinkedHashMap<>();

  private @Nullable PlayerId host;

  boolean isSeated(PlayerId player) {
    return tokenHashes.containsKey(player);
  }

  boolean isHost(PlayerId player) {
    return player.equals(host);
  }

  Optional<PlayerId> withToken(String token) {
    String hash = Secrets.hashOf(token);
    return tokenHashes.keySet().stream()
        .filter(seat -> hash.equals(tokenHashes.get(seat)))
        .findAny();
  }

  PlayerId nextPlayer() {
    return new PlayerId(names.size() + 1);
  }

  /** Decides the event that seats {@link #nextPlayer}. */
  PlayerJoined decideJoin(@Nullable String name, String token) {
    if (tokenHashes.size() >= Limits.PLAYERS) {
      throw new Refusal(
          SESSION_FULL, "all " + Limits.PLAYERS + " seats are taken, but you can still watch");
    }
    String wanted = name != null ? name : "Player " + nextPlayer().number();
    return new PlayerJoined(unusedName(wanted, nextPlayer()), host == null, Secrets.hashOf(token));
  }

  Decision decideRename(PlayerId player, String wanted) {
    String name = unusedName(wanted, player);
    return name.equals(names.get(player)) ? Decision.NOTHING : Decision.of(new PlayerRenamed(name));
  }

  /** A host's role passes to whoever has been seated longest. */
  Decision decideLeave(PlayerId player) {
    PlayerId heir =
        tokenHashes.keySet().stream().filter(seat -> !seat.equals(player)).findFirst().orElse(null);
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
    return tokenHashes.keySet().stream()
        .anyMatch(seat -> !seat.equals(player) && name.equalsIgnoreCase(names.get(seat)));
  }

  void join(PlayerId player, PlayerJoined event, Changes changes) {
    expect(player, changes);
    names.put(player, event.name());
    tokenHashes.put(player, event.tokenHash());
    if (event.host()) {
      host = player;
    }
  }

  void rename(PlayerId player, PlayerRenamed event, Changes changes) {
    expect(player, changes);
    names.replace(player, event.name());
  }

  void leave(PlayerId player, PlayerLeft event, Changes changes) {
    expect(player, changes);
    tokenHashes.remove(player);
    if (isHost(player)) {
      host = event.newHost();
    }
  }

  private void expect(PlayerId player, Changes changes) {
    changes.expect(hostFact());
    changes.expect(fact(player));
  }

  List<Fact> facts() {
    List<Fact> facts = new ArrayList<>(List.of(hostFact(), Fact.at(List.of("players"), Map::of)));
    names.keySet().forEach(player -> facts.add(fact(player)));
    return facts;
  }

  private Fact hostFact() {
    return Fact.at(List.of("host"), () -> host);
  }

  private Fact fact(PlayerId player) {
    return Fact.at(List.of("players", player.toString()), () -> view(player));
  }

  private @Nullable PlayerView view(PlayerId player) {
    String name = names.get(player);
    return name == null ? null : new PlayerView(name, isSeated(player) ? null : true);
  }
}
