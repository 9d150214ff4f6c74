/** Stage 4 beside Apache Flink: the same random scenarios, and one example written both ways. */
package ministream.flink;
