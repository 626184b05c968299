/** Serves the recording's running totals to Prometheus. It is loaded only for {@code metrics=}. */
@NullMarked
package dev.tenure.recorder.metrics;

import org.jspecify.annotations.NullMarked;
