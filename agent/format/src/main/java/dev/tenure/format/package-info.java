/** What a recording holds, its writer and its reader. docs/recording.md describes the file. */
@NullMarked
package dev.tenure.format;

import org.jspecify.annotations.NullMarked;
