package org.mlir4j.capi;

/** The identity of a kind of op, type or attribute, or of an interface, in every context. */
record TypeId(String name) {
  /** The {@code MlirTypeID} of a name. */
  static Pointer of(String name) {
    return new Pointer(Session.GLOBAL.handle(new TypeId(name)));
  }
}
