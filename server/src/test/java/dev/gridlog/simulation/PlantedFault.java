package dev.gridlog.simulation;

/** A bug that is put in on purpose, to show that the checks can fail. */
enum PlantedFault {
  NONE,
  ACK_BEFORE_COMMIT,
  NO_DEDUPLICATION,
  SNAPSHOT_WITHOUT_RECEIPTS,
  SKIPPED_DIFF,
  LEAKED_SECRET,
  RESUMES_STAY_ON_THEIR_NODE,
  WRONG_PATCH_VALUE,
  KICK_BY_A_GUEST,
  PRESENCE_STAYS_ON_ITS_NODE,
  READS_SKIP_THE_TAIL,
  NO_WAITING_RULE,
  SUMMARY_NOT_UPDATED
}
