/** Attaching to JVMs that the tests started. */
@NullMarked
package dev.tenure.it.attach;

import org.jspecify.annotations.NullMarked;
