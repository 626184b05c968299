package dev.tenure.analysis;

import dev.tenure.format.Counter;
import dev.tenure.format.Distribution;
import dev.tenure.format.GcEvent;
import dev.tenure.format.Header;
import dev.tenure.format.Note;
import dev.tenure.format.RecordingReader;
import dev.tenure.format.TypeLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a recording, summed.
 *
 * @param complete false if the recording was cut off or is still being written
 * @param sites those that put most into old come first
 * @param collections the events that the recording still has; {@code totals} counts them all
 * @param examinedMillis the end of each interval in which old was collected or marked, from the
 *     start of the recording
 * @param waitingAtAge the bytes that the last young collection left in survivor space, by age
 * @param layouts by the name of the type
 */
public record Profile(
    Header header,
    boolean complete,
    Totals totals,
    List<Site> sites,
    List<Moment> timeline,
    List<GcEvent> collections,
    List<Long> examinedMillis,
    Distribution waitingAtAge,
    Map<String, TypeLayout> layouts,
    List<Note> notes) {

  public static Profile read(Path recording, Scope scope) throws IOException {
    ProfileBuilder builder = new ProfileBuilder(scope);
    RecordingReader.read(recording, builder);
    return builder.build(recording.toString());
  }

  public double sum(Quantity quantity) {
    return sites.stream().mapToDouble(site -> site.sum(quantity)).sum();
  }

  /** What a site's share is taken of: the sum, and what the VM saw of sites that are not known. */
  public double whole(Quantity quantity) {
    return sum(quantity)
        + switch (quantity) {
          case ALLOCATED_BYTES -> allocationCoverage().unseenBytes();
          case ENTERED_OLD_BYTES -> promotionCoverage().unseenBytes();
          default -> 0;
        };
  }

  public boolean oldExamined() {
    return !examinedMillis.isEmpty();
  }

  public Gaps gaps() {
    return totals.gaps();
  }

  /** Why no object was followed, or null if they were. */
  public @Nullable String noAgesBecause() {
    return gaps().noAges();
  }

  public Coverage allocationCoverage() {
    boolean measured = notes.stream().noneMatch(note -> note.kind == Note.Kind.NO_TOTAL);
    return new Coverage(
        sum(Quantity.ALLOCATED_BYTES), measured ? (double) totals.get(Counter.ALLOCATED_BYTES) : 0);
  }

  /** Leaves out the collections whose promotion the VM does not state exactly. */
  public Coverage promotionCoverage() {
    return !gaps().show(Quantity.PROMOTED_BYTES)
        ? new Coverage(0, 0)
        : new Coverage(
            (double) totals.get(Counter.COMPARED_SAMPLED_BYTES),
            (double) totals.get(Counter.COMPARED_VM_BYTES));
  }
}
