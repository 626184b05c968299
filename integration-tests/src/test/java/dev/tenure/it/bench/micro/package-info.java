/** JMH benchmarks of the two pieces that run on every application thread. */
@NullMarked
package dev.tenure.it.bench.micro;

import org.jspecify.annotations.NullMarked;
