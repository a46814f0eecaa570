package dev.gridlog.kakuro.state;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.view.Patch;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Kakuro at one moment, played together or as a race. */
public sealed interface KakuroState extends GameState<KakuroState> permits Coop, Race {
  /** It has one of the two. */
  record Snapshot(Coop.@Nullable Snapshot coop, Race.@Nullable Snapshot race) {}

  Setup setup();

  /** The sheet that a player writes on. */
  Sheet sheetOf(PlayerId player);

  Snapshot toSnapshot();

  /** Goes from a game's first state to that of a snapshot. */
  KakuroState restore(Snapshot snapshot);

  @Override
  default Map<String, ?> nextOptions(JsonNode changed) {
    return setup().nextOptions();
  }

  /** The state after an event, but for what that writes. */
  KakuroState after(KakuroEvent event, Stamp stamp);

  KakuroState write(List<CellWrite> writes, Stamp stamp);

  /** Writes what a player's writes have changed. */
  void patchTo(KakuroState after, List<CellWrite> writes, PlayerId by, Patch patch);
}
