/** What an operator does to stored logs: verify, repair, rebuild and erase. */
@NullMarked
package dev.gridlog.archive.upkeep;

import org.jspecify.annotations.NullMarked;
