/** Text: a game's own, and what users type or save. */
@NullMarked
package dev.gridlog.game.text;

import org.jspecify.annotations.NullMarked;
