/** The commands: each turns its arguments into a profile, and hands that to a report. */
@NullMarked
package dev.tenure.cli;

import org.jspecify.annotations.NullMarked;
