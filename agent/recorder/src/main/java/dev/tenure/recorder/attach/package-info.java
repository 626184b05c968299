/**
 * Rewrites the classes that matter in a JVM that is already running, without stalling or slowing
 * it.
 */
@NullMarked
package dev.tenure.recorder.attach;

import org.jspecify.annotations.NullMarked;
