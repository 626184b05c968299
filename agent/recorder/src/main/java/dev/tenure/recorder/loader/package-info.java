/** Counts class loaders and their classes, without holding or calling any of them. */
@NullMarked
package dev.tenure.recorder.loader;

import org.jspecify.annotations.NullMarked;
