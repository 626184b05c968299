/** Draws conclusions from a profile: a verdict for each site, and from those the findings. */
@NullMarked
package dev.tenure.analysis.finding;

import org.jspecify.annotations.NullMarked;
