package dev.tenure.analysis.why;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.why.Subjects.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Says why objects in a heap dump are alive. */
public final class Why {
  private Why() {}

  /**
   * Answers for each class, or if there are none for each subject that the agent marked.
   *
   * @param scratch a fresh private folder, which afterwards holds private data
   */
  public static List<Answer> ask(Path file, List<String> classes, Path scratch, Stages stages)
      throws IOException {
    try {
      return answer(new Dump(DumpFile.open(file, scratch, stages)), classes, stages);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      // How the reader takes bytes that make no sense.
      throw new Refusal(file + ": the dump is damaged: " + e.getMessage());
    }
  }

  private static List<Answer> answer(Dump dump, List<String> classes, Stages stages) {
    List<Subject> subjects =
        classes.isEmpty()
            ? Subjects.marked(dump)
            : classes.stream().map(name -> Subjects.ofClass(dump, name)).toList();
    Search search = new Search(dump, stages);
    stages.reached("grouping paths", 0);
    List<BitSet> positions = subjects.stream().map(each -> positionsOf(each, search)).toList();
    BitSet wanted = new BitSet();
    positions.forEach(wanted::or);
    Trails trails = new Trails(search, wanted);
    List<Answer> answers = new ArrayList<>();
    for (int i = 0; i < subjects.size(); i++) {
      answers.add(Grouping.of(subjects.get(i), positions.get(i), search, trails));
    }
    return answers;
  }

  private static BitSet positionsOf(Subject subject, Search search) {
    BitSet positions = new BitSet();
    for (int at = 0; at < search.found(); at++) {
      positions.set(at, subject.includes(search.linkAt(at), search.ids[at]));
    }
    return positions;
  }
}
