package dev.gridlog.game;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The phase that every game reports. */
public enum Status {
  @JsonProperty("waiting")
  WAITING,
  @JsonProperty("playing")
  PLAYING,
  @JsonProperty("finished")
  FINISHED
}
