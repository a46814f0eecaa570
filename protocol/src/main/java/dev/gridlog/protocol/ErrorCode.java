package dev.gridlog.protocol;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Why a request was refused. Later versions add codes, which read here as {@link #UNKNOWN}. */
public enum ErrorCode {
  BAD_JSON,
  UNKNOWN_TYPE,
  BAD_REQUEST,
  NOT_JOINED,
  NOT_FOUND,
  BAD_TOKEN,
  FORBIDDEN,
  ID_REUSED,
  WRONG_PHASE,
  RATE_LIMITED,
  TOO_LARGE,
  SESSION_FULL,
  /** The one code after which the command may have been applied: resume to find out. */
  UNAVAILABLE,
  BUSY,
  BAD_PUZZLE,
  BAD_CELL,
  NOTHING_TO_UNDO,
  NOTHING_TO_REDO,
  TOO_SHORT,
  NOT_ON_BOARD,
  NOT_A_WORD,
  ALREADY_FOUND,
  DOES_NOT_FIT,
  /** A fault in the server. The request changed nothing. */
  SERVER_ERROR,
  @JsonEnumDefaultValue
  UNKNOWN;

  /** The code as it is written in a message, such as {@code bad_cell}. */
  @JsonValue
  public String wireName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
