/** An order service with planted problems. Each class says which verdict it deserves. */
@NullMarked
package dev.tenure.demo.orders;

import org.jspecify.annotations.NullMarked;
