/** Short bursts of JFR's allocation samples, which see what no probe does. */
@NullMarked
package dev.tenure.recorder.jfr;

import org.jspecify.annotations.NullMarked;
