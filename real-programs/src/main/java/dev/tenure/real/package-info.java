/** Programs on real frameworks. Their servers listen on loopback, and only they themselves call. */
@NullMarked
package dev.tenure.real;

import org.jspecify.annotations.NullMarked;
