/**
 * Stage 1: what a stream carries, where it comes from, and the chain of operators that it is pushed
 * through. Start at {@link ministream.source.DataStream}.
 */
package ministream.source;
