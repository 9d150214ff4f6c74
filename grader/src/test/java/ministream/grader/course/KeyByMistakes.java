package ministream.grader.course;

/** Wrong solutions of stage 2. */
final class KeyByMistakes extends Mistakes {
  KeyByMistakes() {
    stableHash();
    routing();
    reduce();
  }

  private void stableHash() {
    essential("2.1", "the multiplication comes first", "xored in before the multiplication")
        .replace(
            "StableHash",
            "hash ^= Byte.toUnsignedInt(next); hash *= PRIME;",
            "hash *= PRIME; hash ^= Byte.toUnsignedInt(next);");
    essential("2.1", "bytes are added", "xored in before the multiplication")
        .replace("StableHash", "hash ^=", "hash +=");
    essential("2.1", "the hash starts at 0", "xored in before the multiplication")
        .replace("StableHash", "hash = OFFSET_BASIS;", "hash = 0;");
    slight("2.1", "the hash is made positive", "a hash may be negative")
        .replace("StableHash", "return hash;", "return Math.abs(hash);");
    slight("2.1", "an empty key hashes to 0", "no bytes give the offset basis")
        .replace("StableHash", "return hash;", "return bytes.length == 0 ? 0 : hash;");
    slight("2.1", "signed bytes", "a byte counts from zero")
        .replace("StableHash", "Byte.toUnsignedInt(next)", "next");
    slight("2.1", "only the first 64 bytes count", "every byte counts however long the key")
        .replace("StableHash", ": bytes)", ": Arrays.copyOf(bytes, Math.min(64, bytes.length)))");
    slight("2.1", "hashes are remembered by the bytes' hash code", "depends only on its key")
        .replace(
            "StableHash",
            "return hash;",
            "int fresh = hash; return KNOWN.computeIfAbsent(Arrays.hashCode(bytes), code -> fresh);")
        .member(
            "StableHash", "private static final Map<Integer, Integer> KNOWN = new HashMap<>();");
    slight("2.1", "every hash is remembered", "memory does not grow")
        .replace(
            "StableHash", "return hash;", "KNOWN.put(Arrays.toString(bytes), hash); return hash;")
        .member("StableHash", "private static final Map<String, Integer> KNOWN = new HashMap<>();");
  }

