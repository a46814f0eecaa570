package dev.gridlog.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Fact;
import dev.gridlog.game.Viewer;
import dev.gridlog.protocol.MergePatch;
import dev.gridlog.protocol.Wire;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the facts that one event touches before and after it, and makes patches of the change. */
public final class ChangedFacts implements Changes {

  /**
   * One patch for all who see only public facts, and a whole patch for each viewer who sees more.
   */
  public record Patches(ObjectNode shared, Map<Viewer, ObjectNode> personal) {
    public ObjectNode seenBy(Viewer viewer) {
      return personal.getOrDefault(viewer, shared);
    }
  }

  private record Place(@Nullable Viewer owner, List<String> path) {}

  private record Watched(Fact fact, @Nullable Object before) {}

  private record Change(Fact fact, JsonNode patch) {}

  /** Public facts first, as personal patches start from theirs; containers before contents. */
  private static final Comparator<Change> BUILD_ORDER =
      Comparator.<Change, Boolean>comparing(change -> change.fact().owner() != null)
          .thenComparingInt(change -> change.fact().path().size());

  private final Map<Place, Watched> watched = new LinkedHashMap<>();

  private final Predicate<Viewer> audience;

  /** Follows the public facts, and the private ones of this audience. */
  public ChangedFacts(Predicate<Viewer> audience) {
    this.audience = audience;
  }

  @Override
  public void expect(Fact fact) {
    if (fact.owner() != null && !audience.test(fact.owner())) {
      return;
    }
    watched.computeIfAbsent(
        new Place(fact.owner(), fact.path()), place -> new Watched(fact, fact.value().get()));
  }

  public Patches patches() {
    ObjectNode shared = JsonNodeFactory.instance.objectNode();
    Map<Viewer, ObjectNode> personal = new HashMap<>();
    for (Change change : changes()) {
      Viewer owner = change.fact().owner();
      ObjectNode patch =
          owner == null ? shared : personal.computeIfAbsent(owner, player -> shared.deepCopy());
      FactTree.put(patch, change.fact().path(), change.patch());
    }
    return new Patches(shared, personal);
  }

  private List<Change> changes() {
    List<Change> changes = new ArrayList<>();
    for (Watched each : watched.values()) {
      Object after = each.fact().value().get();
      if (!Objects.equals(each.before(), after)) {
        changes.add(new Change(each.fact(), MergePatch.between(tree(each.before()), tree(after))));
      }
    }
    changes.sort(BUILD_ORDER);
    return changes;
  }

  private static @Nullable JsonNode tree(@Nullable Object value) {
    return value == null ? null : Wire.tree(value);
  }
}
