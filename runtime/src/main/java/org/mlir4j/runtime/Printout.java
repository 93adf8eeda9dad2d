package org.mlir4j.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Where a program's printing goes. */
public final class Printout {
  private OutputStream out;
  private volatile boolean readerLeft;

  /** What flushes another buffer of the same output, if that may hold text. */
  private @Nullable Runnable rival;

  private volatile boolean holding;

  /** Whether anything may wait in a buffer. */
  private boolean pending;

  /** Prints to this stream, which does any buffering. */
  public Printout(OutputStream out) {
    this.out = out;
  }

  /** Prints text whose characters each stand for one byte. */
  public void text(String bytes) {
    pending = true;
    flushRival();
    try {
      out.write(bytes.getBytes(ISO_8859_1));
    } catch (IOException e) {
      throw failed(e);
    }
  }

  public void signed(long value) {
    text(Long.toString(value));
  }

  public void unsigned(long value) {
    text(Long.toUnsignedString(value));
  }

  public void real(double value) {
    text(CFormat.general(value));
  }

  /** Prints a result of the function that was run, on a line of its own. */
  public void result(Object value) {
    boolean real = value instanceof Float || value instanceof Double;
    text((real ? CFormat.scientific(((Number) value).doubleValue()) : value.toString()) + "\n");
  }

  /**
   * Prints what stands before a lane of a vector, or, given the number of lanes, after the last.
   */
  public void beforeLane(int lane, int[] shape) {
    int completed = 0;
    int lanes = 1;
    for (int d = shape.length - 1; d >= 0; d--) {
      lanes *= shape[d];
      if (lane % lanes == 0) {
        completed++;
      }
    }
    text(
        (lane == 0 ? "" : " )".repeat(completed))
            + (lane == 0 || lane == lanes ? "" : ", ")
            + (lane == lanes ? "" : "( ".repeat(completed)));
  }

  /** Whether what a call has printed stays in the buffer when the call returns. */
  public void hold(boolean on) {
    holding = on;
  }

  /** To be run when a call from Java returns. */
  public void endCall() {
    if (pending && !holding) {
      flush();
    }
  }

  /** Passes on all that was printed. */
  public void flush() {
    pending = false;
    flushRival();
    try {
      out.flush();
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /**
   * Keeps the order with text that is about to go through another buffer, which the action flushes.
   */
  void yieldTo(Runnable other) {
    if (rival == null) {
      flush();
      rival = other;
      pending = true;
    }
  }

  private void flushRival() {
    Runnable other = rival;
    if (other != null) {
      rival = null;
      other.run();
    }
  }

  /** Prints to another stream from now on. */
  void redirect(OutputStream other) {
    out = other;
  }

  /** Whether printing failed because the output is a pipe that was closed. */
  boolean readerLeft() {
    return readerLeft;
  }

  private Fault failed(IOException e) {
    readerLeft = "Broken pipe".equals(e.getMessage());
    return new Fault("cannot write the output: " + e.getMessage());
  }
}
