package dev.tenure.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import dev.tenure.analysis.Refusal;
import dev.tenure.cli.report.Format;
import dev.tenure.cli.report.Report;
import dev.tenure.format.RecordingStart;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A report's file. It appears whole or not at all, and never in the place of a recording. */
record ReportFile(FileName name, Format format, boolean replace) {

  static ReportFile of(String typed, @Nullable Format chosen, boolean replace) {
    Format format =
        chosen != null ? chosen : Format.ofFile(typed).orElseThrow(() -> unknownEnding(typed));
    return new ReportFile(FileName.of(typed), format, replace);
  }

  private static Refusal unknownEnding(String typed) {
    return new Refusal(
        "%s: the name picks no format; end it in one of %s, or give -o"
            .formatted(
                typed, Arrays.stream(Format.values()).map(Format::ending).collect(joining(" "))));
  }

  void check(long pid) throws IOException {
    Path file = name.forPid(pid);
    FileName.checkWritable(file);
    if (!Files.exists(file)) {
      return;
    } else if (!Files.isRegularFile(file)) {
      throw new Refusal(file + ": not a plain file; leave out -f to write to stdout");
    } else if (RecordingStart.isIn(file)) {
      throw new Refusal(file + ": this is a recording, and Tenure never overwrites one");
    } else if (!replace && Files.size(file) > 0) {
      throw new Refusal(file + ": the file exists; give --force to replace it");
    }
  }

  Path write(Report report) throws IOException {
    long pid = report.profile().header().pid;
    check(pid);
    Path file = name.forPid(pid);
    // Not createTempFile, whose file only its owner could read.
    Path draft = file.resolveSibling(".tenure-" + UUID.randomUUID());
    draft.toFile().deleteOnExit();
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft, CREATE_NEW))) {
        format.write(report, out);
      }
      Files.move(draft, file, ATOMIC_MOVE);
      return file;
    } catch (IOException e) {
      String reason = e instanceof FileSystemException f ? f.getReason() : e.getMessage();
      throw new IOException(
          file + ": cannot be written" + (reason == null ? "" : ": " + reason), e);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
