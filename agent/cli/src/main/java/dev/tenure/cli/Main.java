package dev.tenure.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenure.analysis.Refusal;
import dev.tenure.analysis.finding.Verdict;
import dev.tenure.analysis.tune.Goal;
import dev.tenure.cli.CheckCommand.Kinds;
import dev.tenure.cli.CheckCommand.Pause;
import dev.tenure.cli.CheckCommand.Rate;
import dev.tenure.cli.TuneCommand.Size;
import dev.tenure.cli.report.Format;
import dev.tenure.cli.report.Resources;
import dev.tenure.cli.report.Selection;
import dev.tenure.cli.report.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. Every failure that a user can cause leaves here as one line on stderr. */
@Command(
    name = "tenure",
    description = "Finds the line of code that fills the old generation of a HotSpot JVM.",
    subcommands = {
      DemoCommand.class,
      RunCommand.class,
      ListCommand.class,
      AttachCommand.class,
      TopCommand.class,
      StopCommand.class,
      ReportCommand.class,
      WhyCommand.class,
      TuneCommand.class,
      DiffCommand.class,
      CheckCommand.class,
      CommandLine.HelpCommand.class
    },
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Main.Version.class,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    usageHelpWidth = 100,
    scope = ScopeType.INHERIT)
public final class Main {
  static final int BAD_INPUT = 2;

  final OutputStream out;
  final OutputStream err;

  Main(OutputStream out, OutputStream err) {
    this.out = out;
    this.err = err;
  }

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    // Not System.out, which would hide a full disk.
    System.exit(new Main(new FileOutputStream(FileDescriptor.out), System.err).run(args));
  }

  int run(String... args) {
    CommandLine commands =
        new CommandLine(this)
            .setOut(new PrintWriter(out, true, UTF_8))
            .setErr(new PrintWriter(err, true, UTF_8))
            // An @file belongs to the java command that `run` starts.
            .setExpandAtFiles(false)
            .setParameterExceptionHandler((e, unused) -> misuse(e))
            .setExecutionExceptionHandler((e, command, parsed) -> failure(e));
    addConverters(commands);
    Objects.requireNonNull(commands.getSubcommands().get("run")).setStopAtPositional(true);
    if (args.length == 0) {
      commands.usage(commands.getErr());
      return BAD_INPUT;
    }
    try {
      return commands.execute(args);
    } catch (OutOfMemoryError e) {
      say("out of memory; give java a larger heap, as in JDK_JAVA_OPTIONS=-Xmx1g");
      return BAD_INPUT;
    }
  }

  private static void addConverters(CommandLine commands) {
    addChoice(commands, Demo.class);
    addChoice(commands, DemoCommand.Collector.class);
    addChoice(commands, DiffCommand.Style.class);
    addChoice(commands, Format.class);
    addChoice(commands, Goal.class);
    addChoice(commands, Selection.Order.class);
    addChoice(commands, Verdict.class);
    commands
        .registerConverter(Duration.class, Arguments::time)
        .registerConverter(Kinds.class, Kinds::parse)
        .registerConverter(Size.class, text -> new Size(Arguments.bytes(text)))
        .registerConverter(Pause.class, Pause::parse)
        .registerConverter(Rate.class, text -> new Rate(Arguments.bytesPerSecond(text)));
  }

  private static <E extends Enum<E>> void addChoice(CommandLine commands, Class<E> type) {
    commands.registerConverter(type, text -> Arguments.choose(type, text));
  }

  void print(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
  }

  /** Tells the user something that is no part of a report. */
  void say(String message) {
    new PrintWriter(err, true, UTF_8).println("tenure: " + Terminal.printable(message));
  }

  private int misuse(ParameterException e) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    String guess =
        e instanceof UnmatchedArgumentException unmatched && !unmatched.getSuggestions().isEmpty()
            ? ". Did you mean " + unmatched.getSuggestions().get(0) + "?"
            : ".";
    say(e.getMessage() + guess + " See: " + command + " --help");
    return BAD_INPUT;
  }

  /** Even a fault of Tenure's own must not leave with 1, which means a broken budget. */
  private int failure(Exception e) {
    if (!(e instanceof Refusal || e instanceof IOException || e instanceof UncheckedIOException)) {
      say("failed, perhaps on impossible figures in the recording: " + e + " at " + origin(e));
    } else if (!"Broken pipe".equals(e.getMessage())) {
      // With a broken pipe, a reader such as `head` has merely seen enough.
      say(String.valueOf(e.getMessage()));
    }
    return BAD_INPUT;
  }

  private static String origin(Exception e) {
    return Arrays.stream(e.getStackTrace())
        .map(Object::toString)
        .filter(frame -> frame.contains("dev.tenure."))
        .findFirst()
        .orElse("an unknown place");
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
      return new String[] {"tenure " + Resources.text("dev/tenure/cli/version.txt").strip()};
    }
  }
}
