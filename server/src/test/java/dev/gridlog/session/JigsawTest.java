package dev.gridlog.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class JigsawTest extends WithTestNode {
  private TestClient ann;
  private TestClient bob;

  @BeforeEach
  void sitDown() {
    ann = server.createJigsaw();
    bob = server.join(ann, "Bob");
  }

  private String cellOf(String piece) {
    return ann.synced().at("/board/pieces/" + piece + "/cell").asText("tray");
  }

  @Test
  void aPieceGoesOnlyWhereItFits() {
    assertThat(ann.refused("place k2 r1c2 1")).isEqualTo("does_not_fit");
    assertThat(ann.refused("place k3 r1c2 0")).isEqualTo("does_not_fit");
    assertThat(ann.refused("place k2 r2c1 0")).isEqualTo("bad_cell");
    assertThat(ann.refused("lift k1")).isEqualTo("bad_request");
    ann.does("place k2 r1c2 0");

    assertThat(bob.refused("place k3 r1c2 0")).isEqualTo("does_not_fit");
  }

  @Test
  void undoLeavesAloneAPlacementThatNoLongerFits() {
    ann.does("place k2 r1c4 0");
    ann.does("lift k2");
    bob.does("place k3 r1c4 0");

    assertThat(ann.refused("undo")).isEqualTo("nothing_to_undo");
    bob.does("undo");
    ann.does("undo");
    assertThat(cellOf("k2")).isEqualTo("r1c4");
  }

  @Test
  void aSolveMovesAStrayPieceAndIsUndoneWhole() {
    bob.does("place k2 r1c4 0");
    ann.does("solve");
    assertThat(ann.state.get("status").asText()).isEqualTo("finished");

    ann.does("undo");

    assertThat(List.of(cellOf("k2"), cellOf("k4"))).containsExactly("r1c4", "tray");
  }

  @Test
  void othersSeeThePieceThatIHold() {
    bob.say("{'type':'cursor','holding':'k9'}")
        .say("{'type':'cursor','cell':'r1c3','holding':'k2'}")
        .synced();
    ann.synced();

    assertThat(ann.seen("presence").toString())
        .contains("\"cell\":\"r1c3\",\"holding\":\"k2\"")
        .doesNotContain("k9");
  }
}
