/** Where the recorder's figures go: the open interval, and the recording's file. */
@NullMarked
package dev.tenure.recorder.output;

import org.jspecify.annotations.NullMarked;
