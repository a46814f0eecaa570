package dev.gridlog.game.view;

import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.MergePatch;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class PatchesTest {
  private static final PlayerId ANN = new PlayerId(1);
  private static final PlayerId BOB = new PlayerId(2);

  private static Patches between(Consumer<View> before, Consumer<View> after) {
    return Patches.between(before, after, everyone -> true);
  }

  @Test
  void holdsOnlyWhatWasAddedChangedOrRemoved() {
    Patches patches =
        between(
            view ->
                view.put("same", 1).put("changed", 1).flag("gone", true).in("still").put("a", 1),
            view ->
                view.put("same", 1)
                    .put("changed", 2)
                    .flag("gone", false)
                    .put("new", 3)
                    .put("absent", null)
                    .in("still")
                    .put("a", 1));

    assertThat(patches.shared()).isEqualTo(json("{'changed':2,'gone':null,'new':3}"));
    assertThat(patches.personal()).isEmpty();
  }

  @Test
  void anObjectIsThereEvenWhenEmptyAndGoesAsAWhole() {
    assertThat(between(view -> view.in("old").put("a", 1), view -> view.in("new")).shared())
        .isEqualTo(json("{'old':null,'new':{}}"));
  }

  @Test
  void aValueIsPatchedMemberByMember() {
    assertThat(
            between(
                    view -> view.put("cell", Map.of("digit", 1, "by", "p1", "conflict", true)),
                    view -> view.put("cell", Map.of("digit", 2, "by", "p1")))
                .shared())
        .isEqualTo(json("{'cell':{'digit':2,'conflict':null}}"));
  }

  @Test
  void aSecretGoesOnlyToItsOwnerTogetherWithWhatIsPublic() {
    Patches patches =
        between(
            view -> view.in("board").put("hint", 1).onlyFor(ANN, own -> own.put("old", 1)),
            view -> view.in("board").put("count", 1).onlyFor(ANN, own -> own.put("new", 2)));

    assertThat(patches.seenBy(ANN))
        .isEqualTo(json("{'board':{'hint':null,'count':1,'old':null,'new':2}}"));
    for (Viewer other : Arrays.asList(BOB, Viewer.REPLAY, null)) {
      assertThat(patches.seenBy(other)).isEqualTo(json("{'board':{'hint':null,'count':1}}"));
    }
  }

  @Test
  void aSecretThatIsNoLongerShownIsRemoved() {
    Patches patches =
        between(
            view -> view.in("board").onlyFor(ANN, own -> own.put("a", 1)),
            view -> view.in("board"));

    assertThat(patches.seenBy(ANN)).isEqualTo(json("{'board':{'a':null}}"));
    assertThat(patches.shared()).isEmpty();
  }

  @Test
  void anOwnerWhoseSecretIsUnchangedSharesThePublicPatch() {
    Consumer<View> secret = view -> view.in("board").onlyFor(ANN, own -> own.put("a", 1));

    assertThat(between(secret, secret.andThen(view -> view.put("b", 1))).personal()).isEmpty();
  }

  @Test
  void aSecretIsNotWorkedOutForSomeoneOutsideTheAudience() {
    Consumer<View> secret = view -> view.onlyFor(BOB, own -> fail("shown"));

    assertThat(Patches.between(secret, secret, ANN::equals).personal()).isEmpty();
  }

  @Test
  void aFieldMayGoFromSecretToPublicAndBack() {
    List<Consumer<View>> values =
        List.of(
            view -> {},
            view -> view.put("hand", 5),
            view -> view.put("hand", Map.of("a", 1, "b", 2)),
            view -> view.in("hand").put("b", 2).put("c", 3));
    for (Consumer<View> hidden : values) {
      for (Consumer<View> shown : values) {
        Consumer<View> secret = view -> view.in("board").onlyFor(ANN, hidden);
        Consumer<View> open = view -> shown.accept(view.in("board"));
        for (Viewer viewer : Arrays.asList(ANN, BOB, null)) {
          assertPatchAddsUp(secret, open, viewer);
          assertPatchAddsUp(open, secret, viewer);
        }
      }
    }
  }

  private static void assertPatchAddsUp(
      Consumer<View> before, Consumer<View> after, Viewer viewer) {
    JsonNode old = between(nothing -> {}, before).seenBy(viewer);
    assertThat(MergePatch.apply(old, between(before, after).seenBy(viewer)))
        .isEqualTo(between(nothing -> {}, after).seenBy(viewer));
  }
}
