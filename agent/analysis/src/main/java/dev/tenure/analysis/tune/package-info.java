/** Predicts, from recorded lifetimes, what young collections would do under other flags. */
@NullMarked
package dev.tenure.analysis.tune;

import org.jspecify.annotations.NullMarked;
