package ministream.grader.course;

/** Wrong solutions of stage 1. */
final class SourceMistakes extends Mistakes {
  SourceMistakes() {
    lazySource();
    transforms();
    sinkAndBranch();
    pushSource();
  }

  private void lazySource() {
    essential("1.1", "the end is not signalled", "and then the input ends")
        .replace("LazySource", "downstream.onEnd();", "");
    essential("1.1", "only events are sent", "an item may be a marker")
        .replace(
            "LazySource",
            "toElement.apply(rest.next()).sendTo(downstream);",
            "if (toElement.apply(rest.next()) instanceof Event<V> event) event.sendTo(downstream);");
    essential("1.1", "the source copies its input", "a long input is read as it is sent")
        .replace(
            "LazySource",
            "Iterator<? extends T> rest = items.iterator();",
            "List<T> copy = new ArrayList<>(); items.forEach(copy::add); var rest = copy.iterator();");
    essential("1.1", "the first advance sends everything", "a long input is read as it is sent")
        .replace(
            "LazySource",
            "if (!rest.hasNext())",
            "while (rest.hasNext()) toElement.apply(rest.next()).sendTo(downstream); if (!rest.hasNext())");
    essential("1.1", "each advance reads from the first item", "a long input is read as it is sent")
        .replace(
            "LazySource", "Iterator<? extends T> rest = items.iterator();", "int[] sent = {0};")
        .replace(
            "LazySource",
            "return () -> {",
            "return () -> { var rest = items.iterator(); for (int i = sent[0]++; i > 0; i--) rest.next();");
    slight("1.1", "an empty input does not end", "an empty input still ends")
        .replace(
            "LazySource",
            "Iterator<? extends T> rest = items.iterator();",
            "Iterator<? extends T> rest = items.iterator(); if (!rest.hasNext()) return () -> false;");
    slight("1.1", "the last item and the end share an advance", "one advance sends one element")
        .replace(
            "LazySource",
            "return true;",
            "if (!rest.hasNext()) downstream.onEnd(); return rest.hasNext();");
    slight("1.1", "the next item is read early", "items are not read ahead")
        .replace("LazySource", "return true;", "rest.hasNext(); return true;");
    slight("1.1", "a null item is taken for the end", "a null item is not the end of the input")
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
    slight("1.1", "the iterator is made once for all runs", "every run starts at the first item")
        .replace(
            "LazySource",
            "Iterator<? extends T> rest = items.iterator();",
            "if (rest == null) rest = items.iterator();")
        .member("LazySource", "private Iterator<? extends T> rest;");
    slight(
            "1.1",
            "the iterator is a field that open resets",
            "two runs at once each keep their own place")
        .replace("LazySource", "Iterator<? extends T> rest =", "rest =")
        .member("LazySource", "private Iterator<? extends T> rest;");
    slight("1.1", "a collection is copied", "random streams come out")
        .replace(
            "LazySource",
            "items.iterator();",
            "(items instanceof Collection<? extends T> all ? new ArrayList<T>(all) : items).iterator();");
    slight("1.1", "what was sent is kept", "memory does not grow")
        .replace("LazySource", "return () -> {", "List<T> sent = new ArrayList<>(); return () -> {")
        .replace(
            "LazySource",
            "toElement.apply(rest.next())",
            "sent.add(rest.next()); toElement.apply(sent.get(sent.size() - 1))");
    slight("1.1", "any NoSuchElementException is the end", "an exception stops the run")
        .replace(
            "LazySource",
            "toElement.apply(rest.next()).sendTo(downstream);",
            "try { toElement.apply(rest.next()).sendTo(downstream); } catch (NoSuchElementException e) { downstream.onEnd(); return false; }");
    slight("1.1", "an exception from downstream skips the item", "an exception stops the run")
        .replace(
            "LazySource",
            "toElement.apply(rest.next()).sendTo(downstream);",
            "var element = toElement.apply(rest.next()); try { element.sendTo(downstream); } catch (RuntimeException e) {}");
  }

