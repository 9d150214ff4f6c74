package ministream.grader.jvm.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import ministream.grader.jvm.protocol.Compiling;
import ministream.grader.jvm.protocol.Compiling.Problem;

/** Compiles stages. It is a child because some source makes javac run for ever. */
public final class CompilerMain {
  private static final List<String> OPTIONS =
      Stream.concat(
              // On Java 17 itself, --release would change nothing and cost time.
              Runtime.version().feature() == 17 ? Stream.empty() : Stream.of("--release", "17"),
              // Strings are joined as in the course's own classes, with which a build may be mixed.
              Stream.of(
                  "-proc:none -implicit:none -g -nowarn -Xmaxerrs 20 -XDstringConcat=inline"
                      .split(" ")))
          .toList();
  private static final Set<String> FILE_ERRORS =
      Set.of("compiler.err.class.cant.write", "compiler.err.error.reading.file");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files =
      compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);

  private CompilerMain() {}

  public static void main(String[] arguments) throws Exception {
    Parent parent = new Parent();
    CompilerMain main = new CompilerMain();
    main.warmUp();
    parent.serve(request -> parent.send(main.compile((Compiling.Request) request)));
  }

  /** Loads most of javac while de is still reading the sources. */
  private void warmUp() throws IOException, URISyntaxException {
    String sample =
        "class A { Runnable a(java.util.List<String> b) { return () -> b.add(null); } }";
    List<Text> sources = List.of(new Text("A.java", sample));
    ((JavacTask) compiler.getTask(null, files, any -> {}, OPTIONS, null, sources)).analyze();
  }

  private Compiling.Response compile(Compiling.Request request)
      throws IOException, URISyntaxException {
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, Parent.readable(request.classPath()));
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Path.of(request.output())));
    List<Text> sources = new ArrayList<>();
    for (String path : new TreeSet<>(request.sources().keySet())) {
      sources.add(new Text(path, request.sources().get(path)));
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask)
            compiler.getTask(new StringWriter(), files, diagnostics, OPTIONS, null, sources);
    List<Problem> problems = new ArrayList<>();
    task.addTaskListener(new ReservedNames(task, problems::add));
    boolean compiled = call(task);
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        Problem problem = problem(diagnostic);
        if (isFileFault(problem)) {
          throw new IOException(
              "cannot compile into " + request.output() + ": " + problem.message());
        }
        problems.add(problem);
      }
    }
    if (!compiled && problems.isEmpty()) {
      problems.add(
          new Problem("", 0, 0, "", "the compiler gave up; is an expression nested very deeply?"));
    }
    return new Compiling.Response(problems);
  }

  private static boolean call(JavaCompiler.CompilationTask task) throws IOException {
    try {
      return task.call();
    } catch (RuntimeException | StackOverflowError crash) {
      for (Throwable cause = crash; cause != null; cause = cause.getCause()) {
        if (cause instanceof IOException fileFault) {
          throw fileFault;
        }
      }
      return false;
    }
  }

  /** A class whose name is too long for a file cannot be written either, but that is the code's. */
  private static boolean isFileFault(Problem problem) {
    return FILE_ERRORS.contains(problem.code()) && !problem.message().endsWith("name too long");
  }

  private static Problem problem(Diagnostic<? extends JavaFileObject> error) {
    return new Problem(
        error.getSource() instanceof Text text ? text.path : "",
        error.getLineNumber(),
        error.getColumnNumber(),
        error.getCode(),
        error.getMessage(Locale.ROOT));
  }

  /** A source that is only in memory, so that its path never touches the disk. */
  private static final class Text extends SimpleJavaFileObject {
    private final String path;
    private final String content;

    Text(String path, String content) throws URISyntaxException {
      super(new URI("memory", null, "/" + path, null), Kind.SOURCE);
      this.path = path;
      this.content = content;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return content;
    }
  }
}
