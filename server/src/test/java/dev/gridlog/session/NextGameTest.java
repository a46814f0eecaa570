package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NextGameTest extends WithTestNode {
  private TestClient ann;
  private TestClient bob;
  private TestClient cy;

  private void sitDownAt(String game) {
    ann = server.connect().enter("create %s name=Ann", game);
    bob = server.join(ann, "Bob");
    cy = server.join(ann, "Cy");
  }

  private TestClient follow(TestClient player) {
    String next = player.synced().at("/next/session").asText();
    return server.connect().enter("resume %s %s", next, player.token());
  }

  @Test
  void seatsNamesNumbersHostLockAndSettingsComeAlong() {
    sitDownAt("kakuro 5x5 hard race sealed=on");
    TestClient dan = server.join(ann, "Dan");
    ann.does("kick p2");
    ann.does("release p4");
    ann.does("lock");
    ann.does("promote p3");
    cy.does("again");

    TestClient next = follow(ann);
    assertThat(next.welcome.get("player").asText()).isEqualTo("p1");
    assertThat(follow(ann).welcome.get("player").asText()).as("her other device").isEqualTo("p1");
    assertThat(next.state)
        .isEqualTo(
            json(
                """
                {'game':'kakuro','status':'waiting','host':'p3','founder':'p3','locked':true,'chat':{},
                 'players':{'p1':{'name':'Ann','filled':0},'p3':{'name':'Cy','filled':0},
                            'p4':{'name':'Dan','filled':0,'vacant':true}},
                 'board':{'size':'5x5','level':'hard','mode':'race','help':'none','cells':{}}}"""));
    for (TestClient gone : List.of(bob, dan)) {
      assertThat(server.connect().refused("resume %s %s", next.session(), gone.token()))
          .isEqualTo("bad_token");
    }
    TestClient host = follow(cy);
    host.does("lock off");
    assertThat(server.join(next, "Eve").welcome.get("player").asText()).isEqualTo("p5");
    host.does("start");
    host.does("finish");
    assertThat(server.load(server.export(host).getBytes(UTF_8))).isCompleted();
  }

  @Test
  void optionsChangeOnlyWhatTheyName() {
    sitDownAt("boggle classic seconds=45 rounds=3");
    ann.does("{'type':'again','game':'boggle','options':{'size':5}}");

    JsonNode board = follow(bob).state.get("board");
    assertThat(Stream.of("size", "minLength", "seconds", "rounds").map(it -> board.get(it).asInt()))
        .containsExactly(5, 4, 45, 3);
  }

  @Test
  void theListingMovesOnAndARemovedPlayerIsNotLedToASeat() {
    sitDownAt("jigsaw 3x4 public=on");
    ann.does("kick p3");
    ann.does("again game=boggle");

    assertThat(server.lobby().findValuesAsText("session")).containsExactly(follow(bob).session());
    assertThat(server.lobby().at("/0/players")).isEqualTo(json("{'it':['Ann','Bob']}").get("it"));
    assertThat(server.join(ann, "Cy").state.get("next").has("session")).isFalse();
  }

  @Test
  void aDoubleClickAndAResendMakeOneGame() {
    sitDownAt("jigsaw 3x4 public=on");
    long seq = ann.does("{'type':'again','id':'a'}");

    assertThat(ann.does("{'type':'again','id':'b'}")).isEqualTo(seq);
    assertThat(ann.ask("{'type':'again','id':'a'}").get("duplicate").asBoolean()).isTrue();
    assertThat(server.real.catalog().after(0, 10).join()).hasSize(2);
    assertThat(follow(bob).state.at("/board/cols").asInt()).isEqualTo(4);
  }

  @Test
  void whoeverSitsDownWhileThePuzzleIsMadeComesAlong() throws InterruptedException {
    sitDownAt("kakuro 5x5");
    BlockingQueue<Runnable> work = server.holdSlowWork();
    ann.say("again");
    Runnable generating = work.take();
    TestClient dan = server.join(ann, "Dan");
    generating.run();
    ann.reply();

    assertThat(follow(dan).welcome.get("player").asText()).isEqualTo("p4");
  }

  @Test
  void aRefusalMakesNothing() {
    sitDownAt("jigsaw 3x4");

    assertThat(bob.refused("again")).isEqualTo("forbidden");
    assertThat(ann.refused("again game=chess")).isEqualTo("bad_request");
    assertThat(ann.refused("{'type':'again','options':{'size':'1x1'}}")).isEqualTo("bad_request");
    assertThat(ann.refused("again %s game=boggle", ann.session())).isEqualTo("bad_request");
    assertThat(ann.refused("again %s", ann.session())).isEqualTo("bad_request");
    assertThat(server.real.catalog().after(0, 10).join()).hasSize(1);
  }
}
