/**
 * Stage 3: telling how far event time has come, on one input and on several. Start at {@link
 * ministream.watermark.Watermarks}.
 */
package ministream.watermark;
