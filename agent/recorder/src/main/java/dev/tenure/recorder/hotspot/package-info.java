/**
 * A thin layer over HotSpot: the only code that knows JNA, Unsafe, object headers or perf counters.
 */
@NullMarked
package dev.tenure.recorder.hotspot;

import org.jspecify.annotations.NullMarked;
