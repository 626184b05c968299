/** Every collector on every JDK, against the GC log and programs whose objects have known fates. */
@NullMarked
package dev.tenure.it.collectors;

import org.jspecify.annotations.NullMarked;
