/** Programs for the tests to fork, compiled for Java 8 so that every JDK can run them. */
@NullMarked
package dev.tenure.it.portable;

import org.jspecify.annotations.NullMarked;
