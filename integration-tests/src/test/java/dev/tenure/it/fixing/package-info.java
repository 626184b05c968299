/** Tests of `why` and `tune`, and of the page that leads from a finding to its fix. */
@NullMarked
package dev.tenure.it.fixing;

import org.jspecify.annotations.NullMarked;
