package dev.gridlog.game.view;

import static dev.gridlog.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class PatchesTest {
  private static final PlayerId ANN = new PlayerId(1);
  private static final PlayerId BOB = new PlayerId(2);

  /** Patches as their viewers read them. */
  private record Read(Patches patches) {
    JsonNode shared() {
      return seenBy(null);
    }

    JsonNode seenBy(Viewer viewer) {
      return Json.withNoNameTwice(patches.seenBy(viewer));
    }

    Map<Viewer, byte[]> personal() {
      return patches.personal();
    }
  }

  private record Entry(Integer digit, PlayerId by, List<Integer> marks, Entry inner) {}

  private static Read of(Consumer<Patch> change) {
    return new Read(Patches.of(change, everyone -> true));
  }

  private static Read between(Consumer<View> before, Consumer<View> after) {
    return of(patch -> patch.between(before, after));
  }

  @Test
  void aRecordIsPatchedComponentByComponent() {
    Entry before = new Entry(1, ANN, List.of(1, 2), new Entry(1, ANN, null, null));
    Entry after = new Entry(null, ANN, List.of(1), new Entry(1, BOB, null, null));

    assertThat(of(patch -> patch.change("a", before, after).change("b", null, after)).shared())
        .isEqualTo(
            json(
                "{'a':{'digit':null,'marks':[1],'inner':{'by':'p2'}},'b':{'by':'p1','marks':[1],'inner':{'digit':1,'by':'p2'}}}"));
  }

  @Test
  void anObjectInWhichNothingChangesIsLeftOutUnlessItIsAdded() {
    Consumer<Patch> nothing = inner -> inner.in("deep", deep -> deep.change("a", 1, 1));

    assertThat(of(patch -> patch.in("kept", nothing).add("added", nothing)).shared())
        .isEqualTo(json("{'added':{}}"));
  }

  @Test
  void textIsWrittenAsOnTheWire() {
    String text = "\"\\\n ö🙂 \ud83d";

    assertThat(Patches.of(patch -> patch.change(text, null, text), nobody -> false).shared())
        .asString(UTF_8)
        .isEqualTo(Wire.line(Map.of(text, text)));
  }

  @Test
  void holdsOnlyWhatWasAddedChangedOrRemoved() {
    Read patches =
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
    Read patches =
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
    Read patches =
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

    assertThat(Patches.of(patch -> patch.between(secret, secret), ANN::equals).personal())
        .isEmpty();
  }

  @Test
  void aSecretThatTurnsPublicReachesItsOwnerWhole() {
    Read patches =
        between(
            view -> view.onlyFor(ANN, own -> own.in("hand").put("a", 1).put("b", 2)),
            view -> view.in("hand").put("a", 1));

    assertThat(patches.seenBy(ANN)).isEqualTo(json("{'hand':{'a':1,'b':null}}"));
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
