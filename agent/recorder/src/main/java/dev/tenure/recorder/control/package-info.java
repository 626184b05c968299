/** How the command line and the agent talk: through files that only their user can read. */
@NullMarked
package dev.tenure.recorder.control;

import org.jspecify.annotations.NullMarked;
