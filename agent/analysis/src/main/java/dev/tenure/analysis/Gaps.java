package dev.tenure.analysis;

import dev.tenure.format.Note;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a recording's collector or JVM hid. Each is the reason, or null if there is no such gap: see
 * the {@link Note.Kind} of the same name.
 */
public record Gaps(
    @Nullable String noAges,
    @Nullable String noGenerations,
    @Nullable String noPromotion,
    @Nullable String noYoungSurvival) {
  private static final Set<Quantity> OF_ALLOCATION =
      EnumSet.range(Quantity.ALLOCATED_BYTES, Quantity.UNFOLLOWED_BYTES);
  private static final Set<Quantity> OF_FIRST_COLLECTION =
      EnumSet.of(Quantity.SURVIVED_BYTES, Quantity.DIED_EDEN_BYTES);
  private static final Set<Quantity> OF_LIFE =
      EnumSet.of(Quantity.LIVE_BYTES, Quantity.LIVE_OBJECTS, Quantity.UNEXAMINED_BYTES);

  static Gaps of(List<Note> notes) {
    return new Gaps(
        textOf(notes, Note.Kind.NO_AGES),
        textOf(notes, Note.Kind.NO_GENERATIONS),
        textOf(notes, Note.Kind.NO_PROMOTION),
        textOf(notes, Note.Kind.NO_YOUNG_SURVIVAL));
  }

  private static @Nullable String textOf(List<Note> notes, Note.Kind kind) {
    return notes.stream().filter(n -> n.kind == kind).map(n -> n.text).findFirst().orElse(null);
  }

  /** Why no site has this figure, or null if sites can. */
  public @Nullable String hide(Quantity quantity) {
    if (OF_ALLOCATION.contains(quantity)) {
      return null;
    } else if (noAges != null || OF_LIFE.contains(quantity)) {
      return noAges;
    }
    return OF_FIRST_COLLECTION.contains(quantity) ? noYoungSurvival : noPromotion;
  }

  public boolean show(Quantity quantity) {
    return hide(quantity) == null;
  }

  /** The figure that best says who fills the heap. */
  public Quantity filling() {
    return noPromotion == null ? Quantity.ENTERED_OLD_BYTES : Quantity.LIVE_BYTES;
  }
}
