/** The collector as the VM reports it: collections, pauses and the bytes in each generation. */
@NullMarked
package dev.tenure.recorder.gc;

import org.jspecify.annotations.NullMarked;
