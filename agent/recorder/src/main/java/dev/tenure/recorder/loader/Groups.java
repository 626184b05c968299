package dev.tenure.recorder.loader;

import dev.tenure.format.LoaderGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The running totals of each group of loaders. Any thread may add to them, and takes no lock. */
final class Groups {
  static final class Group {
    final int place;
    final int parent;
    final String type;
    final AtomicLong seen = new AtomicLong();
    final AtomicLong collected = new AtomicLong();
    final AtomicLong classes = new AtomicLong();
    final AtomicLong classFileBytes = new AtomicLong();
    volatile String example = "";

    Group(int place, int parent, String type) {
      this.place = place;
      this.parent = parent;
      this.type = type;
    }

    void define(String name, int bytes) {
      classes.incrementAndGet();
      classFileBytes.addAndGet(bytes);
      example = name;
    }
  }

  private static final int LAST = LoaderGroup.MAX_GROUPS - 1;

  final Group boot = new Group(0, LoaderGroup.NO_PARENT, "(boot)");
  private final AtomicReferenceArray<@Nullable Group> all =
      new AtomicReferenceArray<>(LoaderGroup.MAX_GROUPS);

  Groups() {
    boot.seen.set(1);
    all.set(0, boot);
  }

  /** A loader whose parent is of its own type joins the parent, so that a chain is one group. */
  Group of(Group parent, String type) {
    if (parent.type.equals(type)) {
      return parent;
    }
    for (int place = 1; place < LAST; place++) {
      Group group = claim(place, parent, type);
      if (group.parent == parent.place && group.type.equals(type)) {
        return group;
      }
    }
    return others();
  }

  private Group others() {
    return claim(LAST, boot, "(others)");
  }

  /** The group in a place, which is the one described if the place was free. */
  private Group claim(int place, Group parent, String type) {
    if (all.get(place) == null) {
      all.compareAndSet(place, null, new Group(place, parent.place, type));
    }
    return Objects.requireNonNull(all.get(place));
  }

  List<LoaderGroup> read() {
    List<LoaderGroup> groups = new ArrayList<>();
    for (Group group; groups.size() <= LAST && (group = all.get(groups.size())) != null; ) {
      long seen = group.seen.get();
      groups.add(
          new LoaderGroup(
              group.parent,
              group.type,
              seen,
              seen - group.collected.get(),
              group.classes.get(),
              group.classFileBytes.get(),
              group.example.replace('/', '.')));
    }
    return groups;
  }
}
