/** Three jobs for a web shop. They use the engine as any user would, through its public API. */
package ministream.window.jobs;
