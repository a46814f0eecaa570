package dev.gridlog.game.contest;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How much help a Daily was played with. Those with less rank first. */
public enum HelpUsed {
  @JsonProperty("none")
  NONE,
  @JsonProperty("hints")
  HINTS,
  /** The solver or a bot made moves. */
  @JsonProperty("solver")
  SOLVER
}
