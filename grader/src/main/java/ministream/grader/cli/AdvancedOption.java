package ministream.grader.cli;

import picocli.CommandLine.Option;

/** The choice of the opt-in exercises. */
final class AdvancedOption {
  @Option(names = "--advanced", description = "Include the opt-in exercises, 4.5 and 4.6.")
  boolean on;
}
