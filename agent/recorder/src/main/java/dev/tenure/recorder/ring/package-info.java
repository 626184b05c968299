/** Carries samples and collections from any thread to the recorder thread, without blocking. */
@NullMarked
package dev.tenure.recorder.ring;

import org.jspecify.annotations.NullMarked;
