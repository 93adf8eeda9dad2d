package org.mlir4j.llvm.exporter;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A run of globals or functions that one thread writes, and what they need declared. */
final class Section {
  final Symbols symbols;

  /** Only the gaps of the text may use it. */
  final Metadata metadata;

  final Text out = new Text();
  final TypeNames types = new TypeNames();
  final ConstantWriter constants = new ConstantWriter(out, types);

  /** The declaration of each intrinsic that is called; empty if it is called with several types. */
  final Map<String, String> intrinsics = new LinkedHashMap<>();

  /**
   * How each intrinsic op without immediates or attributes is called, by its definition and types.
   */
  final Map<List<Object>, String> callees = new HashMap<>();

  Section(Symbols symbols, Metadata metadata) {
    this.symbols = symbols;
    this.metadata = metadata;
  }

  void declare(String name, String declaration) {
    intrinsics.merge(name, declaration, (a, b) -> a.equals(b) ? a : "");
  }
}
