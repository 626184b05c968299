package dev.tenure.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The option of the commands that compare two recordings. */
final class ToleranceOption {
  @Option(
      names = "--tolerance",
      paramLabel = "PERCENT",
      defaultValue = "25%",
      converter = Share.class,
      description = "Pass over changes smaller than this. The default is 25%%.")
  double share;

  static final class Share implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return Arguments.share(text);
    }
  }
}
