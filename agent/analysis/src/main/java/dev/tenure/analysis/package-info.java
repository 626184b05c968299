/** Sums a recording into a profile: figures with margins for each site, beside the VM's own. */
@NullMarked
package dev.tenure.analysis;

import org.jspecify.annotations.NullMarked;
