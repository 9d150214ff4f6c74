package ministream.grader.jvm.child;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.function.Consumer;
import ministream.grader.jvm.protocol.Compiling;
import ministream.grader.jvm.protocol.Compiling.Problem;

/**
 * Finds methods that are named like those that the compiler makes. ArchUnit takes one called {@code
 * access$000} or {@code lambda$run$0} for the compiler's own, and would not see what it calls.
 */
final class ReservedNames extends TreeScanner<Void, CompilationUnitTree> implements TaskListener {
  private final JavacTask task;
  private final Consumer<Problem> problems;

  ReservedNames(JavacTask task, Consumer<Problem> problems) {
    this.task = task;
    this.problems = problems;
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.PARSE) {
      scan(event.getCompilationUnit(), event.getCompilationUnit());
    }
  }

  @Override
  public Void visitMethod(MethodTree method, CompilationUnitTree file) {
    if (method.getName().toString().matches("(lambda|access)\\$.*")) {
      long position = Trees.instance(task).getSourcePositions().getStartPosition(file, method);
      problems.accept(
          new Problem(
              file.getSourceFile().getName().substring(1), // The name is a slash and the path.
              file.getLineMap().getLineNumber(position),
              1,
              Compiling.RESERVED_NAME,
              "declares " + method.getName() + ", but such names are the compiler's"));
    }
    return super.visitMethod(method, file);
  }
}
