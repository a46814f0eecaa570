package dev.gridlog.kakuro.rules;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether players share one grid, or have one each. */
enum Mode {
  @JsonProperty("coop")
  COOP,
  @JsonProperty("race")
  RACE
}
