/** Stage 5, keyed state and timers. A stub: declared, not implemented. */
package ministream.state;
