/**
 * Play without a browser: typed lines become requests, and messages become sentences and ASCII
 * boards.
 */
@NullMarked
package dev.gridlog.text;

import org.jspecify.annotations.NullMarked;
