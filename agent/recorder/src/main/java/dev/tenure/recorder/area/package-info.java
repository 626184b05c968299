/** Records the memory outside the heap, the layout of sampled types, and which area has run out. */
@NullMarked
package dev.tenure.recorder.area;

import org.jspecify.annotations.NullMarked;
