/** What every stage's tests are built with: exercises, trials against an oracle, and a watchdog. */
package ministream.tests.kit;
