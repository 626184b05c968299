/** Follows a recording while it is written, and shows it on a terminal. */
@NullMarked
package dev.tenure.cli.live;

import org.jspecify.annotations.NullMarked;
