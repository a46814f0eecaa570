package dev.gridlog.game.undo;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/**
 * A value for one part of a board, such as a cell's digit. Undo events store these, so as with an
 * event, the record's {@code @JsonTypeName} and its components are for good.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "part")
public interface Write {
  /** The write that leaves the same part empty. Being equal for one part, it also names it. */
  Write erased();
}
