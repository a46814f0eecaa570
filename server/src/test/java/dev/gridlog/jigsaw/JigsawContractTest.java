package dev.gridlog.jigsaw;

import dev.gridlog.jigsaw.plugin.JigsawPlugin;
import dev.gridlog.testing.GameContract;
import java.util.Map;
import java.util.Set;

class JigsawContractTest extends GameContract {
  JigsawContractTest() {
    super(
        new JigsawPlugin(),
        Map.of("size", "2x3"),
        "place k{2,3,4,5,6} r{1,2}c{1,2,3} {0,1,2,3}",
        "place k{2,3,4,5,6} r{1,2}c3 {0,1,2,3}",
        "lift k{2,3,4,5,6}",
        "{step,step,step,solve,hint}");
  }

  @Override
  protected Set<String> eventsOfOtherModes() {
    return Set.of("piece_moved", "pieces_arranged", "group_deduced");
  }

  @Override
  protected Set<String> fieldsNotUndone() {
    return Set.of("hint");
  }
}
