package dev.gridlog.jigsaw.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether pieces go only where they fit, or anywhere on a table. */
public enum Mode {
  @JsonProperty("slots")
  SLOTS,
  @JsonProperty("table")
  TABLE
}
