package dev.gridlog.game;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/**
 * A value for one part of a board, such as a cell's digit. Moves are made of these. Undo events
 * store them, so as with an {@link Event}, the type's name and its components are for good.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "part")
public interface Write {

  /** The write that leaves the same part empty. Being equal for one part, it also names it. */
  Write erased();
}
