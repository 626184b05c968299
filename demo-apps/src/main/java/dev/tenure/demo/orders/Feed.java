package dev.tenure.demo.orders;

import java.util.ArrayList;
import java.util.List;

/** Growing: fifty small watchers a second are added, and nothing ever removes one. */
final class Feed {
  static final class Watcher {
    final long since;

    Watcher(long since) {
      this.since = since;
    }
  }

  private final List<Watcher> watchers = new ArrayList<>();

  void watch(long since) {
    watchers.add(new Watcher(since));
  }

  int watchers() {
    return watchers.size();
  }
}
