package org.mlir4j.capi;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.affine.AffineExpr;

/** One call from C. It is about the context of its first handle that has one. */
final class Call {
  Session session = Session.GLOBAL;

  /** The object of a handle, which must be alive and of this kind. */
  <T> T resolve(long handle, Class<T> kind) {
    Handles.Entry entry = Session.HANDLES.find(handle);
    if (entry == null || Lifetimes.isErased(entry.object())) {
      throw MlirException.of(
          handle == 0
              ? "the handle of the %s is null"
              : "the handle of the %s is stale: it, or its context, was destroyed",
          kind.getSimpleName());
    }
    Object object = entry.object();
    if (!kind.isInstance(object)) {
      throw MlirException.of(
          "expected a handle of kind %s, but was given %s",
          kind.getSimpleName(),
          object instanceof Uniqued || object instanceof AffineExpr
              ? object
              : "one of kind " + object.getClass().getSimpleName());
    }
    if (session == Session.GLOBAL) {
      session = entry.owner();
    }
    return kind.cast(object);
  }
}
