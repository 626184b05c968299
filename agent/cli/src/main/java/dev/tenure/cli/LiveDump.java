package dev.tenure.cli;

import dev.tenure.analysis.Profile;
import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.Scope;
import dev.tenure.analysis.Units;
import dev.tenure.analysis.finding.Diagnosis;
import dev.tenure.analysis.why.Answer;
import dev.tenure.cli.attach.AgentLink;
import dev.tenure.cli.attach.DumpCost;
import dev.tenure.cli.attach.Dumper;
import dev.tenure.cli.attach.Target;
import dev.tenure.format.Typed;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Takes a heap dump of a running JVM, once the user knows what it costs and has agreed. */
final class LiveDump {
  private final Main tenure;
  private final Target target;
  private final Dumper dumper;

  /** Of each site whose objects are to be marked. Empty for a dump that needs no agent. */
  private final Map<String, BitSet> stacks;

  LiveDump(Main tenure, Target target, WhyTargets wanted) throws IOException {
    this.tenure = tenure;
    this.target = target;
    dumper = new Dumper(target);
    stacks = wanted.classes.isEmpty() ? wanted.stacksIn(diagnosis()) : Map.of();
  }

  private Diagnosis diagnosis() throws IOException {
    if (!target.isRecording()) {
      throw new Refusal(
          "Tenure is not recording in JVM %d, so it knows no site: give --class NAME, or record for a while with attach --background"
              .formatted(target.pid()));
    }
    try (AgentLink link = new AgentLink(target, RecordedRun.ownJar())) {
      Path recording = link.start(link.scratchFile(), "", true).file();
      return new Diagnosis(Profile.read(recording, Scope.WHOLE));
    }
  }

  /** The folder itself if the JVM can write there, or else one in the JVM's own /tmp. */
  Path reachable(Path folder) throws IOException {
    return dumper.reachable(folder);
  }

  /** {@code fate} says what becomes of the file. */
  void agree(Path folder, String fate, boolean yes) throws IOException {
    DumpCost cost = DumpCost.of(target);
    long freeBytes = Files.getFileStore(folder).getUsableSpace();
    if (freeBytes < cost.diskBytes()) {
      throw new Refusal(
          "the dump and its index may need %s, and %s has %s free: name another folder with --dir"
              .formatted(Units.bytes(cost.diskBytes()), folder, Units.bytes((double) freeBytes)));
    }
    tenure.say(
        "a heap dump stops JVM %d (%s) for %s, and writes up to %s in %s"
            .formatted(
                target.pid(),
                target.program(),
                cost.pause(),
                Units.bytes(cost.fileBytes()),
                folder));
    tenure.say(
        "it holds all the program's data, secrets included. Only you can read it, and " + fate);
    if (!yes) {
      tenure.say("go on? [y/N]");
      String answer =
          new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine();
      if (answer == null || !Typed.squeezed(answer).matches("y|yes")) {
        throw new Refusal("no dump was made. --yes agrees without being asked");
      }
    }
  }

  /** Names the sites that were asked about, but had nothing to mark. */
  void sayUnanswered(List<Answer> answers) {
    stacks.keySet().stream()
        .filter(site -> answers.stream().noneMatch(answer -> answer.subject().equals(site)))
        .forEach(site -> tenure.say("no object of " + site + " is followed now"));
  }

  void write(Path file) throws IOException, InterruptedException {
    if (stacks.isEmpty()) {
      dumper.write(file);
    } else {
      try (AgentLink link = new AgentLink(target, RecordedRun.ownJar())) {
        link.dump(dumper.inJvm(file), stacks);
      }
    }
  }
}