  private void transforms() {
    essential("1.2", "map loses the timestamp", "keeps the timestamp")
        .replace("Transforms", "(value), timestamp)", "(value), 0)");
    essential("1.2", "filter drops what meets the condition", "filter drops the events that fail")
        .replace("Transforms", "if (condition.test(value))", "if (!condition.test(value))");
    essential("1.2", "flatMap sends only the first result", "gives every result the same timestamp")
        .replace(
            "Transforms",
            "downstream.onEvent(item, timestamp);",
            "{ downstream.onEvent(item, timestamp); break; }");
    essential("1.2", "flatMap counts the timestamp up", "gives every result the same timestamp")
        .replace("Transforms", "(item, timestamp)", "(item, timestamp++)");
    slight("1.2", "flatMap expects a first result", "map may give nothing")
        .replace(
            "Transforms",
            "for (O item : function.apply(value)) downstream.onEvent(item, timestamp);",
            "var rest = function.apply(value).iterator(); do downstream.onEvent(rest.next(), timestamp); while (rest.hasNext());");
    slight("1.2", "flatMap gathers its results in a set", "results in order even equal ones")
        .replace(
            "Transforms",
            "for (O item : function.apply(value))",
            "Set<O> items = new LinkedHashSet<>(); function.apply(value).forEach(items::add); for (O item : items)");
    slight("1.2", "flatMap sends its results backwards", "results in order even equal ones")
        .replace(
            "Transforms",
            "for (O item : function.apply(value))",
            "LinkedList<O> items = new LinkedList<>(); function.apply(value).forEach(items::push); for (O item : items)");
    slight("1.2", "flatMap stops at 1,024 results", "any number of results")
        .replace(
            "Transforms",
            "for (O item : function.apply(value))",
            "int sent = 0; for (O item : function.apply(value)) if (sent++ < 1024)");
    slight("1.2", "flatMap takes only a collection", "map takes any iterable and reads it once")
        .replace(
            "Transforms",
            "O item : function.apply(value)",
            "O item : (Collection<? extends O>) function.apply(value)");
    slight("1.2", "map drops a null result", "a value may be null")
        .replace(
            "Transforms",
            "downstream.onEvent(function.apply(value), timestamp);",
            "Optional.ofNullable(function.apply(value)).ifPresent(result -> downstream.onEvent(result, timestamp));");
    slight("1.2", "filter drops a null value", "a value may be null")
        .replace(
            "Transforms",
            "if (condition.test(value))",
            "if (value != null && condition.test(value))");
    slight("1.2", "flatMap drops a null result", "a value may be null")
        .replace(
            "Transforms",
            "for (O item : function.apply(value))",
            "for (O item : function.apply(value)) if (item != null)");
    slight("1.2", "map logs every value in a static list", "memory does not grow")
        .replace(
            "Transforms",
            "downstream.onEvent(function.apply(value), timestamp);",
            "LOG.add(value); downstream.onEvent(function.apply(value), timestamp);")
        .member("Transforms", "private static final List<Object> LOG = new ArrayList<>();");
    slight("1.2", "flatMap calls its function twice", "a function is called once an event")
        .replace(
            "Transforms",
            "for (O item",
            "if (function.apply(value).iterator().hasNext()) for (O item");
    slight(
            "1.2",
            "flatMap queues its results in a static field",
            "two operators of one kind share nothing")
        .replace(
            "Transforms",
            "for (O item : function.apply(value)) downstream.onEvent(item, timestamp);",
            "function.apply(value).forEach(QUEUE::add); while (!QUEUE.isEmpty()) downstream.onEvent((O) QUEUE.remove(), timestamp);")
        .member("Transforms", "private static final Queue<Object> QUEUE = new LinkedList<>();");
    slight("1.2", "map skips an event whose function throws", "an exception stops the run")
        .replace(
            "Transforms",
            "downstream.onEvent(function.apply(value), timestamp);",
            "try { downstream.onEvent(function.apply(value), timestamp); } catch (RuntimeException e) {}");
    slight("1.2", "filter takes an exception for no", "an exception stops the run")
        .replace(
            "Transforms",
            "if (condition.test(value))",
            "boolean kept; try { kept = condition.test(value); } catch (NullPointerException e) { kept = false; } if (kept)");
    slight("1.2", "filter forgives a function that fails on null", "an exception stops the run")
        .replace(
            "Transforms",
            "if (condition.test(value))",
            "boolean kept; try { kept = condition.test(value); } catch (NullPointerException e) { if (value != null) throw e; kept = false; } if (kept)");
    slight("1.2", "flatMap reads until any NoSuchElementException", "an exception stops the run")
        .replace(
            "Transforms",
            "for (O item : function.apply(value)) downstream.onEvent(item, timestamp);",
            "var rest = function.apply(value).iterator(); try { while (true) downstream.onEvent(rest.next(), timestamp); } catch (NoSuchElementException e) {}");
    slight("1.2", "flatMap narrows the timestamp", "random streams agree with a loop")
        .replace("Transforms", "(item, timestamp)", "(item, (int) timestamp)");
    slight("1.2", "filter drops what is before 1970", "random streams agree with a loop")
        .replace(
            "Transforms",
            "if (condition.test(value))",
            "if (timestamp >= 0 && condition.test(value))");
  }