  private void routing() {
    essential("2.2", "events go to the workers in turn", "the one worker that owns its key")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "next++ % workers.size()")
        .member("Router", "private int next;");
    essential("2.2", "the value is sent as the key", "the worker gets the key beside the value")
        .replace("Router", "new Keyed<>(key, value)", "new Keyed<>((K) value, value)");
    essential("2.2", "the key's hashCode is used", "the given hash of the key chooses")
        .replace("Router", "hash.applyAsInt(key)", "key.hashCode()");
    essential("2.2", "only the first worker gets markers", "reach every worker and go on once")
        .replace(
            "Router",
            "for (var worker : workers) worker.onMarker(marker);",
            "workers.get(0).onMarker(marker);");
    essential("2.2", "a marker goes on once for each worker", "reach every worker and go on once")
        .replace(
            "Router",
            "for (var worker : workers) worker.onMarker(marker); downstream.onMarker(marker);",
            "for (var worker : workers) { worker.onMarker(marker); downstream.onMarker(marker); }");
    slight("2.2", "the key function is static", "two jobs with the same keys")
        .replace("Router", "final Function<V, K> keyOf;", "static Function keyOf;")
        .replace("Router", "keyOf.apply(value)", "(K) keyOf.apply(value)");
    slight("2.2", "the last value's key is remembered", "by what it holds now")
        .replace(
            "Router",
            "keyOf.apply(value)",
            "last != null && last.value() == value ? last.key() : (last = new Keyed<>(keyOf.apply(value), value)).key()")
        .member("Router", "private Keyed<K, V> last;");
    slight("2.2", "a marker goes downstream first", "hear in order and then downstream")
        .replace(
            "Router",
            "for (var worker : workers) worker.onMarker(marker); downstream.onMarker(marker);",
            "downstream.onMarker(marker); for (var worker : workers) worker.onMarker(marker);");
    slight("2.2", "workers get watermarks only", "every kind of marker")
        .replace(
            "Router",
            "for (var worker : workers) worker.onMarker(marker);",
            "if (marker instanceof Watermark) for (var worker : workers) worker.onMarker(marker);");
    slight(
            "2.2",
            "all jobs share a cache of the keys' hashes",
            "two jobs with the same keys share nothing")
        .replace(
            "Router",
            "hash.applyAsInt(key)",
            "HASHES.computeIfAbsent(key, absent -> hash.applyAsInt(key))")
        .member("Router", "private static final Map<Object, Integer> HASHES = new HashMap<>();");
    slight("2.2", "the remainder is taken with %", "a negative hash wraps round")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "hash.applyAsInt(key) % workers.size()");
    slight("2.2", "the sign bit is masked off", "a negative hash wraps round")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "(hash.applyAsInt(key) & Integer.MAX_VALUE) % workers.size()");
    slight("2.2", "Math.abs of a hash", "a negative hash wraps round")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "Math.abs(hash.applyAsInt(key)) % workers.size()");
    slight(
            "2.2",
            "the number of workers is added before the remainder",
            "any hash works with any number of workers")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "Math.floorMod(hash.applyAsInt(key) + workers.size(), workers.size())");
    slight("2.2", "workers are remembered by hash code", "keys that are alike")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "owners.computeIfAbsent(key.hashCode(), code -> Math.floorMod(hash.applyAsInt(key), workers.size()))")
        .member("Router", "private final Map<Integer, Integer> owners = new HashMap<>();");
    slight("2.2", "a null value is dropped", "a value may be null")
        .replace("Router", "K key = keyOf", "if (value == null) return; K key = keyOf");
    slight("2.2", "an event without a key is skipped", "an exception stops the run")
        .replace(
            "Router",
            "K key = keyOf.apply(value);",
            "K key; try { key = keyOf.apply(value); } catch (IllegalArgumentException e) { return; }");
    slight("2.2", "a worker that fails at a marker is ignored", "an exception stops the run")
        .replace(
            "Router",
            "worker.onMarker(marker);",
            "try { worker.onMarker(marker); } catch (RuntimeException e) {}");
    slight("2.2", "every key's worker is remembered for ever", "memory does not grow")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "owners.computeIfAbsent(key, absent -> Math.floorMod(hash.applyAsInt(key), workers.size()))")
        .member("Router", "private final Map<K, Integer> owners = new HashMap<>();");
  }

  private void reduce() {
    essential("2.3", "the first value is reduced with itself", "first value is its first result")
        .replace(
            "ReduceOperator",
            "? event.value() :",
            "? reducer.apply(event.value(), event.value()) :");
    essential(
            "2.3", "the last value is stored, not the result", "each event gives the result so far")
        .replace("ReduceOperator", "put(slot, result)", "put(slot, event.value())");
    essential("2.3", "one result for all keys", "each key has its own result")
        .replace("ReduceOperator", "slot = event.key()", "slot = (K) null");
    essential("2.3", "keys by identity", "keys are one key even as different objects")
        .replace("ReduceOperator", "new HashMap<>()", "new IdentityHashMap<>()");
    slight("2.3", "the results are static", "a second run starts from nothing")
        .replace(
            "ReduceOperator",
            "private final Map<K, V> results = new HashMap<>();",
            "private static final Map<Object, Object> ALL = new HashMap<>(); private final Map<K, V> results = (Map<K, V>) ALL;");
    slight(
            "2.3",
            "the results are static, and cleared by each run",
            "two jobs with the same keys share nothing")
        .replace(
            "ReduceOperator",
            "private final Map<K, V> results = new HashMap<>();",
            "private static final Map<Object, Object> ALL = new HashMap<>(); private final Map<K, V> results = (Map<K, V>) ALL; { ALL.clear(); }");
    slight("2.3", "the reducer's arguments are swapped", "the result so far and then the new value")
        .replace(
            "ReduceOperator",
            "reducer.apply(results.get(slot), event.value())",
            "reducer.apply(event.value(), results.get(slot))");
    slight("2.3", "a result has the largest timestamp so far", "the timestamp of its event")
        .replace(
            "ReduceOperator",
            "result), timestamp)",
            "result), latest = Math.max(latest, timestamp))")
        .member("ReduceOperator", "private long latest = Long.MIN_VALUE;");
    slight("2.3", "an unchanged result is not sent", "even if it has not changed")
        .replace(
            "ReduceOperator",
            "results.put(slot, result);",
            "if (result.equals(results.put(slot, result))) return;");
    slight("2.3", "keys by hash code", "keys with one hash code are still two keys")
        .replace("ReduceOperator", "Map<K, V>", "Map<Integer, V>")
        .replace("ReduceOperator", "slot = event.key()", "slot = event.key().hashCode()");
    slight("2.3", "keys must be comparable", "a key need not be comparable")
        .replace("ReduceOperator", "new HashMap<>()", "new TreeMap<>()");
    slight("2.3", "keys by their text", "keys that print alike are still two keys")
        .replace("ReduceOperator", "Map<K, V>", "Map<String, V>")
        .replace("ReduceOperator", "slot = event.key()", "slot = event.key().toString()");
    slight("2.3", "at most 4,096 keys", "no key is forgotten however many there are")
        .replace(
            "ReduceOperator",
            "results.put(",
            "if (results.size() == 4096) results.clear(); results.put(");
    slight("2.3", "a cache of 65,536 keys drops the oldest", "no key is forgotten however many")
        .replace(
            "ReduceOperator",
            "new HashMap<>()",
            "new LinkedHashMap<>() { protected boolean removeEldestEntry(Map.Entry eldest) { return size() > 65_536; } }");
    slight("2.3", "keys are held weakly", "not forgotten when its object is collected")
        .replace("ReduceOperator", "new HashMap<>()", "new WeakHashMap<>()");
    slight(
            "2.3",
            "a NullPointerException is taken for a key's first value",
            "an exception stops the run")
        .replace(
            "ReduceOperator",
            "V result = !results.containsKey(slot) ? event.value() : reducer.apply(results.get(slot), event.value());",
            "V result; try { result = reducer.apply(Objects.requireNonNull(results.get(slot)), event.value()); } catch (NullPointerException e) { result = event.value(); }");
    slight("2.3", "what downstream throws is ignored", "an exception stops the run")
        .replace(
            "ReduceOperator",
            "downstream.onEvent(new Keyed<>(event.key(), result), timestamp);",
            "try { downstream.onEvent(new Keyed<>(event.key(), result), timestamp); } catch (RuntimeException e) {}");
    slight("2.3", "every value is kept and reduced again", "memory does not grow")
        .write(
            "2.3",
            "ReduceOperator",
            "private final Map<K, List<V>> values = new HashMap<>();",
"""
List<V> own = values.computeIfAbsent(event.key(), key -> new ArrayList<>());
own.add(event.value());
downstream.onEvent(new Keyed<>(event.key(), own.stream().reduce(reducer).get()), timestamp);
""");
  }
}
