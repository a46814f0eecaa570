package dev.gridlog.kakuro;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gridlog.protocol.Refusal;

/** How much help a game allows. */
enum Help {
  @JsonProperty("none")
  NONE,
  /** Candidates, checks and hints, none of which places a digit. */
  @JsonProperty("hints")
  HINTS,
  @JsonProperty("all")
  ALL;

  /** Refuses a command that needs more help than this. */
  void require(Help needed, String command) {
    if (compareTo(needed) < 0) {
      throw new Refusal(
          FORBIDDEN,
          "%s is off: this game was made with %s"
              .formatted(command, this == NONE ? "no help" : "hints only"));
    }
  }
}