  private void sinkAndBranch() {
    essential("1.3", "a sink ends the stream", "the stream goes on")
        .replace("SinkOperator", "downstream.onEvent(value, timestamp);", "");
    essential("1.3", "events go only to the branch", "both get each event")
        .replace("BranchOperator", "downstream.onEvent(value, timestamp);", "");
    essential("1.3", "a branch gets no markers", "the watermarks and the end too")
        .replace("BranchOperator", "branch.onMarker(marker);", "");
    essential("1.3", "a branch never ends", "the watermarks and the end too")
        .replace("BranchOperator", "branch.onEnd();", "");
    slight("1.3", "the action is static", "share nothing")
        .replace("SinkOperator", "final Consumer<? super V> action;", "static Consumer action;");
    slight("1.3", "the branch is static", "share nothing")
        .replace("BranchOperator", "final Receiver<V> branch;", "static Receiver branch;");
    slight("1.3", "a sink acts last", "a sink acts before")
        .replace(
            "SinkOperator",
            "action.accept(value); downstream.onEvent(value, timestamp);",
            "downstream.onEvent(value, timestamp); action.accept(value);");
    slight("1.3", "the main chain ends before the branch", "each part of the stream first")
        .replace(
            "BranchOperator",
            "branch.onEnd(); downstream.onEnd();",
            "downstream.onEnd(); branch.onEnd();");
    slight("1.3", "a branch gets watermarks only", "every kind of marker")
        .replace(
            "BranchOperator",
            "branch.onMarker(marker);",
            "if (marker instanceof Watermark) branch.onMarker(marker);");
    slight("1.3", "a sink skips a repeated value", "or equal to the last")
        .replace(
            "SinkOperator",
            "action.accept(value);",
            "if (value == null || !value.equals(last)) action.accept(value); last = value;")
        .member("SinkOperator", "private V last;");
    slight("1.3", "a sink skips a null value", "a value may be null")
        .replace(
            "SinkOperator", "action.accept(value);", "if (value != null) action.accept(value);");
    slight("1.3", "a branch gets no null value", "a value may be null")
        .replace(
            "BranchOperator",
            "branch.onEvent(value, timestamp);",
            "if (value != null) branch.onEvent(value, timestamp);");
    slight("1.3", "a branch keeps its markers", "memory does not grow")
        .replace(
            "BranchOperator",
            "branch.onMarker(marker);",
            "seen.add(marker); branch.onMarker(marker);")
        .member("BranchOperator", "private final List<Marker> seen = new ArrayList<>();");
    slight("1.3", "a sink swallows its action's exception", "an exception stops the run")
        .replace(
            "SinkOperator",
            "action.accept(value);",
            "try { action.accept(value); } catch (RuntimeException e) {}");
    slight("1.3", "a branch that fails at the end is ignored", "an exception stops the run")
        .replace(
            "BranchOperator",
            "branch.onEnd();",
            "try { branch.onEnd(); } catch (StreamException e) {}");
    slight("1.3", "the main chain ends in a finally block", "an exception stops the run")
        .replace(
            "BranchOperator",
            "branch.onEnd(); downstream.onEnd();",
            "try { branch.onEnd(); } finally { downstream.onEnd(); }");
    slight("1.3", "a branch gets no marker twice", "all of a random stream")
        .replace(
            "BranchOperator",
            "branch.onMarker(marker);",
            "if (!marker.equals(last)) branch.onMarker(marker); last = marker;")
        .member("BranchOperator", "private Marker last;");
    slight("1.3", "the main chain may fail at a marker unseen", "an exception stops the run")
        .replace(
            "BranchOperator",
            "downstream.onMarker(marker);",
            "try { downstream.onMarker(marker); } catch (RuntimeException e) {}");
  }

