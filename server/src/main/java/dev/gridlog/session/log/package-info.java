/** What a session keeps of its log, how that is loaded, and the snapshots that it leaves. */
@NullMarked
package dev.gridlog.session.log;

import org.jspecify.annotations.NullMarked;
