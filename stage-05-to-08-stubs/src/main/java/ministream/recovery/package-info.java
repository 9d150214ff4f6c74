/** Stage 7, recovery from a replayable source. A stub: declared, not implemented. */
package ministream.recovery;
