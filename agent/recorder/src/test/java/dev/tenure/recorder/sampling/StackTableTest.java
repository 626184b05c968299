package dev.tenure.recorder.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.format.Frame;
import dev.tenure.format.Header;
import dev.tenure.format.RecordingVisitor;
import dev.tenure.format.Stack;
import dev.tenure.recorder.output.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StackTableTest {
  private final List<Stack> written = new ArrayList<>();
  private final StackTable table =
      new StackTable(
          new Journal(
              new Header(1, 0, "", "", "", false, false, Map.of()),
              List.of(
                  new RecordingVisitor() {
                    @Override
                    public void stack(Stack stack) {
                      written.add(stack);
                    }
                  })));

  private int idOf(String site, int siteLine, int callerLine) {
    return table.idOf(
        "byte[]",
        List.of(
            new Frame("java.util.Arrays", "copyOf", 1),
            new Frame(site, "make", siteLine),
            new Frame("Main", "main", callerLine)),
        false);
  }

  @Test
  void namesWithOneHashCodeStayApart() {
    assertThat(List.of(idOf("Aa", 1, 1), idOf("BB", 1, 1), idOf("Aa", 1, 1)))
        .containsExactly(0, 1, 0);
  }

  @Test
  void pastItsLimitsItGivesUpCallersAndThenSites() {
    for (int caller = 0; caller < 2 * StackTable.MAX_WHOLE; caller++) {
      idOf("Shop", 1, caller);
    }
    assertThat(written).hasSize(StackTable.MAX_WHOLE + 1);
    assertThat(written.get(StackTable.MAX_WHOLE).frames)
        .last()
        .isEqualTo(new Frame("Shop", "make", 1));

    for (int site = 0; site < 2 * StackTable.MAX_STACKS; site++) {
      idOf("Shop", site, 0);
    }
    assertThat(written).hasSize(StackTable.MAX_STACKS + 1);
  }
}
