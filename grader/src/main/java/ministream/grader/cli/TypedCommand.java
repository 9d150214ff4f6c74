package ministream.grader.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.course.Launcher;
import ministream.tests.report.ReplayLine;
import picocli.CommandLine.Model.CommandSpec;

/** The command that is running, written so that it can be pasted into a shell again. */
final class TypedCommand {
  private TypedCommand() {}

  /** Paths that are all the entries of one folder are written with a star. */
  static String of(CommandSpec spec, List<Path> paths) {
    Set<String> starred =
        isWholeFolder(paths)
            ? paths.stream().map(Path::toString).collect(Collectors.toSet())
            : Set.of();
    Stream<String> star =
        starred.stream()
            .limit(1)
            .map(path -> Path.of(path).getParent())
            .map(folder -> folder == null ? "*" : ReplayLine.quoted(folder.toString()) + "/*");
    Stream<String> others =
        spec.commandLine().getParseResult().originalArgs().stream()
            .skip(1)
            .filter(word -> !starred.contains(word.replaceFirst("/$", "")))
            .map(word -> word.matches("[\\w=,./-]+") ? word : ReplayLine.quoted(word));
    return Stream.of(Stream.of(Launcher.command(), spec.name()), star, others)
        .flatMap(words -> words)
        .collect(Collectors.joining(" "));
  }

  private static boolean isWholeFolder(List<Path> paths) {
    List<Path> folders =
        paths.stream().map(Path::toAbsolutePath).map(Path::getParent).distinct().toList();
    return paths.size() > 1
        && folders.size() == 1
        && paths.size()
            == Objects.requireNonNullElse(
                    folders.get(0).toFile().list((folder, name) -> !name.startsWith(".")),
                    new String[0])
                .length;
  }
}
