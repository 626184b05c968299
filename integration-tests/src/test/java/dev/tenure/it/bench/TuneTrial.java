package dev.tenure.it.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenure.it.harness.Collector;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Records a program, asks {@code tune}, and runs the program again with no agent as it says. */
public final class TuneTrial {
  /** A prediction, and what came of it. */
  public record Outcome(List<String> flags, YoungRates predicted, YoungRates real, boolean met) {}

  /** What {@code tune -o json} printed. */
  public final JsonNode tuning;

  private final Tuned program;
  private final Jdk jdk;
  private final Collector collector;
  private final String[] ownFlags;

  public TuneTrial(Tuned program, Jdk jdk, Collector collector) {
    this(program, jdk, collector, program.flags);
  }

  TuneTrial(Tuned program, Jdk jdk, Collector collector, String flags) {
    this.program = program;
    this.jdk = jdk;
    this.collector = collector;
    ownFlags = flags.split(" ", -1);
    Run recorded = program.run(jvm().agent());
    Run tune =
        Tenure.run(
            recorded.folder(),
            "tune",
            recorded.recording(),
            "-o",
            "json",
            "--from",
            program.setUpMillis(recorded) + "ms");
    try {
      tuning = new ObjectMapper().readTree(tune.succeeded().stdout());
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Jvm jvm() {
    return Jvm.on(jdk).collector(collector).flags(ownFlags);
  }

  /** With the program's own flags. */
  public YoungRates untuned() {
    return YoungRates.logged(program.run(jvm()));
  }

  /** Puts a prediction's flags after the program's own, as a user would. */
  public Outcome check(JsonNode prediction) {
    List<String> flags = new ArrayList<>();
    prediction.get("flags").forEach(flag -> flags.add(flag.asText()));
    YoungRates predicted = YoungRates.predicted(prediction);
    YoungRates real = YoungRates.logged(program.run(jvm().flags(flags.toArray(String[]::new))));
    return new Outcome(
        flags,
        predicted,
        real,
        real.meets(predicted, tuning.get("allocatedBytesPerSecond").asDouble()));
  }
}
