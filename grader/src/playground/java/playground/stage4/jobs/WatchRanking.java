package playground.stage4.jobs;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import ministream.window.jobs.ClickRanking;
import ministream.window.jobs.ClickRanking.Click;
import ministream.window.jobs.ClickRanking.Ranking;

/** Runs job 1 on 110 minutes of clicks, and prints each change of the shop's board. */
public final class WatchRanking {
  private static final List<String> ITEMS = List.of("kettle", "lamp", "mug", "rug", "stool");

  private WatchRanking() {}

  public static void main(String[] arguments) {
    run(System.out::println);
  }

  static void run(Consumer<String> print) {
    Random random = new Random(7);
    var day =
        new ShopDay<>(
            Duration.ofMinutes(110),
            time -> new Click(ITEMS.get(random.nextInt(ITEMS.size())), time),
            () -> ShopDay.usualWay(random));
    Map<Long, Ranking> board = new HashMap<>();

    print.accept("clock     hour   its line on the board");
    ClickRanking.plan(day.stream())
        .filter(ranking -> !ranking.equals(board.put(ranking.hour(), ranking)))
        .sink(ranking -> print.accept(day.logged(line(ranking))))
        .run();
    print.accept(day.logged("the input has ended"));
  }

  private static String line(Ranking ranking) {
    return ranking.top().stream()
        .map(place -> place.item() + " " + place.clicks())
        .collect(Collectors.joining(", ", ShopDay.hourAndMinute(ranking.hour()) + "  ", ""));
  }
}
