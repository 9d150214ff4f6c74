/** The engine's figures in docs/figures.md. Start at {@link ministream.benchmark.Benchmark}. */
package ministream.benchmark;
