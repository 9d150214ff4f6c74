package ministream.grader.cli;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ministream.grader.course.LearnersEdition;
import ministream.grader.explore.engine.EngineFailure;
import ministream.grader.io.BadInput;
import ministream.grader.io.MachineFault;
import ministream.grader.io.Terminal;
import ministream.grader.learn.practice.Practice;
import ministream.grader.learn.workspace.AddOnInstaller;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code de} command. */
@Command(
    name = "de",
    version = "de, " + De.RELEASE,
    description = "Build your own mini stream processor, and grade a class that does.",
    footer =
        "%nExit status: 0 all passed, 1 something failed, 2 bad usage or input, 3 a fault of de or of the machine.")
public final class De {
  /** As the newest heading of CHANGELOG.md names it. */
  static final String RELEASE = "release 4";

  static final int PASSED = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int OWN_FAULT = 3;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the release.")
  boolean version;

  private De() {}

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    String jar = De.class.getProtectionDomain().getCodeSource().getLocation().toString();
    if (jar.contains("!/")) {
      // Java finds no resource in a jar under a folder such as "Go Java!", unless the ! is escaped.
      URL[] escaped = {URI.create(jar.replace("!", "%21")).toURL()};
      ClassLoader loader = new URLClassLoader(escaped, ClassLoader.getPlatformClassLoader());
      Thread.currentThread().setContextClassLoader(loader);
      Method main = loader.loadClass(De.class.getName()).getMethod("main", String[].class);
      main.invoke(null, (Object) arguments);
      return;
    }
    if (arguments.length > 0 && arguments[0].equals("test")) {
      Practice.loadAhead();
    }
    Terminal terminal = Terminal.ofSystem();
    int status = run(terminal, arguments);
    if (terminal.out().checkError() && Terminal.outIsFile()) {
      terminal.warn("de: cannot write to standard output. Is its disk full?");
      status = OWN_FAULT;
    }
    System.exit(status);
  }

  /** Runs a command, and returns its exit status. */
  public static int run(Terminal terminal, String... arguments) {
    Map<String, Subcommand> commands = new LinkedHashMap<>();
    commands.put("start", new StartCommand());
    commands.put("test", new TestCommand());
    commands.put("status", new StatusCommand());
    commands.put("hint", new HintCommand());
    commands.put("solution", new SolutionCommand());
    commands.put("reset", new ResetCommand());
    commands.put("restore", new RestoreCommand());
    commands.put("update", new UpdateCommand());
    commands.put("play", new PlayCommand());
    commands.put("quiz", new QuizCommand());
    commands.put("zip", new ZipCommand());
    commands.put("grade", new GradeCommand());
    commands.put("handout", new HandoutCommand());
    commands.put("gradescope", new GradescopeCommand());
    commands.put("replay", new ReplayCommand());
    commands.put("run", new RunCommand());
    if (arguments.length > 0 && commands.containsKey(arguments[0])) {
      commands.keySet().retainAll(Set.of(arguments[0])); // Picocli is slow to read them all.
    }
    commands.values().forEach(command -> command.terminal = terminal);
    CommandLine de = new CommandLine(new De());
    commands.forEach(de::addSubcommand);
    de.getSubcommands()
        .forEach(
            (name, command) ->
                command.getCommandSpec().usageMessage().hidden(LearnersEdition.lacks(name)));
    de.setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                terminal.usesColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
        .setExecutionStrategy(parsed -> execute(parsed, arguments.length == 0, terminal))
        .setParameterExceptionHandler((e, given) -> badUsage(e, terminal))
        .setExecutionExceptionHandler((e, command, parsed) -> failure(e, terminal));
    try {
      return de.execute(
          arguments.length == 0 ? new String[] {"--help"} : OptionFiles.expanded(arguments));
    } catch (IOException | InvalidPathException | Error e) {
      return failure(e, terminal);
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  /** Every command first installs unzipped add-ons. After that, a bare {@code de} shows no help. */
  private static int execute(ParseResult parsed, boolean bare, Terminal terminal) {
    ParseResult command = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
    Optional<Path> dir = command.matchedOptionValue("--dir", Optional.empty());
    List<String> report = AddOnInstaller.run(dir);
    report.forEach(terminal::warn);
    return bare && !report.isEmpty() ? PASSED : new CommandLine.RunLast().execute(parsed);
  }

  private static int badUsage(ParameterException e, Terminal terminal) {
    terminal.warn("de: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, terminal.err());
    terminal.warn("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help");
    return BAD_INPUT;
  }

  private static int failure(Throwable thrown, Terminal terminal) {
    Throwable e = MachineFault.unwrapped(thrown);
    if (e instanceof BadInput || e instanceof EngineFailure) {
      terminal.warn("de: " + e.getMessage());
      return e instanceof BadInput ? BAD_INPUT : FAILED;
    }
    if (e instanceof IOException problem) {
      terminal.warn("de: " + BadInput.describe(problem));
      return problem instanceof FileSystemException file && !MachineFault.isFullDisk(file)
          ? BAD_INPUT
          : OWN_FAULT;
    }
    if (e instanceof InvalidPathException) {
      terminal.warn("de: " + e.getMessage() + ". If the name has an accent, set LC_ALL=C.UTF-8");
      return BAD_INPUT;
    }
    terminal.warn("de: this is de's own fault, not yours:");
    e.printStackTrace(terminal.err());
    return OWN_FAULT;
  }
}
