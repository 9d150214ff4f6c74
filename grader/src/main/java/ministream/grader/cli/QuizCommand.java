package ministream.grader.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import ministream.grader.course.Course;
import ministream.grader.explore.quiz.Dialogue;
import ministream.grader.explore.quiz.Papers;
import ministream.grader.explore.quiz.Quiz;
import ministream.grader.io.BadInput;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Predict what windows do, or write such questions out.", sortOptions = false)
final class QuizCommand extends Subcommand {
  @Option(names = "--questions", paramLabel = "N", description = "How many. Default: 5.")
  int questions = 5;

  @Option(names = "--seed", paramLabel = "N", description = "Gives the same questions again.")
  long seed = new SplittableRandom().nextLong(1_000_000_000L);

  @Mixin TrackOptions tracks = new TrackOptions();

  @Option(names = "--format", paramLabel = "html|moodle|qti|jsonl", description = "Write them out.")
  Optional<Papers.Format> format = Optional.empty();

  @Option(names = "--out", paramLabel = "F", description = "The file for --format.")
  Optional<Path> out = Optional.empty();

  @Option(names = "--variants", paramLabel = "N", description = "How many papers. Default: 1.")
  int variants = 1;

  @Override
  public Integer call() throws IOException {
    if (Math.min(questions, variants) < 1 || (long) questions * variants > Quiz.MOST_QUESTIONS) {
      throw new BadInput(
          "--questions times --variants must be from 1 to the limit of " + Quiz.MOST_QUESTIONS);
    }
    if (format.isPresent() != out.isPresent() || (format.isEmpty() && variants > 1)) {
      throw new BadInput("to write questions out, give both --format and --out");
    }
    Set<String> chosen = tracks.chosen(Course.embedded());
    if (format.isEmpty()) {
      terminal.print("Seed " + seed + ".");
      var typed = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      Path timeline = Workspace.nearest().orElse(Path.of("")).resolve("target/quiz.html");
      return new Dialogue(new Quiz(seed, chosen), terminal, typed, timeline).ask(questions)
          ? De.PASSED
          : De.FAILED;
    }
    Path file = out.orElseThrow();
    new OutputFile("--out", file).prepare(Path.of("-"));
    new Papers(seed, chosen, variants, questions).write(format.get(), file);
    String key = format.get() == Papers.Format.HTML ? " and its key, " + Papers.keyOf(file) : "";
    terminal.print(
        "Wrote %s%s, from --seed %s. Keep the seed from the students.".formatted(file, key, seed));
    return De.PASSED;
  }
}
