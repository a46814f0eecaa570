/** What games say of a contest: places, handicaps and results. */
@NullMarked
package dev.gridlog.game.contest;

import org.jspecify.annotations.NullMarked;
