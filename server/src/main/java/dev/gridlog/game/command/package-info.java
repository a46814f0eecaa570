/** How a record is read as a command. The JSON Schema, typed lines and help follow from it too. */
@NullMarked
package dev.gridlog.game.command;

import org.jspecify.annotations.NullMarked;
