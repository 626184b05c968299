/** Rewriting harms no program, however it loads its classes and whatever compiled them. */
@NullMarked
package dev.tenure.it.rewriting;

import org.jspecify.annotations.NullMarked;
