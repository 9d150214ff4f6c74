/** Stage 6, checkpoint barriers. A stub: declared, not implemented. */
package ministream.checkpoint;
