/**
 * Puts probes into a class file. It patches the bytes and copies the rest: parsing each class with
 * a library, in the interpreter, would be most of the agent's start-up.
 */
@NullMarked
package dev.tenure.recorder.bytecode;

import org.jspecify.annotations.NullMarked;
