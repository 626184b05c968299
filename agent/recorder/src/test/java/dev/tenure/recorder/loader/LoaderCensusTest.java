package dev.tenure.recorder.loader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.format.LoaderGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LoaderCensusTest {
  private static final class Plain extends ClassLoader {
    Plain(ClassLoader parent) {
      super(parent);
    }
  }

  private final LoaderCensus census = new LoaderCensus(new Class<?>[] {Object.class, int[].class});

  @Test
  void threadsThatRaceToDefineCountEachLoaderOnce() {
    List<Plain> loaders = Stream.generate(() -> new Plain(null)).limit(5000).toList();
    IntStream.range(0, 4).parallel().forEach(thread -> loaders.forEach(this::define));

    LoaderGroup group = census.read().get(1);
    assertThat(group.loaders).isEqualTo(loaders.size());
    assertThat(group.classes).isEqualTo(4L * loaders.size());
    assertThat(group.classFileBytes).isEqualTo(40L * loaders.size());
    assertThat(census.read().get(0).classes).as("of the boot loader, without the array").isOne();
  }

  @Test
  void collectedLoadersLeaveTheTableAndHeldOnesStay() {
    List<Plain> held = new ArrayList<>();
    for (int i = 0; i < 6000; i++) {
      Plain loader = new Plain(null);
      define(loader);
      if (i % 3 == 0) {
        held.add(loader);
      }
    }
    for (int tries = 0; tries < 200 && census.read().get(1).loaders > held.size(); tries++) {
      System.gc();
      LockSupport.parkNanos(10_000_000);
    }
    held.forEach(this::define);

    LoaderGroup group = census.read().get(1);
    assertThat(group.seen).isEqualTo(6000);
    assertThat(group.loaders).isEqualTo(held.size());
    assertThat(group.classes).isEqualTo(2L * held.size());
  }

  @Test
  void aChainOfOneTypeIsOneGroupAndTooManyGroupsShareTheLast() {
    ClassLoader loader = new Plain(new Plain(new Plain(null)));
    define(loader);
    assertThat(census.read()).hasSize(2);

    for (int i = 0; i < LoaderGroup.MAX_GROUPS; i++) {
      loader = new Plain(new ClassLoader(loader) {});
    }
    define(loader);
    List<LoaderGroup> groups = census.read();
    assertThat(groups).hasSize(LoaderGroup.MAX_GROUPS);
    assertThat(groups.stream().mapToLong(group -> group.loaders).sum())
        .isEqualTo(4 + 2 * LoaderGroup.MAX_GROUPS);
    assertThat(loader).isNotNull();
  }

  private void define(ClassLoader loader) {
    assertThat(census.transform(loader, "a/B", null, null, new byte[10])).isNull();
  }
}
