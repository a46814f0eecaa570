/**
 * Running sessions: the order of requests, exactly-once commands, timers, and diffs for each
 * viewer. The network is behind {@link dev.gridlog.session.Peer}.
 */
@NullMarked
package dev.gridlog.session;

import org.jspecify.annotations.NullMarked;
