package org.mlir4j.capi;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;

/**
 * A pass that is written in C. It runs on the client's thread, on one op at a time, and so is never
 * cloned.
 */
final class ExternalPass implements Pass, PassItem {
  /** The addresses in an {@code MlirExternalPassCallbacks}. */
  record Callbacks(long construct, long destruct, long initialize, long run) {
    static Callbacks at(Pointer struct) {
      return new Callbacks(struct.word(0), struct.word(1), struct.word(2), struct.word(4));
    }
  }

  /** One run, which C can mark as failed. */
  static final class Run {
    boolean failed;
  }

  final String name;

  /** The name of the op that it runs on, or empty for any. */
  final String anchor;

  private final Callbacks callbacks;
  private final long userData;
  private boolean initialized;

  /** Whether it has failed in this run of its manager. It reports its own errors. */
  volatile boolean failed;

  ExternalPass(String name, String anchor, Callbacks callbacks, long userData) {
    this.name = name;
    this.anchor = anchor;
    this.callbacks = callbacks;
    this.userData = userData;
    Callback.invoke(callbacks.construct, userData);
  }

  void initialize(Context context) {
    if (!initialized
        && callbacks.initialize != 0
        && (byte)
                Callback.invoke(callbacks.initialize, Session.of(context).handle(context), userData)
            == 0) {
      throw MlirException.of("pass '%s' could not be initialized", name);
    }
    initialized = true;
  }

  @Override
  public void run(Operation op, PassContext context) {
    Session session = Session.of(op.context());
    Run run = new Run();
    Callback.invoke(callbacks.run, session.handle(op), session.handle(run), userData);
    session.release(run);
    if (run.failed) {
      failed = true;
      throw MlirException.at(op.location(), "pass '%s' failed", name);
    }
  }

  @Override
  public String text() {
    return name;
  }

  void destroy() {
    Callback.invoke(callbacks.destruct, userData);
  }
}
