/** Small programs that each show one behaviour of the heap. {@code tenure demo} runs them. */
@NullMarked
package dev.tenure.demo;

import org.jspecify.annotations.NullMarked;
