package ministream.grader.course;

/** Wrong solutions of stage 1. */
final class SourceMistakes extends Mistakes {
  SourceMistakes() {
    wrong("1.1", "a null item is taken for the end", "a null item is not the end of the input")
        .write(
            "1.1",
            "LazySource",
            """
            Iterator<? extends T> rest = items.iterator();
            return () -> {
              T item = rest.hasNext() ? rest.next() : null;
              if (item == null) { downstream.onEnd(); return false; }
              toElement.apply(item).sendTo(downstream); return true;
            };
            """);
    wrong("1.1", "what was sent is kept", "an endless input goes on and is not kept")
        .replace("LazySource", "return () -> {", "List<T> sent = new ArrayList<>(); return () -> {")
        .replace(
            "LazySource",
            "toElement.apply(rest.next())",
            "sent.add(rest.next()); toElement.apply(sent.get(sent.size() - 1))");
    wrong(
            "1.1",
            "the iterator is a field that open resets",
            "two runs at once each keep their own place")
        .replace("LazySource", "Iterator<? extends T> rest =", "rest =")
        .member("LazySource", "private Iterator<? extends T> rest;");
    wrong("1.1", "the source copies its input", "items are not read ahead")
        .replace(
            "LazySource",
            "Iterator<? extends T> rest = items.iterator();",
            "List<T> copy = new ArrayList<>(); items.forEach(copy::add); var rest = copy.iterator();");
    wrong("1.1", "each advance reads from the first item", "items are not read ahead")
        .replace(
            "LazySource", "Iterator<? extends T> rest = items.iterator();", "int[] sent = {0};")
        .replace(
            "LazySource",
            "return () -> {",
            "return () -> { var rest = items.iterator(); for (int i = sent[0]++; i > 0; i--) rest.next();");

    wrong(
            "1.2",
            "flatMap gathers its results in a set",
            "map sends all its results even equal ones")
        .replace(
            "Transforms",
            "for (O item : function.apply(value))",
            "Set<O> items = new LinkedHashSet<>(); function.apply(value).forEach(items::add); for (O item : items)");
    wrong("1.2", "map drops a null result", "a null result is a result")
        .write(
            "1.2",
            "Transforms",
            "Optional.ofNullable(function.apply(value)).ifPresent(result -> downstream.onEvent(result, timestamp));");
    wrong("1.2", "flatMap narrows the timestamp", "random streams agree with a loop")
        .replace("Transforms", "(item, timestamp)", "(item, (int) timestamp)");
    wrong("1.2", "map loses the timestamp", "keeps the timestamp")
        .replace("Transforms", "(value), timestamp)", "(value), 0)");
    wrong("1.2", "flatMap calls its function twice", "once an event and only when the plan runs")
        .replace(
            "Transforms",
            "for (O item",
            "if (function.apply(value).iterator().hasNext()) for (O item");
    wrong("1.2", "flatMap takes only a collection", "map takes any iterable and reads it once")
        .replace(
            "Transforms",
            "O item : function.apply(value)",
            "O item : (Collection<? extends O>) function.apply(value)");
    wrong("1.2", "filter drops what is before 1970", "random streams agree with a loop")
        .replace(
            "Transforms",
            "if (condition.test(value))",
            "if (timestamp >= 0 && condition.test(value))");

    wrong("1.3", "a branch gets watermarks only", "gets each part of a random stream first")
        .replace(
            "BranchOperator",
            "branch.onMarker(marker);",
            "if (marker instanceof Watermark) branch.onMarker(marker);");
    wrong("1.3", "the main chain ends before the branch", "gets each part of a random stream first")
        .replace(
            "BranchOperator",
            "branch.onEnd(); downstream.onEnd();",
            "downstream.onEnd(); branch.onEnd();");
    wrong("1.3", "a branch gets no markers", "gets the markers")
        .replace("BranchOperator", "branch.onMarker(marker);", "");
    wrong("1.3", "a sink swallows its action's exception", "a failure in a branch names it")
        .replace(
            "SinkOperator",
            "action.accept(value);",
            "try { action.accept(value); } catch (RuntimeException e) { return; }");
    wrong("1.3", "a sink skips a repeated value", "a sink sees every value of a random stream")
        .replace(
            "SinkOperator",
            "action.accept(value);",
            "if (!value.equals(last)) action.accept(value); last = value;")
        .member("SinkOperator", "private V last;");

    wrong(
            "1.4",
            "a tick is left out when the time is the same",
            "as it was read even if that has not moved on")
        .replace(
            "PushSource",
            "mark(new Tick(timeSource.get().getAsLong()));",
            "long now = timeSource.get().getAsLong(); if (now > last) mark(new Tick(now)); last = now;")
        .member("PushSource", "private long last;");
    wrong("1.4", "the time is narrowed", "as it was read even if that has not moved on")
        .replace("PushSource", "new Tick(timeSource", "new Tick((int) timeSource");
    wrong("1.4", "the tick follows the event", "tick before each event")
        .replace("PushSource", "if (timeSource.isPresent()) tick();", "")
        .replace(
            "PushSource",
            "applyAsLong(value)));",
            "applyAsLong(value))); if (timeSource.isPresent()) tick();");
    wrong("1.4", "stopping ticks", "random streams arrive as they are pushed")
        .replace(
            "PushSource",
            "deliver(chain -> chain.onEnd());",
            "if (timeSource.isPresent()) tick(); deliver(chain -> chain.onEnd());");
    wrong("1.4", "the timestamp is narrowed", "random streams arrive as they are pushed")
        .replace("PushSource", "value, timestampOf.apply", "value, (int) timestampOf.apply");
  }
}
