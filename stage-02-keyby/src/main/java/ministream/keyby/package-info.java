/**
 * Stage 2: dividing a stream by key among logical workers, and keeping a result for each key. Start
 * at {@link ministream.keyby.Keys#keyBy}.
 */
package ministream.keyby;
