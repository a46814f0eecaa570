/** Runs that break things under the real jar, and check that nothing acknowledged is lost. */
@NullMarked
package dev.gridlog.load.fault;

import org.jspecify.annotations.NullMarked;
