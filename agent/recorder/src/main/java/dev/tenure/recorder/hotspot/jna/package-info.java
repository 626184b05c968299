/**
 * Stand-ins for the JDK classes that Tenure's copy of JNA would otherwise share with the
 * application. The build of agent/jna points it here.
 */
@NullMarked
package dev.tenure.recorder.hotspot.jna;

import org.jspecify.annotations.NullMarked;
