/** The speed targets, each measured on the real jar, beside Colyseus where it has an equal. */
@NullMarked
package dev.gridlog.load.speed;

import org.jspecify.annotations.NullMarked;
