package ministream.grader.explore.eventfile;

import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalLong;

/**
 * A row as an event. Times are in milliseconds.
 *
 * @param value 1 if no column has it
 * @param arrival its processing time, if a column has that
 * @param content all its cells, or in JSON Lines the line itself
 */
public record FileEvent(
    long line,
    String key,
    long time,
    BigDecimal value,
    OptionalLong arrival,
    List<String> content) {}
