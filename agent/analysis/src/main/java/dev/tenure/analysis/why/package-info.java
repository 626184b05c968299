/** Finds what holds objects in a heap dump: the shortest paths to them from GC roots. */
@NullMarked
package dev.tenure.analysis.why;

import org.jspecify.annotations.NullMarked;
