/**
 * The fold of one log: a board with its seats and chat, and its events' stored form. No threads.
 */
@NullMarked
package dev.gridlog.table;

import org.jspecify.annotations.NullMarked;
