package ministream.grader.learn.practice;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import ministream.grader.course.Exercise;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Launcher;
import ministream.grader.course.Stage;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.BadInput;
import ministream.grader.io.Cleanup;
import ministream.grader.io.MachineFault;
import ministream.grader.io.Terminal;
import ministream.grader.io.Terminal.Colour;
import ministream.grader.jvm.child.TodoAgent;
import ministream.grader.learn.workspace.Contents;
import ministream.grader.learn.workspace.Workspace;

/** Runs a learner's own program on their stages, with no rules and no limits. */
public final class Playground {
  private static final String SOURCES = Contents.PLAYGROUND + Stage.SOURCES;
  private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

  private final Workspace workspace;

  /** The playground's sources, by their paths in the workspace. */
  private final SortedMap<String, String> sources;

  public Playground(Workspace workspace) throws IOException {
    this.workspace = workspace;
    this.sources = workspace.sourcesIn(SOURCES);
    if (programs().isEmpty()) {
      throw new BadInput(
          "there is no program in %s. The course's own come with: %s"
              .formatted(workspace.shown(SOURCES), workspace.command("update")));
    }
  }

  /** The paths of the files that have a main method. */
  public List<String> programs() {
    return sources.keySet().stream()
        .filter(path -> MAIN.matcher(JavaSource.codeOf(sources.get(path))).find())
        .toList();
  }

  /** Compiles and runs a program, and returns whether both ended without an error. */
  public boolean run(String name, List<String> arguments, Terminal terminal)
      throws IOException, InterruptedException {
    String program = programCalled(name);
    Path classes = Cleanup.newFolder("classes");
    if (!compile(program, classes, terminal)) {
      return false;
    }
    List<String> command = new ArrayList<>(List.of(Launcher.JAVA));
    Path todo = Cleanup.newFolder("todo").resolve("reached");
    command.add("-javaagent:" + agentJar() + "=" + todo);
    String classPath = classes + File.pathSeparator + workspace.course().file("runner.jar");
    command.addAll(List.of("-cp", classPath, mainClassOf(program)));
    command.addAll(arguments);
    int status = Cleanup.start(new ProcessBuilder(command).inheritIO()).waitFor();
    if (Files.exists(todo)) {
      Exercise exercise = workspace.course().exercisesCalled(Files.readString(todo)).get(0);
      Page page = new Page(terminal);
      page.add(
          "%s waits for exercise %s, %s, which is not written yet."
              .formatted(JavaSource.classAt(program), exercise.id(), exercise.title()),
          Colour.YELLOW);
      page.addPlaces(workspace.todos(workspace.code(), exercise));
      page.addPath("Lesson: ", workspace.lessonOf(exercise)).print();
    }
    return status == 0;
  }

  /** A jar that only names the agent. The agent's class is in the course's runner.jar. */
  private static Path agentJar() throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", TodoAgent.class.getName());
    Path jar = Cleanup.newFolder("agent").resolve("agent.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }

  /** A program may be named by its class, with or without the package, or by its file. */
  private String programCalled(String name) {
    String wanted = name.replaceFirst("\\.java$", "").replaceAll("[.\\\\]", "/");
    Pattern ending = Pattern.compile("(?i)(^|/)" + Pattern.quote(wanted) + "\\.java$");
    List<String> found = programs().stream().filter(ending.asPredicate()).toList();
    if (found.size() == 1) {
      return found.get(0);
    }
    throw new BadInput(
        found.isEmpty()
            ? "the playground has no program \"%s\"; it has %s"
                .formatted(
                    name, String.join(", ", programs().stream().map(JavaSource::classAt).toList()))
            : "\"%s\" could be %s".formatted(name, String.join(" or ", found)));
  }

  private String mainClassOf(String program) {
    String declared = JavaSource.packageOf(sources.get(program));
    return (declared.isEmpty() ? "" : declared + ".") + JavaSource.classAt(program);
  }

  /**
   * Compiles the stages, the program and the files that the program uses. So an error in another
   * program does not matter. The compiler gets copies in UTF-8, however the files were saved.
   */
  private boolean compile(String program, Path classes, Terminal terminal) throws IOException {
    Path copies = Cleanup.newFolder("sources");
    List<String> arguments = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none", "-g"));
    arguments.addAll(List.of("-d", classes.toString(), "-cp", classes.toString()));
    arguments.addAll(List.of("-sourcepath", copies.resolve(SOURCES).toString()));
    Map<String, String> all = workspace.stageSources();
    all.keySet().forEach(path -> arguments.add(copies.resolve(path).toString()));
    arguments.add(copies.resolve(program).toString());
    all.putAll(sources);
    for (Map.Entry<String, String> source : all.entrySet()) {
      AtomicFile.write(copies.resolve(source.getKey()), source.getValue());
    }
    StringWriter messages = new StringWriter();
    PrintWriter writer = new PrintWriter(messages);
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow(() -> new MachineFault("this Java has no compiler. de needs a JDK"))
            .run(writer, writer, arguments.toArray(String[]::new));
    if (status != 0) {
      terminal.warn(messages.toString().replace(copies + File.separator, "").strip());
    }
    return status == 0;
  }
}
