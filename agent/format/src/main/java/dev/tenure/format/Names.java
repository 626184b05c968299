package dev.tenure.format;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How an enum's constants are spelled in a recording: {@code BORN_OLD} as {@code bornOld}. */
final class Names<E extends Enum<E>> {
  static final Names<Counter> COUNTERS = new Names<>(Counter.class);
  static final Names<Gauge> GAUGES = new Names<>(Gauge.class);
  static final Names<Measure> MEASURES = new Names<>(Measure.class);
  static final Names<Spread> SPREADS = new Names<>(Spread.class);
  static final Names<PauseKind> PAUSES = new Names<>(PauseKind.class);
  static final Names<Note.Kind> NOTES = new Names<>(Note.Kind.class);

  private final Map<E, String> names;
  private final Map<String, E> constants = new HashMap<>();

  private Names(Class<E> type) {
    names = new EnumMap<>(type);
    for (E constant : type.getEnumConstants()) {
      StringBuilder name = new StringBuilder(constant.name().toLowerCase(Locale.ROOT));
      for (int gap = name.indexOf("_"); gap >= 0; gap = name.indexOf("_")) {
        name.deleteCharAt(gap).setCharAt(gap, Character.toUpperCase(name.charAt(gap)));
      }
      names.put(constant, name.toString());
      constants.put(name.toString(), constant);
    }
  }

  String of(E constant) {
    return names.getOrDefault(constant, "");
  }

  @Nullable E find(String name) {
    return constants.get(name);
  }
}
