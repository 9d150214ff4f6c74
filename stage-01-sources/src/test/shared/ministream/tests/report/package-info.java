/**
 * How a run is followed and a failure put into words. It needs no library, and {@code de} uses it
 * too.
 */
package ministream.tests.report;
