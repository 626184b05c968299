/** Puts probes into a class file, with ASM. It computes no frame and loads no class. */
@NullMarked
package dev.tenure.recorder.bytecode;

import org.jspecify.annotations.NullMarked;
