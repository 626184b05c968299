/**
 * The memory outside the heap, layouts, errors for lack of memory, and the textbook's experiments.
 */
@NullMarked
package dev.tenure.it.areas;

import org.jspecify.annotations.NullMarked;
