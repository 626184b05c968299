package dev.tenure.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;

/** What one use of the command line printed. */
record Cli(int status, String out, String err) {
  static Cli run(Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        new Main(out, err).run(Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  static String output(Object... args) {
    Cli cli = run(args);
    assertThat(cli.status).as(cli.err).isZero();
    return cli.out;
  }

  void isRefused(String cause) {
    assertThat(status).isEqualTo(Main.BAD_INPUT);
    assertThat(out).isEmpty();
    assertThat(err).startsWith("tenure: ").contains(cause).hasLineCount(1);
  }
}
