package dev.gridlog.jigsaw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.HashMap;
import java.util.Map;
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
  void othersSeeThePieceThatIHold() {
    bob.say("{'type':'cursor','holding':'k9'}")
        .say("{'type':'cursor','cell':'r1c3','holding':'k2'}")
        .synced();
    ann.synced();

    assertThat(ann.seen("presence").toString())
        .contains("\"cell\":\"r1c3\",\"holding\":\"k2\"")
        .doesNotContain("k9");
  }

  @Test
  void aDragIsShownLiveAndTheFirstToGrabAPieceKeepsIt() {
    TestClient ann = server.connect().enter("create jigsaw table 12");
    TestClient bob = server.join(ann, "Bob");
    String drag = "{'type':'cursor','holding':'k2','x':%s,'y':-1}";

    ann.say(drag, 1.5).synced();
    bob.say(drag, 2.5).synced();
    ann.say("{'type':'cursor'}").synced();
    bob.say(drag, 3.5).synced();
    ann.synced();

    assertThat(bob.seen("presence").toString()).contains("\"holding\":\"k2\",\"x\":1.5,\"y\":-1.0");
    assertThat(ann.seen("presence").toString()).contains("\"x\":3.5").doesNotContain("2.5");
    assertThat(ann.seq).as("no drag is an event").isEqualTo(3);
  }

  @Test
  void aDropsPatchIsNoLongerForAGroupOf500() {
    TestClient ann = server.connect().enter("create jigsaw table 25x40");
    Map<String, String> keys = new HashMap<>();
    ann.state.at("/board/pieces").forEachEntry((key, it) -> keys.put(it.get("home").asText(), key));
    for (int i = 0; i < 500; i++) {
      String key = keys.get("r%dc%d".formatted(i / 25 + 1, i % 25 + 1));
      ann.does("move %s %d.5 %d.5", key, i % 25, i / 25);
    }

    ann.does("move %s 1.5 2.5", keys.get("r25c40"));
    ann.does("move %s 1.5 2.5", keys.get("r1c1"));
    ann.does("move %s 0 0", keys.get("r1c1"));

    assertThat(ann.seen("diff").subList(500, 503))
        .allMatch(diff -> diff.at("/patch/board/pieces").size() == 1)
        .allMatch(diff -> diff.get("patch").toString().length() < 80);
    assertThat(ann.state.at("/board/pieces").findValues("on")).hasSize(500);
  }
}
