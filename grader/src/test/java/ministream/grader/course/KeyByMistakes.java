package ministream.grader.course;

/** Wrong solutions of stage 2. */
final class KeyByMistakes extends Mistakes {
  KeyByMistakes() {
    wrong("2.1", "the hash is made positive", "no bytes give the offset basis")
        .replace("StableHash", "return hash;", "return Math.abs(hash);");
    wrong("2.1", "only the first 64 bytes count", "every byte counts however long the key")
        .replace("StableHash", ": bytes)", ": Arrays.copyOf(bytes, Math.min(64, bytes.length)))");
    wrong("2.1", "signed bytes", "a byte counts from zero")
        .replace("StableHash", "Byte.toUnsignedInt(next)", "next");

    wrong("2.2", "the sign bit is masked off", "hash wraps round and math abs is no cure")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "(hash.applyAsInt(key) & Integer.MAX_VALUE) % workers.size()");
    wrong("2.2", "workers are remembered by hash code", "only the given hash chooses the worker")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "owners.computeIfAbsent(key.hashCode(), code -> Math.floorMod(hash.applyAsInt(key), workers.size()))")
        .member("Router", "private final Map<Integer, Integer> owners = new HashMap<>();");
    wrong(
            "2.2",
            "the number of workers is added before the remainder",
            "any hash works with any number of workers")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "Math.floorMod(hash.applyAsInt(key) + workers.size(), workers.size())");
    wrong("2.2", "Math.abs of a hash", "math abs is no cure")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "Math.abs(hash.applyAsInt(key)) % workers.size()");
    wrong("2.2", "the key's hashCode is used", "only the given hash chooses the worker")
        .replace("Router", "hash.applyAsInt(key)", "key.hashCode()");
    wrong("2.2", "the value is sent as the key", "the worker gets the key beside the value")
        .replace("Router", "new Keyed<>(key, value)", "new Keyed<>((K) value, value)");
    wrong("2.2", "every value's worker is remembered for ever", "nothing is kept of an event")
        .replace(
            "Router",
            "Math.floorMod(hash.applyAsInt(key), workers.size())",
            "owners.computeIfAbsent(value, absent -> Math.floorMod(hash.applyAsInt(key), workers.size()))")
        .member("Router", "private final Map<V, Integer> owners = new HashMap<>();");

    wrong("2.3", "keys by identity", "keys are one key even as different objects")
        .replace("ReduceOperator", "new HashMap<>()", "new IdentityHashMap<>()");
    wrong("2.3", "keys by hash code", "keys with one hash code are still two keys")
        .replace("ReduceOperator", "Map<K, V>", "Map<Integer, V>")
        .replace("ReduceOperator", "slot = event.key()", "slot = event.key().hashCode()");
    wrong("2.3", "keys by their text", "keys that print alike are still two keys")
        .replace("ReduceOperator", "Map<K, V>", "Map<String, V>")
        .replace("ReduceOperator", "slot = event.key()", "slot = event.key().toString()");
    wrong("2.3", "keys must be comparable", "a key need not be comparable")
        .replace("ReduceOperator", "new HashMap<>()", "new TreeMap<>()");
    wrong("2.3", "every value is kept and reduced again", "only the result so far is kept")
        .write(
            "2.3",
            "ReduceOperator",
            "private final Map<K, List<V>> values = new HashMap<>();",
            """
            List<V> own = values.computeIfAbsent(event.key(), key -> new ArrayList<>());
            own.add(event.value());
            downstream.onEvent(new Keyed<>(event.key(), own.stream().reduce(reducer).get()), timestamp);
            """);
    wrong("2.3", "one result for all keys", "each key has its own result")
        .replace("ReduceOperator", "slot = event.key()", "slot = (K) null");
    wrong(
            "2.3",
            "the results are static, and cleared by each run",
            "two runs at once share nothing")
        .replace(
            "ReduceOperator",
            "private final Map<K, V> results = new HashMap<>();",
            "private static final Map<Object, Object> ALL = new HashMap<>(); private final Map<K, V> results = (Map<K, V>) ALL; { ALL.clear(); }");
    wrong("2.3", "at most 4,096 keys", "no key is forgotten however many there are")
        .replace(
            "ReduceOperator",
            "results.put(",
            "if (results.size() == 4096) results.clear(); results.put(");
    wrong("2.3", "keys are held weakly", "not forgotten when its object is collected")
        .replace("ReduceOperator", "new HashMap<>()", "new WeakHashMap<>()");
  }
}
