package ministream.grader.cli;

import java.util.concurrent.Callable;
import ministream.grader.io.Terminal;

/** One of de's commands. It returns the exit status. */
abstract class Subcommand implements Callable<Integer> {
  /** Set before the command is called, as its options are. */
  Terminal terminal;
}
