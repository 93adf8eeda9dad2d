package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Value;

/** What is known about one tensor. */
final class TensorNode {
  final Value value;

  /** The op that has it as a result, or as an argument of a block. */
  final Site owner;

  /** The operands in whose buffers it may lie. */
  final List<Access> sources = new ArrayList<>(1);

  /** The nearest tensors that it is a view of, or itself, that were written or have no source. */
  List<TensorNode> origins = List.of(this);

  /** Whether its elements were given to it, and not left unspecified. */
  boolean specified = true;

  boolean read;
  AliasSet set = new AliasSet(this);

  /** Stands for all tensors that are sure to have the same buffer. */
  TensorNode representative = this;

  TensorNode(Value value, Site owner) {
    this.value = value;
    this.owner = owner;
  }

  boolean isUnspecified() {
    for (int i = 0; i < origins.size(); i++) {
      if (origins.get(i).specified) {
        return false;
      }
    }
    return true;
  }

  TensorNode representative() {
    TensorNode at = this;
    while (at.representative != at) {
      at.representative = at.representative.representative;
      at = at.representative;
    }
    return at;
  }
}
