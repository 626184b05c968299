package dev.tenure.recorder.jfr;

import dev.tenure.recorder.hotspot.NeedsNewerJava;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import org.jspecify.annotations.Nullable;

/** JFR writes each event once, for all recordings, so the application's would gain Tenure's. */
@NeedsNewerJava
final class OtherRecordings {
  private OtherRecordings() {}

  /** Does not start JFR. */
  static boolean areRunning(@Nullable Recording own) {
    if (FlightRecorder.isInitialized()) {
      for (Recording each : FlightRecorder.getFlightRecorder().getRecordings()) {
        if (!each.equals(own) && each.getState() == RecordingState.RUNNING) {
          return true;
        }
      }
    }
    return false;
  }
}
