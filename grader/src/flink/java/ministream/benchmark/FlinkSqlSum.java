package ministream.benchmark;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import ministream.source.Element;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.types.Row;

/** The sliding sum in Flink's SQL, whose windows slice. */
final class FlinkSqlSum {
  private static final String QUERY =
      """
      SELECT f0, window_start, window_end, SUM(f1)
      FROM HOP(TABLE readings, DESCRIPTOR(rowtime), INTERVAL '%s' SECOND, INTERVAL '%s' MINUTE)
      GROUP BY f0, window_start, window_end
      """;

  private FlinkSqlSum() {}

  static Timing run(List<Element<Tuple2<Integer, Long>>> readings, Shape shape) throws Exception {
    DataStream<Tuple2<Integer, Long>> source = FlinkReplay.source(readings);
    var tables = StreamTableEnvironment.create(source.getExecutionEnvironment());
    tables.getConfig().setLocalTimeZone(ZoneOffset.UTC);
    tables.createTemporaryView(
        "readings",
        source,
        Schema.newBuilder()
            .columnByMetadata("rowtime", "TIMESTAMP_LTZ(3)")
            .watermark("rowtime", "SOURCE_WATERMARK()")
            .build());
    return FlinkReplay.run(
        tables
            .toDataStream(tables.sqlQuery(QUERY.formatted(shape.slide / 1000, shape.size / 60_000)))
            .flatMap((row, nothing) -> note(row), Types.LONG));
  }

  private static void note(Row row) {
    long start = row.<LocalDateTime>getFieldAs(1).toInstant(ZoneOffset.UTC).toEpochMilli();
    FlinkReplay.note(row.<Integer>getFieldAs(0), start, row.<Long>getFieldAs(3));
  }
}