  private void pushSource() {
    essential("1.4", "an event has no timestamp", "an event arrives during emit")
        .replace("PushSource", "timestampOf.applyAsLong(value)", "0");
    essential("1.4", "the time is read only once", "a quiet input can still tick")
        .replace(
            "PushSource",
            "mark(new Tick(timeSource.get().getAsLong()));",
            "if (now == null) now = timeSource.get().getAsLong(); mark(new Tick(now));")
        .member("PushSource", "private Long now;");
    essential("1.4", "emit never ticks", "each event has a tick")
        .replace("PushSource", "if (timeSource.isPresent()) tick();", "");
    essential("1.4", "stop only disconnects", "stopping ends the input")
        .replace("PushSource", "deliver(chain -> chain.onEnd());", "");
    slight("1.4", "the tick follows the event", "the tick comes before its event")
        .replace("PushSource", "if (timeSource.isPresent()) tick();", "")
        .replace(
            "PushSource",
            "deliver(chain -> chain.onEvent(value, timestampOf.applyAsLong(value)));",
            "deliver(chain -> chain.onEvent(value, timestampOf.applyAsLong(value))); if (timeSource.isPresent()) tick();");
    slight(
            "1.4",
            "a tick is left out when the time is the same",
            "as it was read even if that has not moved on")
        .replace(
            "PushSource",
            "mark(new Tick(timeSource.get().getAsLong()));",
            "long now = timeSource.get().getAsLong(); if (now > last) mark(new Tick(now)); last = now;")
        .member("PushSource", "private long last;");
    slight("1.4", "the time is narrowed", "as it was read even if that has not moved on")
        .replace("PushSource", "new Tick(timeSource", "new Tick((int) timeSource");
    slight("1.4", "a null value is dropped", "a value may be null")
        .replace(
            "PushSource",
            "if (timeSource.isPresent()) tick();",
            "if (value == null) return; if (timeSource.isPresent()) tick();");
    slight("1.4", "stopping ticks", "the end once and nothing else")
        .replace(
            "PushSource",
            "deliver(chain -> chain.onEnd());",
            "if (timeSource.isPresent()) tick(); deliver(chain -> chain.onEnd());");
    slight("1.4", "stop does not disconnect", "the end once and nothing else")
        .replace(
            "PushSource",
            "deliver(chain -> chain.onEnd()); inlet.disconnect();",
            "deliver(chain -> chain.onEnd());");
    slight("1.4", "a stopped source ignores events", "a stopped source refuses events")
        .replace(
            "PushSource",
            "if (timeSource.isPresent()) tick();",
            "if (!inlet.isConnected()) return; if (timeSource.isPresent()) tick();");
    slight("1.4", "all sources share a cache of timestamps", "equal to the last")
        .replace(
            "PushSource",
            "timestampOf.applyAsLong(value)",
            "STAMPS.computeIfAbsent(value, absent -> timestampOf.applyAsLong(value))")
        .member("PushSource", "private static final Map<Object, Long> STAMPS = new HashMap<>();");
    slight(
            "1.4",
            "an event whose timestamp function throws is skipped",
            "an exception stops the run")
        .replace(
            "PushSource",
            "deliver(chain -> chain.onEvent(value, timestampOf.applyAsLong(value)));",
            "long time; try { time = timestampOf.applyAsLong(value); } catch (RuntimeException e) { return; } deliver(chain -> chain.onEvent(value, time));");
    slight("1.4", "a time source that throws gives no tick", "an exception stops the run")
        .replace(
            "PushSource",
            "mark(new Tick(timeSource.get().getAsLong()));",
            "try { mark(new Tick(timeSource.get().getAsLong())); } catch (RuntimeException e) {}");
    slight("1.4", "stop swallows what the plan throws", "an exception stops the run")
        .replace(
            "PushSource",
            "deliver(chain -> chain.onEnd());",
            "try { deliver(chain -> chain.onEnd()); } catch (RuntimeException e) {}");
    slight("1.4", "emit goes round deliver", "a plan that fails stops the source")
        .replace(
            "PushSource",
            "deliver(chain -> chain.onEvent(value, timestampOf.applyAsLong(value)));",
            "if (!inlet.isConnected()) throw new IllegalStateException(); inlet.deliver(chain -> chain.onEvent(value, timestampOf.applyAsLong(value)));");
    slight("1.4", "every value is kept", "memory does not grow")
        .replace(
            "PushSource",
            "if (timeSource.isPresent()) tick();",
            "sent.add(value); if (timeSource.isPresent()) tick();")
        .member("PushSource", "private final List<V> sent = new ArrayList<>();");
    slight("1.4", "only the first stop sends the end", "random calls agree")
        .replace(
            "PushSource",
            "deliver(chain -> chain.onEnd());",
            "if (!ended) deliver(chain -> chain.onEnd()); ended = true;")
        .member("PushSource", "private boolean ended;");
    slight("1.4", "stop goes round deliver", "cannot call its own source")
        .replace(
            "PushSource",
            "deliver(chain -> chain.onEnd());",
            "disconnectOnFailure(() -> inlet.deliver(Receiver::onEnd));");
    slight("1.4", "the timestamp is narrowed", "random calls agree")
        .replace("PushSource", "value, timestampOf.apply", "value, (int) timestampOf.apply");
  }
}
