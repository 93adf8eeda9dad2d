package org.mlir4j.linalg.bufferization.oneshot;

import java.util.List;
import org.mlir4j.ir.Use;

/** What an op does with one tensor operand. */
final class Access {
  final Site site;
  final Use use;
  final TensorNode tensor;
  List<Alias> aliases = List.of();
  boolean reads;
  boolean writes;
  boolean inPlace;

  /** Whether the elements are needed, by the op or through an alias that it does not write. */
  boolean needsElements;

  Access(Site site, Use use, TensorNode tensor) {
    this.site = site;
    this.use = use;
    this.tensor = tensor;
  }

  boolean exposes() {
    return site.model != null && site.model.exposes(use);
  }

  boolean mustStayInPlace() {
    return site.model != null && site.model.mustStayInPlace(use);
  }
}
