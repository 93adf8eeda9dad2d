package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayList;
import java.util.List;

/**
 * Tensors that may share a buffer, with the spans of the program in which its elements are needed
 * and in which they are written.
 */
final class AliasSet {
  final List<TensorNode> members = new ArrayList<>(1);
  final Spans reads = new Spans();
  final Spans writes = new Spans();
  boolean readOnly;

  /** Whether the iterations of a parallel loop all write it. */
  boolean raced;

  AliasSet(TensorNode first) {
    members.add(first);
  }

  int weight() {
    return members.size() + reads.size() + writes.size();
  }

  static void merge(AliasSet a, AliasSet b) {
    if (a == b) {
      return;
    }
    AliasSet kept = a.weight() < b.weight() ? b : a;
    AliasSet gone = kept == a ? b : a;
    for (int i = 0; i < gone.members.size(); i++) {
      gone.members.get(i).set = kept;
      kept.members.add(gone.members.get(i));
    }
    kept.reads.takeAll(gone.reads);
    kept.writes.takeAll(gone.writes);
    kept.readOnly |= gone.readOnly;
    kept.raced |= gone.raced;
  }
}
