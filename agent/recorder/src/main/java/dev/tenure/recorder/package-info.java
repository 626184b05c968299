/**
 * What runs in the profiled JVM. This package starts, wires and stops the parts in the packages
 * below it.
 */
@NullMarked
package dev.tenure.recorder;

import org.jspecify.annotations.NullMarked;
