/** Follows sampled objects through collections, and books what becomes of them. */
@NullMarked
package dev.tenure.recorder.lifetime;

import org.jspecify.annotations.NullMarked;
