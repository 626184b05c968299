/** A program that does what has made other agents crash or hang their JVM. */
@NullMarked
package dev.tenure.it.portable.ordeal;

import org.jspecify.annotations.NullMarked;
