package dev.gridlog.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class MergePatchTest {
  private static JsonNode json(String text) {
    return Wire.decodeObject(text.replace('\'', '"').getBytes(UTF_8));
  }

  @Test
  void mergesObjectsReplacesListsAndRemovesNulls() {
    JsonNode target = json("{'cell':{'digit':1,'marks':[1,2]},'host':'p1','status':'playing'}");
    JsonNode untouched = target.deepCopy();

    JsonNode result =
        MergePatch.apply(target, json("{'cell':{'marks':[3]},'host':null,'new':{'a':1,'b':null}}"));

    assertThat(result)
        .isEqualTo(json("{'cell':{'digit':1,'marks':[3]},'status':'playing','new':{'a':1}}"));
    assertThat(target).isEqualTo(untouched);
  }

  @Test
  void aPatchHoldsOnlyWhatChanged() {
    JsonNode patch =
        MergePatch.between(
            json("{'a':{'x':1,'y':2},'b':1,'c':1}"), json("{'a':{'x':1,'y':3},'b':1}"));

    assertThat(patch).isEqualTo(json("{'a':{'y':3},'c':null}"));
  }

  @Property
  void thePatchBetweenTwoStatesLeadsFromOneToTheOther(
      @ForAll("states") Map<String, Object> from, @ForAll("states") Map<String, Object> to) {
    JsonNode before = Wire.tree(from);
    JsonNode after = Wire.tree(to);

    assertThat(MergePatch.apply(before, MergePatch.between(before, after))).isEqualTo(after);
  }

  @Provide
  Arbitrary<Map<String, Object>> states() {
    return objects(3);
  }

  private static Arbitrary<Map<String, Object>> objects(int depth) {
    Arbitrary<Integer> numbers = Arbitraries.integers().between(0, 2);
    Arbitrary<Object> values =
        depth == 0
            ? numbers.asGeneric()
            : Arbitraries.oneOf(numbers, numbers.list().ofMaxSize(2), objects(depth - 1));
    return Arbitraries.maps(Arbitraries.of("a", "b", "c"), values).ofMaxSize(3);
  }
}
