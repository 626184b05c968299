/** Rewrites classes so that each allocation site calls the probe. */
@NullMarked
package dev.tenure.recorder.instrument;

import org.jspecify.annotations.NullMarked;
