package dev.gridlog.kakuro.state;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How much help a game allows. */
public enum Help {
  @JsonProperty("none")
  NONE,
  /** Candidates, checks and hints, none of which places a digit. */
  @JsonProperty("hints")
  HINTS,
  @JsonProperty("all")
  ALL
}
