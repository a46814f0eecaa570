package dev.gridlog.kakuro.rules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.view.View;
import java.util.List;
import java.util.Map;

/** A Kakuro at one moment, played together or as a race. */
sealed interface KakuroState extends GameState<KakuroState> permits Coop, Race {
  Setup setup();

  @Override
  default Map<String, ?> nextOptions(JsonNode changed) {
    return setup().nextOptions();
  }

  /** The state after an event, but for what that writes. */
  KakuroState after(KakuroEvent event, Stamp stamp);

  KakuroState write(List<CellWrite> writes, Stamp stamp);

  /** Shows what some writes can change. */
  void show(List<CellWrite> writes, PlayerId by, View view);
}
