package dev.tenure.cli.report;

import dev.tenure.analysis.Figure;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.why.Answer;
import dev.tenure.analysis.why.Holder;
import dev.tenure.analysis.why.Root;
import dev.tenure.analysis.why.Strength;
import java.util.List;
import java.util.stream.Collectors;

/** The paths that {@code why} found, each from its root down. */
public final class WhyReport {
  private static final int MAX_THREADS = 3;

  private WhyReport() {}

  public static String of(List<Answer> answers, int top) {
    return answers.stream().map(answer -> answer(answer, top)).collect(Collectors.joining("\n"));
  }

  private static String answer(Answer answer, int top) {
    String noun = answer.sampled() ? "followed object" : "object";
    StringBuilder text =
        new StringBuilder(
            Terminal.printable(answer.subject())
                + ": "
                + Units.count(answer.objects(), noun, noun + "s")
                + "\n");
    List<Holder> holders = answer.holders();
    holders.stream().limit(top).forEach(holder -> text.append('\n').append(holder(holder)));
    String rest =
        line(
                holders.stream().skip(top).mapToLong(Holder::objects).sum(),
                "held by %s, which --top shows"
                    .formatted(Units.count(holders.size() - top, "other path", "other paths")))
            + line(answer.ungrouped(), "held by paths too many and too different to group")
            + line(answer.died(), "garbage, which the dump's collection freed")
            + line(answer.unreachable(), "with no path: garbage, or held inside the JVM");
    return text + (rest.isEmpty() ? "" : "\n" + rest);
  }

  private static String line(long objects, String words) {
    return objects == 0 ? "" : "  " + Units.number((double) objects) + " " + words + "\n";
  }

  private static String holder(Holder holder) {
    Figure bytes = holder.bytes();
    boolean strong = holder.strength() == Strength.STRONG;
    String heading =
        "  %s%s held %s\n"
            .formatted(
                Units.number((double) holder.objects()),
                bytes == null ? "" : " (" + size(bytes) + ")",
                strong ? "by " + root(holder) : holder.strength().words);
    Table steps = new Table("ll");
    for (Holder.Step step : holder.steps()) {
      steps.row(
          step.via().isEmpty() ? "which is" : "→ " + step.via(),
          step.type() + (step.repeats() ? " (and on through more of these)" : ""));
    }
    return heading + (strong ? "" : "    from " + root(holder) + "\n") + steps.toString().indent(4);
  }

  private static String size(Figure bytes) {
    return bytes.margin() == 0
        ? Units.bytes(bytes.value())
        : "standing for %s ±%s"
            .formatted(Units.bytes(bytes.value()), Units.percent(bytes.margin() / bytes.value()));
  }

  private static String root(Holder holder) {
    Root root = holder.root();
    String words = (root.kind().words + " " + root.place()).strip();
    List<String> threads = holder.threads();
    if (threads.isEmpty()) {
      return Terminal.printable(words);
    }
    String named =
        (threads.size() == 1 ? "thread " : "threads ")
            + threads.stream()
                .limit(MAX_THREADS)
                .map(name -> "\"" + name + "\"")
                .collect(Collectors.joining(", "))
            + (threads.size() > MAX_THREADS
                ? " and " + (threads.size() - MAX_THREADS) + " more"
                : "");
    return Terminal.printable(root.kind() == Root.Kind.THREAD ? named : words + ", " + named);
  }
}
