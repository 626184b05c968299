/**
 * Switches off the probes that stop the JIT from removing objects, and accounts for what no probe
 * sees.
 */
@NullMarked
package dev.tenure.recorder.retire;

import org.jspecify.annotations.NullMarked;
