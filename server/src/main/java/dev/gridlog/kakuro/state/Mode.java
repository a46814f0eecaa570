package dev.gridlog.kakuro.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether players share one grid, or have one each. */
public enum Mode {
  @JsonProperty("coop")
  COOP,
  @JsonProperty("race")
  RACE
}
