/** Sets a profile against another, or against budgets. */
@NullMarked
package dev.tenure.analysis.compare;

import org.jspecify.annotations.NullMarked;
