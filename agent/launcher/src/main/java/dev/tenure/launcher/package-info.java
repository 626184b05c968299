/** The jar's entry points. These are the only classes of Tenure that an application can see. */
@NullMarked
package dev.tenure.launcher;

import org.jspecify.annotations.NullMarked;
