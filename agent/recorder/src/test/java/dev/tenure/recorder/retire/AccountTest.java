package dev.tenure.recorder.retire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tenure.format.Estimate;
import dev.tenure.format.Header;
import dev.tenure.format.Measure;
import dev.tenure.recorder.hotspot.Backtraces;
import dev.tenure.recorder.output.Journal;
import dev.tenure.recorder.sampling.Sites;
import dev.tenure.recorder.sampling.StackTable;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AccountTest {
  private static final double MB = 1 << 20;

  private final Journal journal =
      new Journal(new Header(1, 0, "", "", "", false, false, Map.of()), List.of());
  private final StackTable stacks = new StackTable(journal);
  private final Account account =
      new Account(
          new Remainder(journal, new Sites(journal, stacks, Backtraces.HIDDEN), stacks),
          List.of(),
          at(0, 0, 0));
  private final List<Claim> claims = List.of(new Claim(0, 3, null), new Claim(1, 1, null));

  private static Balance at(int seconds, double vmMegabytes, double probedMegabytes) {
    return new Balance(
        1000L * seconds, vmMegabytes * MB, probedMegabytes * MB, seconds * MB * MB, 0);
  }

  private Estimate inferred(int stackId) {
    return journal.interval().tally(stackId).of(Measure.INFERRED);
  }

  @Test
  void theVmGivesTheAmountAndJfrOnlyTheShares() {
    account.settle(claims, 40 * MB, at(1, 100, 60));
    account.settle(at(2, 200, 120));

    assertThat(inferred(0).bytes()).isCloseTo(60 * MB, within(1.0));
    assertThat(inferred(1).bytes()).isCloseTo(20 * MB, within(1.0));
    assertThat(inferred(1).bytesVariance()).isPositive();
  }

  @Test
  void theProbesErrorIsNotPassedOffAsAllocation() {
    account.settle(claims, 40 * MB, at(1, 100, 60));
    account.settle(at(2, 200, 157.5));

    assertThat(inferred(0).bytes()).isCloseTo(30 * MB, within(1.0));
  }
}
