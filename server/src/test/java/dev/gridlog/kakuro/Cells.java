package dev.gridlog.kakuro;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.Scenario;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a {@link Scenario} may expect of a shared Kakuro's cells. */
public final class Cells {
  private Cells() {}

  /** Written like {@code "r2c2=1 r2c3=2"}. */
  public static Consumer<Scenario> digitsAre(String expected) {
    return game ->
        assertThat(
                cellsWith("digit", game)
                    .map(cell -> cell.getKey() + "=" + cell.getValue().get("digit"))
                    .collect(Collectors.joining(" ")))
            .isEqualTo(expected);
  }

  static Consumer<Scenario> conflictsAre(String... expected) {
    return game ->
        assertThat(cellsWith("conflict", game).map(Map.Entry::getKey)).containsExactly(expected);
  }

  public static Consumer<Scenario> cellIs(String cell, String json) {
    return game -> game.thenBoardHas("cells/" + cell, json);
  }

  private static Stream<Map.Entry<String, JsonNode>> cellsWith(String field, Scenario game) {
    return game.view(null).at("/board/cells").properties().stream()
        .filter(cell -> cell.getValue().has(field))
        .sorted(Map.Entry.comparingByKey());
  }
}
