package dev.gridlog.game.view;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A change in UTF-8: once for all who see only what is public, and once for each who sees more. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are shared, and never changed or compared.
public record Patches(byte[] shared, Map<Viewer, byte[]> personal) {
  /** Writes the change for a spectator, and again for each of the audience whom it singles out. */
  public static Patches of(Consumer<Patch> change, Predicate<Viewer> audience) {
    Set<Viewer> owners = new HashSet<>();
    byte[] shared =
        write(
            change,
            owner -> {
              owners.add(owner);
              return false;
            });
    if (owners.isEmpty()) {
      return new Patches(shared, Map.of());
    }
    Map<Viewer, byte[]> personal = new HashMap<>();
    for (Viewer owner : owners) {
      byte[] own = audience.test(owner) ? write(change, owner::equals) : shared;
      if (!Arrays.equals(own, shared)) {
        personal.put(owner, own);
      }
    }
    return new Patches(shared, Map.copyOf(personal));
  }

  private static byte[] write(Consumer<Patch> change, Predicate<Viewer> isViewer) {
    return JsonWriter.bytes(json -> change.accept(new Patch(json, isViewer)));
  }

  /** The change as a tree, for one viewer, or with null, for a spectator. */
  public static JsonNode treeOf(Consumer<Patch> change, @Nullable Viewer viewer) {
    return JsonWriter.tree(json -> change.accept(new Patch(json, it -> it.equals(viewer))));
  }

  /** The patch of a viewer, or with null, of a spectator. */
  public byte[] seenBy(@Nullable Viewer viewer) {
    return viewer == null ? shared : personal.getOrDefault(viewer, shared);
  }
}
