package dev.tenure.analysis.why;

import dev.tenure.analysis.Units;
import dev.tenure.analysis.why.Link.InField;
import dev.tenure.analysis.why.Link.InStatic;
import dev.tenure.analysis.why.Link.Start;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The paths to the wanted objects, each worked out once however many objects share it. */
final class Trails {
  /** Past this, a graph is so tangled that its paths would fill the heap and tell nothing. */
  private static final int MAX_TRAILS = 200_000;

  private static final int NONE = -1;

  private record Turn(@Nullable Trail from, Link link) {}

  private record Part(@Nullable Trail of, Shape shape, Strength strength) {}

  private final List<Trail> trails = new ArrayList<>();
  private final Map<Turn, Integer> numberOfTurn = new HashMap<>();
  private final Map<Part, Trail> parts = new HashMap<>();
  private final Folding folding;

  /** By position. It takes over the search's array of parents, to need no more memory. */
  private final int[] numbers;

  Trails(Search search, BitSet wanted) {
    BitSet needed = (BitSet) wanted.clone();
    for (int at = needed.length() - 1; at >= 0; at = needed.previousSetBit(at - 1)) {
      if (search.parents[at] != Search.NO_PARENT) {
        needed.set(search.parents[at]);
      }
    }
    folding = new Folding(threadLocals(search));
    numbers = search.parents;
    needed.stream().forEach(at -> numbers[at] = follow(search.parents[at], search.linkAt(at)));
  }

  /** Null if there were too many trails to keep this one. */
  @Nullable Trail at(int position) {
    return numbers[position] == NONE ? null : trails.get(numbers[position]);
  }

  private int follow(int parent, Link link) {
    Trail from = parent == Search.NO_PARENT ? null : at(parent);
    Turn turn = new Turn(from, link);
    Integer known = numberOfTurn.get(turn);
    if (known != null) {
      return known;
    } else if (trails.size() == MAX_TRAILS || (from == null && parent != Search.NO_PARENT)) {
      return NONE;
    }
    Trail trail = from == null ? new Trail((Start) link.way(), link) : folding.extend(from, link);
    // Each node of a linked collection would otherwise begin a trail of its own.
    trails.add(
        trail.inside
            ? parts.computeIfAbsent(
                new Part(trail.before, link.shape(), trail.strength), unused -> trail)
            : trail);
    numberOfTurn.put(turn, trails.size() - 1);
    return trails.size() - 1;
  }

  /** A thread holds the value, but the programmer knows it by the field that holds the key. */
  private static Map<Long, String> threadLocals(Search search) {
    Map<Shape, Boolean> isKey = new HashMap<>();
    Map<Long, String> names = new HashMap<>();
    for (int at = 0; at < search.found(); at++) {
      Link link = search.linkAt(at);
      if (isKey.computeIfAbsent(link.shape(), shape -> shape.isA("java.lang.ThreadLocal"))) {
        names.put(search.ids[at], "ThreadLocal " + fieldOf(link));
      }
    }
    return names;
  }

  private static String fieldOf(Link key) {
    if (key.way() instanceof InStatic field) {
      return Units.shortName(field.owner()) + "." + field.name();
    } else if (key.way() instanceof InField field && key.strength() == Strength.STRONG) {
      return Units.shortName(field.slot().owner()) + "." + field.slot().name();
    }
    return "of type " + key.shape().name;
  }
}
