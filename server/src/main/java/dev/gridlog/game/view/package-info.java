/** What each viewer may see of a state, and the patches from one state to the next. */
@NullMarked
package dev.gridlog.game.view;

import org.jspecify.annotations.NullMarked;
