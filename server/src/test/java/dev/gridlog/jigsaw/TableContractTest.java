package dev.gridlog.jigsaw;

import dev.gridlog.jigsaw.plugin.JigsawPlugin;
import dev.gridlog.testing.GameContract;
import java.util.Map;
import java.util.Set;

class TableContractTest extends GameContract {
  TableContractTest() {
    super(
        new JigsawPlugin(),
        Map.of("mode", "table", "size", "2x3", "rotation", true),
        "move k{1,2,3,4,5,6} {0,1,2.1} {0,1} 0",
        "move k{1,2,3,4,5,6} {-2,-1,0} {2,2.9} 0",
        "move k{1,2,3,4,5,6} {-2,-1} {2,2.9} {0,0,1}",
        "move k{1,2,3,4,5,6} {-2,-1,0} {2,3} 0",
        "{step,hint,gather,gather edges,spread,step,hint,solve}");
  }

  @Override
  protected Set<String> fieldsNotUndone() {
    return Set.of("hint");
  }

  @Override
  protected Set<String> eventsOfOtherModes() {
    return Set.of("piece_placed", "piece_lifted", "piece_deduced");
  }
}
