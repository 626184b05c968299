/**
 * Which objects are sampled, what a sample holds, and how the budget of samples is spread over
 * sites.
 */
@NullMarked
package dev.tenure.recorder.sampling;

import org.jspecify.annotations.NullMarked;
